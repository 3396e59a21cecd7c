"""tasuki_rerun_tools.py PROGRAM ARGUMENT...: runs a tool as if the stage had left nothing before.

stage/earlier_work.py puts it before git, ln, mkdir, unzip and wget. With anything else in the way,
or an option that this does not know, the tool gets just what it was given. Each of these returns
the exit status, or None to leave the command to the tool.
"""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import zipfile
from urllib.parse import unquote, urlsplit

sys.path.insert(0, os.path.dirname(__file__))

from tasuki_earlier import is_earlier_work

CLONE_VALUES = ("-b", "--branch", "--depth", "-c", "--config", "-j", "--jobs", "--filter")


def operands(words: list[str], with_values: tuple[str, ...] = ()) -> list[str]:
    pairs = zip(["", *words], words)
    return [word for before, word in pairs if word[:1] != "-" and before not in with_values]


def value_of(words: list[str], short: str, long: str) -> str:
    for word, following in zip(words, [*words[1:], ""]):
        if word in (short, long):
            return following
        if word.startswith((short, f"{long}=")):
            return word.removeprefix(short).removeprefix(f"{long}=")
    return ""


def is_tested(tool: str) -> bool:
    """Whether the shell that calls looks at this tool's failure, as a lock does."""
    with contextlib.suppress(OSError, IndexError):
        with open(f"/proc/{os.getppid()}/cmdline", errors="replace") as file:
            shell, *words = file.read().split("\0")[:-1]
        if not shell.endswith("sh"):
            return True
        if "-c" in words or not operands(words):
            text = "\n".join(words) or os.environ["TASUKI_SHELL_CELL"]
        else:
            # Where bash keeps its script open. The folder may have changed since.
            held = f"/proc/{os.getppid()}/fd/255"
            with open(
                held if os.path.exists(held) else operands(words)[0], errors="replace"
            ) as file:
                text = file.read()
        tests = rf"(\bif|\belif|\bwhile|\buntil|!)\s+{tool} (?!-p)|{tool} (?!-p).*(\|\||\n?.*\$\?)"
        return bool(re.search(tests, text))
    return True


def mkdir(real: str, words: list[str]) -> int | None:
    folders = operands(words, ("-m",))
    own = [name for name in folders if os.path.isdir(name) and is_earlier_work(name)]
    if not own or is_tested("mkdir"):
        return None
    rest = [word for word in words if word not in own]
    return subprocess.call([real, *rest]) if len(own) < len(folders) else 0


def ln(_real: str, words: list[str]) -> int | None:
    names = operands(words)
    if "-s" in words and len(words) == len(names) + 1 and len(names) in (1, 2):
        link = names[1] if len(names) == 2 else "."
        if os.path.isdir(link) and os.path.realpath(link) != os.path.realpath(names[0]):
            link = os.path.join(link, os.path.basename(names[0].rstrip("/")))
        if os.path.islink(link) and is_earlier_work(link) and not is_tested("ln"):
            os.unlink(link)
    return None


def unzip(real: str, words: list[str]) -> int | None:
    archive = "".join(operands(words, ("-d", "-P"))[:1])
    archive += ".zip" * (not os.path.isfile(archive))
    if any(re.fullmatch(r"-[qaj]*[on][qaj]*|-[Zlptv].*", word) for word in words):
        return None
    folder = value_of(words, "-d", "-d") or "."
    with zipfile.ZipFile(archive) as listing:
        part = -1 if any(re.fullmatch(r"-q*jq*", word) for word in words) else 0
        tops = {os.path.join(folder, name.split("/")[part]) for name in listing.namelist()}
    found = [top for top in tops if os.path.lexists(top) and not top.endswith("/")]
    if found and all(map(is_earlier_work, found)):
        return subprocess.call([real, "-o", *words])
    return None


