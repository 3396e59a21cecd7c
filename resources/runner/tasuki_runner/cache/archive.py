"""Packs paths into a tar.gz, and unpacks it into those paths and nowhere else.

A member's name is the index of its declared path, and then its place under that path.
"""

from __future__ import annotations

import contextlib
import gzip
import os
import shutil
import stat
import tarfile
from collections.abc import Callable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import IO, cast

from ..files import PARTIAL

BLOCK = 1024 * 1024
# The fastest, since the GPU is billed meanwhile.
COMPRESSION = 1

# Sees each block as it passes, and may raise to end the work.
Watcher = Callable[[bytes], None]


class _Watched:
    def __init__(self, file: IO[bytes] | gzip.GzipFile, watch: Watcher) -> None:
        self._file = file
        self._watch = watch
        self.tell, self.seek = file.tell, file.seek

    def read(self, size: int) -> bytes:
        block = self._file.read(size)
        self._watch(block)
        return block

    def write(self, block: bytes) -> int:
        self._watch(block)
        return self._file.write(block)


def watched(file: IO[bytes] | gzip.GzipFile, watch: Watcher) -> IO[bytes]:
    return cast("IO[bytes]", _Watched(file, watch))


def walk(tops: list[Path]) -> Iterator[tuple[str, Path]]:
    """What is there, by its member's name. A folder comes first, and no link is followed."""
    waiting = [(str(index), top) for index, top in enumerate(tops) if os.path.lexists(top)]
    while waiting:
        name, path = waiting.pop()
        yield name, path
        if _is_folder(path):
            waiting += [(f"{name}/{child}", path / child) for child in os.listdir(path)]


def pack(tops: list[Path], target: IO[bytes], watch: Watcher) -> None:
    with gzip.GzipFile("", "wb", COMPRESSION, target) as zipped:
        stream = watched(zipped, watch)
        with tarfile.open(fileobj=stream, mode="w|", bufsize=BLOCK // 16) as tar:
            for name, path in walk(tops):
                member = tar.gettarinfo(path, name)
                # A socket or a pipe means nothing without its process.
                if member is None or member.isdev():
                    continue
                # In full, since make and ninja compare times to the nanosecond.
                member.pax_headers = {"mtime": f"{Decimal(path.lstat().st_mtime_ns).scaleb(-9):f}"}
                with path.open("rb") if member.isreg() else contextlib.nullcontext() as content:
                    tar.addfile(member, content)


def names_in(source: IO[bytes], watch: Watcher) -> list[str]:
    with _opened(source, watch) as tar:
        return [member.name for member in tar]


def place_of(name: str, tops: list[Path]) -> Path:
    index, *parts = name.split("/")
    if index not in map(str, range(len(tops))) or {"", ".", ".."} & set(parts):
        raise tarfile.ReadError(f"{name} is outside the cached paths")
    return tops[int(index)].joinpath(*parts)


def remove(path: Path) -> None:
    if _is_folder(path):
        # As Go's module cache has them, a folder may be read-only.
        for _, inside in walk([path]):
            if _is_folder(inside):
                inside.chmod(0o700)
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


class Unpacker:
    """Lays an archive over what is there, which may be an earlier stage's."""

    def __init__(self, tops: list[Path]) -> None:
        self._tops = tops
        # Only these are written in, so that no link leads a write elsewhere.
        self._folders: dict[Path, tarfile.TarInfo] = {}
        self._files: set[Path] = set()
        self._new: dict[Path, None] = {}

    def unpack(self, source: IO[bytes], removed: list[str], watch: Watcher) -> None:
        """`removed` names what the stage deleted."""
        with _opened(source, watch) as tar:
            for member in tar:
                self._add(tar, member)
        for path in (place_of(name, self._tops) for name in removed):
            if path.parent in self._folders:
                remove(path)
        for path, member in reversed(self._folders.items()):
            _set_attributes(path, member)

    def undo(self) -> None:
        """Removes what was not there before: `git clone` refuses a folder that is half full."""
        for path in self._new:
            if path.parent not in self._new:
                with contextlib.suppress(OSError):
                    remove(path)

    def _add(self, tar: tarfile.TarFile, member: tarfile.TarInfo) -> None:
        path = place_of(member.name, self._tops)
        if path in self._tops:
            path.parent.mkdir(parents=True, exist_ok=True)
        elif path.parent not in self._folders:
            raise tarfile.ReadError(f"{member.name} is in no folder of the archive")
        if not os.path.lexists(path):
            self._new[path] = None
        if member.isdir():
            if not _is_folder(path):
                path.unlink(missing_ok=True)
                path.mkdir()
            elif not os.access(path, os.W_OK):
                path.chmod(0o700)
            self._folders[path] = member
        elif member.isreg():
            self._add_file(tar, member, path)
        elif member.issym():
            path.unlink(missing_ok=True)
            path.symlink_to(member.linkname)
            _set_attributes(path, member)
        elif member.islnk() and (twin := place_of(member.linkname, self._tops)) in self._files:
            path.unlink(missing_ok=True)
            os.link(twin, path, follow_symlinks=False)
        else:
            raise tarfile.ReadError(f"{member.name} is no file, folder or link of the archive")

    def _add_file(self, tar: tarfile.TarFile, member: tarfile.TarInfo, path: Path) -> None:
        self._files.add(path)
        seen = None if path in self._new else path.lstat()
        # In the root it may be there already, and would be uploaded again.
        stamp = seen and stat.S_ISREG(seen.st_mode) and (seen.st_size, seen.st_mtime_ns)
        if stamp == (member.size, _time_of(member)):
            path.chmod(member.mode)
            return
        # What it replaces stays whole until then, and a program that is running is not altered.
        partial = path.with_name(path.name[-60:] + PARTIAL)
        try:
            partial.unlink(missing_ok=True)
            with partial.open("xb") as target:
                shutil.copyfileobj(cast("IO[bytes]", tar.extractfile(member)), target, BLOCK)
            _set_attributes(partial, member)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


@contextlib.contextmanager
def _opened(source: IO[bytes], watch: Watcher) -> Iterator[tarfile.TarFile]:
    source.seek(0)
    with gzip.GzipFile("", "rb", fileobj=source) as zipped:
        stream = watched(zipped, watch)
        with tarfile.open(fileobj=stream, mode="r|", bufsize=BLOCK // 16) as tar:
            yield tar


def _is_folder(path: Path) -> bool:
    return not path.is_symlink() and path.is_dir()


def _time_of(member: tarfile.TarInfo) -> int:
    return int(Decimal(member.pax_headers.get("mtime", member.mtime)).scaleb(9))


def _set_attributes(path: Path, member: tarfile.TarInfo) -> None:
    if not member.issym():
        path.chmod(member.mode)
    os.utime(path, ns=(_time_of(member),) * 2, follow_symlinks=False)
