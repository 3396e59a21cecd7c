"""Tells a torn checkpoint file from a whole one, without reading much of it."""

from __future__ import annotations

import json
import re
import zipfile
from collections.abc import Collection
from pathlib import Path

LARGEST_JSON = 64 * 1024 * 1024
TORCH_SUFFIXES = {".bin", ".ckpt", ".keras", ".npz", ".pt", ".pth", ".zip"}
# Trainer resumes without a word when one of these is absent, and then learns something else.
TRAINER_PARTS = {
    "trainer_state.json": r"trainer_state\.json",
    "model.safetensors": r".*model.*\.(safetensors|bin)|global_step.*|.*fsdp.*",
    "optimizer.pt": r"(rank.*)?optimizer.*|global_step.*",
    "scheduler.pt": r"scheduler\.pt|global_step.*",
    "rng_state.pth": r"rng_state.*\.pth",
}


def is_whole(path: Path) -> bool:
    size = path.stat().st_size
    try:
        if path.suffix == ".safetensors":
            return _safetensors_size(path) == size
        if path.suffix == ".json" and size < LARGEST_JSON:
            content = _first_json_value(path.read_bytes())
            shards = content.get("weight_map", {}) if isinstance(content, dict) else {}
            return all((path.parent / shard).exists() for shard in set(shards.values()))
        if path.suffix in TORCH_SUFFIXES:
            with path.open("rb") as file:
                is_zip = file.read(4) == b"PK\x03\x04"
            return size > 4 and (not is_zip or zipfile.is_zipfile(path))
    except (ValueError, KeyError, TypeError, AttributeError):
        return False
    return True


def is_from_trainer(names: Collection[str]) -> bool:
    return bool({"trainer_state.json", "training_args.bin"} & set(names))


def missing_trainer_part(names: Collection[str]) -> str | None:
    for part, pattern in TRAINER_PARTS.items():
        if not any(re.fullmatch(pattern, name) for name in names):
            return part
    return None


def _first_json_value(text: bytes) -> object:
    """Raises unless the text is JSON, or JSON lines, which people also name .json."""
    try:
        return json.loads(text)
    except ValueError:
        return [json.loads(line) for line in text.strip().split(b"\n")][0]


def _safetensors_size(path: Path) -> int:
    with path.open("rb") as file:
        length = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(min(length, LARGEST_JSON)))
    ends = (tensor["data_offsets"][1] for name, tensor in header.items() if name != "__metadata__")
    return int(8 + length + max(ends, default=0))