def wget(real: str, words: list[str]) -> int | None:
    """It would save to x.1, and leave the script with an x that may be cut short."""
    chooses = r"-[a-zA-Z]*[OcNrm].*|--(output-doc|continue|timestamp|no-clob|recurs|mirror).*"
    if any(re.fullmatch(chooses, word) for word in words):
        return None
    folder = value_of(words, "-P", "--directory-prefix")
    urls = (urlsplit(word) for word in words if re.match(r"(https?|ftp)://", word))
    names = (
        unquote(os.path.basename(url.path)) + f"?{url.query}" * bool(url.query) for url in urls
    )
    paths = {os.path.join(folder, name) for name in names}
    own = [path for path in paths if os.path.isfile(path) and is_earlier_work(path)]
    if not own:
        return None
    for path in own:
        os.rename(path, f"{path}.tasuki-partial")
    status = subprocess.call([real, *words])
    for path in own:
        if status or not os.path.exists(path):
            os.replace(f"{path}.tasuki-partial", path)
        else:
            os.unlink(f"{path}.tasuki-partial")
    return status


def git(real: str, words: list[str]) -> int | None:
    names = operands(words[1:], CLONE_VALUES)
    if len(names) not in (1, 2) or {"--bare", "--mirror"} & set(words):
        return None
    default = re.sub(r"(/?\.git)?/*$", "", names[0]).rpartition("/")[2]
    folder = names[1] if len(names) == 2 else default
    if not os.path.isdir(folder) or not os.listdir(folder) or not is_earlier_work(folder):
        return None

    def ask(*question: str) -> str | None:
        command = [real, f"--git-dir={folder}/.git", f"--work-tree={folder}", *question]
        answer = subprocess.run(command, capture_output=True, check=False)
        return None if answer.returncode else os.fsdecode(answer.stdout).strip()

    origin = ask("config", "remote.origin.url")
    if origin and repository_of(origin) != repository_of(names[0]):
        return None
    files = ask("ls-tree", "-r", "-l", "-z", "HEAD")
    if origin and files and is_whole(folder, files):
        print(f"[tasuki] {folder} is from an earlier run, and is used as it is.")
        return 0
    if not origin and not os.path.isdir(f"{folder}/.git"):
        return None
    # A drop cut the clone short, or Drive lost a part of it.
    with tempfile.TemporaryDirectory(dir=os.environ["TASUKI_SCRATCH"]) as fresh:
        last = len(words) - 1 - words[::-1].index(names[-1])
        rest = words[:last] + words[last + 1 :] if len(names) == 2 else words
        if status := subprocess.call([real, *rest, fresh]):
            return status
        fill_in(fresh, folder)
    return 0


def repository_of(url: str) -> str:
    """Without a token, which may have been renewed."""
    place = os.path.abspath(url) if os.path.exists(url) else url
    return re.sub(r"//[^/]*@|(/?\.git)?/*$", "", place)


def is_whole(folder: str, tree: str) -> bool:
    for entry in filter(None, tree.split("\0")):
        details, _, name = entry.partition("\t")
        path = os.path.join(folder, name)
        if details.split()[3] not in ("-", "0") and is_lost(path):
            return False
    return True


def is_lost(path: str) -> bool:
    return not os.path.lexists(path) or not os.lstat(path).st_size


def fill_in(fresh: str, folder: str) -> None:
    """Results and edits in the folder stay."""
    for place, _, names in os.walk(fresh):
        inside = os.path.relpath(place, fresh)
        os.makedirs(os.path.join(folder, inside), exist_ok=True)
        for name in names:
            target = os.path.join(folder, inside, name)
            if is_lost(target) or inside.startswith(".git/objects") or inside == ".git":
                with contextlib.suppress(FileNotFoundError):
                    os.unlink(target)
                shutil.copy(os.path.join(place, name), target, follow_symlinks=False)


def main(real: str, words: list[str]) -> None:
    tools = {tool.__name__: tool for tool in (git, ln, mkdir, unzip, wget)}
    # The tool itself says what is wrong with its arguments.
    with contextlib.suppress(OSError, KeyError, ValueError, zipfile.BadZipFile):
        if (status := tools[os.path.basename(real)](real, words)) is not None:
            sys.exit(status)
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execv(real, [os.path.basename(real), *words])


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
