"""What the words of a shell command say of it. They only back up what is seen of its processes."""

from __future__ import annotations

import os
import re
import shlex

LAUNCHES = re.compile(
    r"(^|&&|;)\s*(\w+=\S+\s+)*"
    r"(python3? (?!-m pip|-c|-V|--version)|accelerate launch|torchrun|deepspeed)"
)
# What comes before the program itself.
PREFIX = re.compile(
    r"((\w+=\S*|[!({]|if|then|else|do|while|until|env|exec|time|nice|nohup|sudo|stdbuf|xvfb-run"
    r"|timeout|\d[\d.]*[smhd]?|-\S+|(uv|poetry|pixi|conda|mamba|micromamba) run( -[np] \S+)?"
    r"|\S*python[\d.]* -m) )*"
)
# They bring in what can be had again.
FETCHERS = re.compile(
    r"7z[ar]?|aria2c|apt(-get)?|c?make|conda|curl|dpkg|gdown|git(-lfs)?|gsutil|gunzip|hf"
    r"|huggingface-cli|kaggle|(micro)?mamba|npm|pip[\d.x]*|tar|unrar|unzip|uv|wget|yt-dlp"
)
CHORES = re.compile(
    r"\[\[?|awk|cat|cd|chmod|cmp|cp|df|diff|du|echo|ensurepip|export|ffmpeg|find|free|gcloud"
    r"|[ef]?grep|gzip|head|jupyter|kill(all)?|ln|ls|mkdir|mv|nvcc|nvidia-smi|p(grep|kill)|ps|pwd"
    r"|rm(dir)?|rsync|sed|sleep|sort|tail|tee|tensorboard|test|touch|tree|true|venv|virtualenv"
    r"|wandb|wc|which|zip"
)
TRAINS = re.compile(r"train|fine[-_]?tun", re.IGNORECASE)
VERBS = {"train", "fit", "finetune", "fine-tune", "mode=train", "sft", "dpo"}
# On Colab these end the notebook's kernel. Here they would miss it, or end the runner too.
ENDS_KERNEL = re.compile(
    r"kill -\w+ -1|(pkill|killall)( -\w+)* \S*(python[\d.]*|ipykernel|colab_kernel|jupyter)[\w-]*"
)

# A simple command's words, from its program on.
Words = list[str]


def lists_of(text: str) -> list[list[Words]]:
    """The commands of each line or `;`, which are joined by pipes, `&&` and `||`."""
    plain = re.sub(r"\\\n|\d*[<>]&[\d-]|&(?=>)|(?<!\S)#.*", " ", text)
    lexer = shlex.shlex(plain, posix=True, punctuation_chars=";&|\n")
    lexer.whitespace, lexer.whitespace_split, lexer.commenters = " \t\r", True, ""
    lists: list[list[Words]] = [[[]]]
    try:
        for token in lexer:
            if token.strip("\n") in ("|", "|&", "&&", "||"):
                lists[-1].append([])
            elif token and not token.strip(";&\n"):
                lists.append([[]])
            else:
                lists[-1][-1].append(token)
    except ValueError:
        pass  # An open quote, as in a here-document. What came before it stands.
    found = ([bare(words) for words in commands if bare(words)] for commands in lists)
    return [commands for commands in found if commands]


def commands_of(text: str) -> list[Words]:
    return [words for commands in lists_of(text) for words in commands]


def bare(words: Words) -> Words:
    prefix = PREFIX.match("".join(re.sub(r"\s", "_", word) + " " for word in words))
    rest = words[prefix[0].count(" ") if prefix else 0 :]
    return [os.path.basename(rest[0].lstrip("(")), *rest[1:]] if rest else []


def fetches(words: Words) -> bool:
    packs = words[0] in ("tar", "7z") and re.match(r"(-?\w*c\w*|--create|a)$", "".join(words[1:2]))
    return bool(FETCHERS.fullmatch(words[0])) and not packs


def is_chore(words: Words) -> bool:
    return bool(FETCHERS.fullmatch(words[0]) or CHORES.fullmatch(words[0]))


def says_training(words: Words) -> bool:
    """For a program that is not Python, or is not even there."""
    if is_chore(words) or {"-h", "--help", "--version"} & set(words):
        return False
    if "-c" in words[1:3]:
        inner = "".join(words[words.index("-c") + 1 :][:1])
        if words[0].endswith("sh"):
            return any(map(says_training, commands_of(inner)))
        return bool(re.search(r"\.(train|fit)\(", inner))
    scripts = [os.path.basename(word) for word in words[1:] if word.endswith((".py", ".sh"))]
    is_named = any(map(TRAINS.search, [words[0], *scripts[:1]]))
    return is_named or bool(VERBS & set(words[1:3])) or "mode=train" in words
