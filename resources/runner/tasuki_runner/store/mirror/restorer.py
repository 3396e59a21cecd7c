"""Fills placeholders from the store, as they are asked for."""

from __future__ import annotations

import os
import shutil
import threading
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from posixpath import dirname

from ... import machine
from ...files import sampled_hash, sha256_of
from ...protocol.reasons import Reason
from .ledger import Ledger
from .placeholders import Placeholders
from .remote import RemoteError, Transfer
from .transport import Transport

# A call takes seconds however little it carries, so small files bring their neighbours.
SMALL_BYTES = 1024 * 1024
NEIGHBOURS_BYTES = 64 * 1024 * 1024
MOST_NEIGHBOURS = 5000
# After this many folders of one parent, as in a data set of a folder for each class, all come.
FOLDERS_BEFORE_THEIR_PARENT = 3
COPY_BYTES = 4 * 1024 * 1024


class Restorer:
    def __init__(self, ledger: Ledger, placeholders: Placeholders, transport: Transport) -> None:
        # Also held while a stored file that a placeholder may stand for is replaced or deleted.
        self.lock = threading.RLock()
        self._ledger = ledger
        self._placeholders = placeholders
        self._transport = transport
        self._incoming = placeholders.mirror_folder / "incoming"
        self._folders_asked: Counter[str] = Counter()

    def fill(self, inode: int) -> None:
        if not self._placeholders.has(inode):
            return
        with self.lock:
            name = self._ledger.names_by_inode().get(inode)
            if name is None:
                raise RemoteError(Reason("mirror_failed", f"no file for inode {inode}"), final=True)
            self.fill_all([name, *self._neighbours(name)])

    def empty(self, inode: int) -> None:
        """For one that is about to be overwritten."""
        with self.lock:
            if self._placeholders.has(inode):
                os.truncate(self._placeholders.path_of(inode), 0)
                self._placeholders.path_of(inode).unlink()

    def fill_all(self, names: Iterable[str]) -> None:
        entries = {name: entry for name in names if (entry := self._ledger.get(name))}
        if not any(self._is_empty(entry.inode) for entry in entries.values()):
            return
        with self.lock:
            waiting = {e.inode: name for name, e in entries.items() if self._is_empty(e.inode)}
            files = [
                self.transfer(name, entries[name].size, entries[name].mtime_ns // 10**6, inode)
                for inode, name in waiting.items()
            ]
            self.get(files)
            self.take(dict(zip(waiting, files)))

    def transfer(self, name: str, size: int, mtime_ms: int, number: int) -> Transfer:
        return Transfer(name, self._incoming / str(number), size, mtime_ms)

    def get(self, files: list[Transfer]) -> None:
        shutil.rmtree(self._incoming, ignore_errors=True)
        self._incoming.mkdir()
        sizes = [file.size for file in files]
        wanted, free = sum(sizes) + max(sizes, default=0), shutil.disk_usage(self._incoming).free
        if wanted > free:
            raise RemoteError(Reason("need_disk", machine.gib(wanted), machine.gib(free)), True)
        try:
            self._transport.get(files)
        finally:
            self._transport.rest()

    def take(self, files: dict[int, Transfer]) -> None:
        """Puts what `get` has brought into the placeholders of these inodes."""
        altered = {}
        for inode, file in files.items():
            entry = self._ledger.get(file.name)
            if entry and entry.sha256 and (sha256 := sha256_of(file.path)) != entry.sha256:
                altered[file.name] = replace(entry, hash=sampled_hash(file.path), sha256=sha256)
            if self._placeholders.has(inode):
                _copy_into(self._placeholders.path_of(inode), file.path)
                self._placeholders.path_of(inode).unlink()
            file.path.unlink()
        if altered:
            # The checks that went by the index have passed in error. The next job's read the file.
            self._ledger.update({name: replace(e, inode=0) for name, e in altered.items()})
            raise RemoteError(Reason("stored_file_altered", min(altered)), final=True)

    def _is_empty(self, inode: int) -> bool:
        return self._placeholders.is_in_use(inode)

    def _neighbours(self, name: str) -> list[str]:
        folder, parent = dirname(name), dirname(dirname(name))
        entries = self._ledger.entries()
        self._folders_asked[parent] += entries[name].size <= SMALL_BYTES
        is_wide = self._folders_asked[parent] > FOLDERS_BEFORE_THEIR_PARENT
        near = [
            other
            for other, entry in entries.items()
            if entry.size <= SMALL_BYTES
            and (dirname(other) == folder or (is_wide and dirname(dirname(other)) == parent))
        ]
        chosen: list[str] = []
        room = NEIGHBOURS_BYTES
        for other in sorted(near, key=lambda other: (other < name, other)):
            if room <= 0 or len(chosen) == MOST_NEIGHBOURS:
                break
            if self._is_empty(entries[other].inode):
                chosen.append(other)
                room -= entries[other].size
        return chosen


def _copy_into(placeholder: Path, content: Path) -> None:
    """In place, since it may have been renamed or linked, and with the time that it had."""
    written = placeholder.stat().st_mtime_ns
    try:
        with content.open("rb") as source, placeholder.open("r+b") as target:
            shutil.copyfileobj(source, target, COPY_BYTES)
    finally:
        os.utime(placeholder, ns=(written, written))
