"""Loading the model and the data, the same for training and evaluation."""

import json
from pathlib import Path
from typing import Any

import torch
from precision import precision_for
from transformers import AutoModelForCausalLM, AutoTokenizer

MAX_TOKENS = 1024
IGNORED = -100
HAS_GPU = torch.cuda.is_available()
PRECISION = precision_for(torch.cuda.get_device_capability() if HAS_GPU else None)


def load_model(folder: str) -> Any:
    device = "cuda" if HAS_GPU else "cpu"
    dtype = getattr(torch, PRECISION)
    return AutoModelForCausalLM.from_pretrained(folder, dtype=dtype, device_map=device)


def load_tokenizer() -> Any:
    tokenizer = AutoTokenizer.from_pretrained("base")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    return tokenizer


def load_examples(path: str, tokenizer: Any) -> list[dict[str, list[int]]]:
    """One {"prompt": ..., "response": ...} a line. Only the response is learned."""
    examples = []
    for line in filter(str.strip, Path(path).read_text(encoding="utf-8-sig").split("\n")):
        row = json.loads(line)
        prompt = tokenizer(row["prompt"] + "\n")["input_ids"]
        response = tokenizer(row["response"], add_special_tokens=False)["input_ids"]
        response.append(tokenizer.eos_token_id)
        labels = [IGNORED] * len(prompt) + response
        examples.append(
            {"input_ids": (prompt + response)[-MAX_TOKENS:], "labels": labels[-MAX_TOKENS:]}
        )
    return examples
