"""Writing files whole, and describing files cheaply enough for 50 GiB on Drive."""

from __future__ import annotations

import hashlib
import io
import json
import os
import shutil
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

from .protocol.reasons import Json

BLOCK = 64 * 1024
BLOCKS = 16
PARTIAL = ".tasuki-partial"
UNLISTED_FOLDERS = {".tasuki", "__pycache__", ".ipynb_checkpoints"}

# Size and modification time: enough to see a write on the machine that made it.
Stamp = tuple[int, int]


def write_whole(path: Path, source: IO[bytes]) -> None:
    """A kill leaves the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + PARTIAL)
    with partial.open("wb") as target:
        shutil.copyfileobj(source, target)
        target.flush()
        os.fsync(target.fileno())
    partial.replace(path)


def write_json(path: Path, data: Json) -> None:
    write_whole(path, io.BytesIO(json.dumps(data).encode()))


def read_json(path: Path) -> Json | None:
    """None for a file that is absent or torn. A failing disk still raises."""
    try:
        data = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    return data if isinstance(data, dict) and isinstance(data.get("format"), int) else None


def sampled_hash(path: Path) -> str:
    """All of a small file; evenly spread blocks, both ends included, of a large one."""
    digest = hashlib.sha256()
    with path.open("rb") as source:
        size = os.fstat(source.fileno()).st_size
        if size <= BLOCK * BLOCKS:
            digest.update(source.read())
        else:
            for index in range(BLOCKS):
                source.seek((size - BLOCK) * index // (BLOCKS - 1))
                digest.update(source.read(BLOCK))
    return digest.hexdigest()[:32]


def sha256_of(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as source:
        while block := source.read(BLOCK * BLOCKS):
            digest.update(block)
    return digest.hexdigest()


def describe(path: Path) -> Json:
    return {"size": path.stat().st_size, "hash": sampled_hash(path)}


def stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return (status.st_size, status.st_mtime_ns) if stat.S_ISREG(status.st_mode) else None


def scan(root: Path, names: Iterable[str]) -> dict[str, Stamp]:
    """The files at or under each name, keyed relative to the root where they lie in it."""
    found = {}
    for name in names:
        for path in _walk(root / name):
            seen = stamp(path)
            if seen and not path.name.endswith(PARTIAL):
                found[str(path.relative_to(root) if path.is_relative_to(root) else path)] = seen
    return found


def covers(folders: Iterable[str], root: Path, name: str) -> bool:
    return any((root / name).is_relative_to(root / folder) for folder in folders)


def _walk(top: Path) -> Iterator[Path]:
    if not top.is_dir():
        yield top
        return
    for folder, children, names in os.walk(top):
        children[:] = [child for child in children if child not in UNLISTED_FOLDERS]
        yield from (Path(folder, name) for name in names)
