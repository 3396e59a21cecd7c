"""What a root holds, by folder: sizes, model shards, adapters and checkpoints."""

from __future__ import annotations

import contextlib
import json
import os
import re
from pathlib import Path

from .reasons import Json

SHARD = re.compile(r"(?!adapter_).*\.(safetensors|gguf)|pytorch_model.*\.bin")
CHECKPOINT = re.compile(r"checkpoint-(\d+)")


def of_root(root: Path) -> list[Json]:
    """One entry for each folder at the top, and one named "." for the files beside them."""
    entries = sorted(root.iterdir()) if root.is_dir() else []
    folders = [of_folder(path, path.name) for path in entries if path.is_dir()]
    return [of_folder(root, ".", deep=False), *folders] if entries else []


def of_folder(top: Path, name: str, deep: bool = True) -> Json:
    entry: Json = {"name": name, "bytes": 0, "files": 0, "shards": 0, "shard_bytes": 0}
    entry |= {"architecture": "", "adapter": False, "checkpoints": []}
    for folder, children, names in os.walk(top):
        children[:] = children if deep else []
        entry["checkpoints"] += [int(m[1]) for m in map(CHECKPOINT.fullmatch, children) if m]
        is_result = not any(map(CHECKPOINT.fullmatch, Path(folder).relative_to(top).parts))
        for file in names:
            with contextlib.suppress(OSError):
                _count(entry, Path(folder, file), is_result)
    entry["checkpoints"].sort()
    return entry


def _count(entry: Json, path: Path, is_result: bool) -> None:
    size = path.stat().st_size
    entry["bytes"] += size
    entry["files"] += 1
    if not is_result:
        return
    if SHARD.fullmatch(path.name):
        entry["shards"] += 1
        entry["shard_bytes"] += size
    elif path.name in ("adapter_model.safetensors", "adapter_model.bin"):
        entry["adapter"] = entry["adapter"] or size > 0
    elif path.name == "config.json" and not entry["architecture"]:
        with contextlib.suppress(ValueError, LookupError, TypeError):
            entry["architecture"] = str(json.loads(path.read_bytes())["architectures"][0])
