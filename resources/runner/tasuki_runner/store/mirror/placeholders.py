"""Files that are in the store and not yet on the VM.

Each is a sparse file of the right size and time, with a second name, its inode's number, in the
mirror's folder `placeholders`. So it is known however it is renamed. Whoever is about to open one
asks the mirror to fill it first: a stage by stage_site/tasuki_trace.py, the runner by `guard`.
"""

from __future__ import annotations

import contextlib
import errno
import os
import socket
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# Names the mirror's folder, for a process that may meet a placeholder.
VARIABLE = "TASUKI_MIRROR"

_guarded: list[Placeholders] = []


class Placeholders:
    def __init__(self, mirror_folder: Path) -> None:
        self.mirror_folder = mirror_folder
        self.folder = mirror_folder / "placeholders"

    def path_of(self, inode: int) -> Path:
        return self.folder / str(inode)

    def has(self, inode: int) -> bool:
        return self.path_of(inode).exists()

    def is_in_use(self, inode: int) -> bool:
        """Whether it still has a name besides its number."""
        try:
            return self.path_of(inode).stat().st_nlink > 1
        except FileNotFoundError:
            return False

    def inode_at(self, path: str | bytes | Path) -> int | None:
        with contextlib.suppress(OSError, ValueError):
            status = os.stat(path)
            if status.st_nlink > 1 and os.path.samestat(status, self.path_of(status.st_ino).stat()):
                return status.st_ino
        return None

    def inodes(self) -> list[int]:
        names = os.listdir(self.folder) if self.folder.is_dir() else []
        return [int(name) for name in names if name.isdigit()]

    def make(self, size: int, mtime_ns: int, mode: int) -> int:
        new = self.folder / "new"
        with new.open("wb") as file:
            file.truncate(size)
        os.chmod(new, mode)
        os.utime(new, ns=(mtime_ns, mtime_ns))
        inode = new.stat().st_ino
        new.rename(self.path_of(inode))
        return inode

    @contextlib.contextmanager
    def address(self) -> Iterator[str]:
        """Of the mirror's socket. Its plain path may be longer than an address can be."""
        folder = os.open(self.mirror_folder, os.O_PATH)
        try:
            yield f"/proc/self/fd/{folder}/socket"
        finally:
            os.close(folder)

    def ask(self, request: str) -> bool:
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX) as mirror:
            with self.address() as address:
                mirror.connect(address)
            mirror.sendall(request.encode() + b"\n")
            return mirror.recv(1) == b"y"
        return False


def guard(placeholders: Placeholders) -> None:
    """From now on, this process's Python opens no placeholder before it has been filled."""
    if not _guarded:
        sys.addaudithook(_before_opening)
    _guarded[:] = [placeholders]


def _before_opening(event: str, arguments: tuple[Any, ...]) -> None:
    if event != "open" or isinstance(arguments[0], int) or arguments[2] & os.O_PATH:
        return
    placeholders, path = _guarded[0], os.fsdecode(arguments[0])
    if os.path.dirname(path) == str(placeholders.folder):
        return
    inode = placeholders.inode_at(path)
    verb = "empty" if arguments[2] & (os.O_TRUNC | os.O_EXCL) == os.O_TRUNC else "fill"
    if inode is not None and not placeholders.ask(f"{verb} {inode}"):
        raise OSError(errno.ECANCELED, "Not restored from the store", path)
