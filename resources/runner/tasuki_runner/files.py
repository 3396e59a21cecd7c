"""Writing files whole, and describing files cheaply enough for 50 GiB on Drive."""

from __future__ import annotations

import errno
import functools
import hashlib
import io
import json
import os
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO

from .protocol.reasons import Json
from .retrying import patiently

BLOCK = 64 * 1024
BLOCKS = 16
PARTIAL = ".tasuki-partial"
UNLISTED_FOLDERS = {".tasuki", "__pycache__", ".ipynb_checkpoints"}
# What FUSE passes on as one request.
ONE_WRITE = 128 * 1024
# An odd name among a stage's files is no file of ours.
NO_FILE = {errno.ENOENT, errno.ENOTDIR, errno.ELOOP, errno.ENAMETOOLONG, errno.EACCES}

# Size and modification time: enough to see a write on the machine that made it.
Stamp = tuple[int, int]

_overwritten: set[Path] = set()
_hash_sources: list[Callable[[Path], tuple[str, str] | None]] = []


def overwrite_records_in(folder: Path) -> None:
    """For a store that keeps every replaced file in a Trash, and may leave both after a drop."""
    _overwritten.add(folder)


def know_hashes(of: Callable[[Path], tuple[str, str] | None]) -> None:
    """For a store that has the sampled and whole hashes of a file that is costly to read."""
    _hash_sources[:] = [of]


def _known_hashes(path: Path) -> tuple[str, str] | None:
    return _hash_sources[0](path) if _hash_sources else None


def write_whole(path: Path, source: IO[bytes]) -> None:
    """A kill leaves the old file or the new one, never a part."""
    # Cut, since a name may already be as long as names can be.
    partial = path.with_name(path.name[-60:] + PARTIAL)
    start = source.tell()

    def write() -> None:
        source.seek(start)
        with partial.open("wb") as target:
            shutil.copyfileobj(source, target)
            target.flush()
            os.fsync(target.fileno())

    patiently(lambda: path.parent.mkdir(parents=True, exist_ok=True))
    patiently(write)
    patiently(lambda: partial.replace(path))


def write_json(path: Path, data: Json) -> None:
    text = json.dumps(data).encode()
    seen = stamp(path) if any(map(path.is_relative_to, _overwritten)) else None
    if seen and max(seen[0], len(text)) <= ONE_WRITE:
        # Padded, so that one write leaves a whole record and nothing needs cutting off.
        patiently(lambda: _overwrite(path, text.ljust(seen[0])))
    else:
        write_whole(path, io.BytesIO(text))


def _overwrite(path: Path, content: bytes) -> None:
    with path.open("r+b", buffering=0) as file:
        if file.write(content) != len(content):
            raise OSError(errno.EIO, "A part was written", str(path))
        os.fsync(file.fileno())


def read_json(path: Path) -> Json | None:
    """None for a file that is absent or torn. A disk that keeps failing still raises."""
    try:
        data = json.loads(patiently(path.read_bytes))
    except (FileNotFoundError, ValueError):
        return None
    return data if isinstance(data, dict) and isinstance(data.get("format"), int) else None


def sampled_hash(path: Path) -> str:
    """All of a small file; evenly spread blocks, both ends included, of a large one."""
    if known := _known_hashes(path):
        return known[0]
    digest = hashlib.sha256()
    with patiently(lambda: path.open("rb")) as source:
        size = patiently(lambda: os.fstat(source.fileno()).st_size)
        if size <= BLOCK * BLOCKS:
            digest.update(read_at(source, 0, BLOCK * BLOCKS))
        else:
            for index in range(BLOCKS):
                digest.update(read_at(source, (size - BLOCK) * index // (BLOCKS - 1), BLOCK))
    return digest.hexdigest()[:32]


def sha256_of(path: Path) -> str:
    if known := _known_hashes(path):
        return known[1]
    digest, offset = hashlib.sha256(), 0
    with patiently(lambda: path.open("rb")) as source:
        while block := read_at(source, offset, BLOCK * BLOCKS):
            digest.update(block)
            offset += len(block)
    return digest.hexdigest()


def read_at(source: IO[bytes], offset: int, size: int) -> bytes:
    def read() -> bytes:
        source.seek(offset)
        return source.read(size)

    return patiently(read)


def describe(path: Path) -> Json:
    return {"size": patiently(path.stat).st_size, "hash": sampled_hash(path)}


def stamp(path: Path) -> Stamp | None:
    try:
        status = patiently(path.stat)
    except OSError as error:
        if error.errno not in NO_FILE:
            raise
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
    if not patiently(top.is_dir):
        yield top
        return
    folders = [top]
    while folders:
        files, children = patiently(functools.partial(_list, folders.pop()))
        yield from files
        folders += [child for child in children if child.name not in UNLISTED_FOLDERS]


def _list(folder: Path) -> tuple[list[Path], list[Path]]:
    """Files and folders. os.walk would take a folder that the store fails to list for empty."""
    files: list[Path] = []
    folders: list[Path] = []
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                (folders if entry.is_dir(follow_symlinks=False) else files).append(Path(entry))
    except OSError as error:
        if error.errno not in NO_FILE:
            raise
    return files, folders
