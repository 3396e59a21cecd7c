"""The rule of a view: a path shows its private copy if there is one, and otherwise the original.

Nothing here opens an original for writing, renames it or removes it.
"""

from __future__ import annotations

import contextlib
import errno
import json
import os
import re
import shutil
import stat
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..files import PARTIAL
from ..protocol.reasons import refuse_newer

FORMAT = 1


@dataclass(frozen=True)
class Layout:
    """All paths are absolute, and hold no symbolic link."""

    # Holds every private copy. It is never made here: with its store gone, that would block the
    # store's return.
    root: str
    # From a folder to where its writes go. The nearest one counts; under none, writes are real.
    private: dict[str, str]
    # Originals that read as absent, with all that is under them.
    hidden: list[str] = field(default_factory=list)
    # The same by a pattern for the names in a folder, which also holds for those yet to come.
    hidden_names: dict[str, str] = field(default_factory=dict)


def private_folder(root: Path) -> Path:
    """Mirrors the machine's own tree, from `/`."""
    return root / ".tasuki/private"


def removal_record(root: Path) -> Path:
    return root / ".tasuki/removed.jsonl"


def removed_earlier(root: Path) -> Iterator[str]:
    """Originals that a stage of this root removed or renamed, as it believes."""
    record = removal_record(root)
    for line in record.read_bytes().splitlines() if record.exists() else []:
        # A kill can tear a line, whose removal had then not been confirmed.
        with contextlib.suppress(ValueError):
            removal = json.loads(line)
            refuse_newer(removal, FORMAT, record)
            yield removal["path"]


def failure(number: int) -> OSError:
    return OSError(number, os.strerror(number))


def _upwards(path: str) -> Iterator[str]:
    while path != "/":
        yield path
        path = os.path.dirname(path)


def _kind(path: str) -> int:
    """0 for what is absent. Unlike os.path.lexists, it takes no failing store for that."""
    try:
        return stat.S_IFMT(os.lstat(path).st_mode)
    except (FileNotFoundError, NotADirectoryError):
        return 0


class Layers:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._hidden = set(layout.hidden)
        self._copying = threading.Lock()

    def find(self, path: str) -> str:
        """Where what `path` shows really is."""
        private = self._private(path)
        if _kind(private):
            return private
        if self._original_kind(path):
            return path
        raise failure(errno.ENOENT)

    def names(self, folder: str) -> list[str]:
        private = self._private(folder)
        names = set(os.listdir(private) if _kind(private) == stat.S_IFDIR else ())
        if self._original_kind(folder) == stat.S_IFDIR:
            names |= {n for n in os.listdir(folder) if not self._is_hidden(f"{folder}/{n}")}
        for path, target in self._layout.private.items():
            parent, name = os.path.split(path)
            if parent == folder:
                names.add(name) if _kind(target) or self._original_kind(path) else names.discard(
                    name
                )
        return sorted(names)

    def place_for(self, path: str) -> str:
        """Where to make something new at `path`."""
        private = self._private(path)
        if private != path:
            os.stat(self._layout.root)
            os.makedirs(os.path.dirname(private), exist_ok=True)
        return private

    def writable(self, path: str, keeps_content: bool = True) -> str:
        """The private copy of `path`, which is made if there is none."""
        if self.find(path) == self._private(path):
            return self._private(path)
        with self._copying:
            private = self.place_for(path)
            if not _kind(private):
                self._copy(path, private, keeps_content)
        return private

    def remove(self, path: str) -> None:
        is_folder = _kind(self.find(path)) == stat.S_IFDIR
        if is_folder and self.names(path):
            raise failure(errno.ENOTEMPTY)
        self._hide(path)
        if _kind(private := self._private(path)):
            os.rmdir(private) if is_folder else os.unlink(private)

    def rename(self, old: str, new: str) -> None:
        if any(folder.startswith(f"{old}/") for folder in self._layout.private):
            raise failure(errno.EBUSY)
        if self._original_kind(new) == stat.S_IFDIR and self.names(new):
            raise failure(errno.ENOTEMPTY)
        self._copy_tree(old)
        try:
            os.rename(self._private(old), self.place_for(new))
        except OSError as error:
            # To the caller they are on one disk, so it is not prepared for this.
            if error.errno != errno.EXDEV:
                raise
            if _kind(self._private(new)) == stat.S_IFDIR:
                os.rmdir(self._private(new))
            shutil.move(self._private(old), self._private(new))
        self._hide(old)

    def _private(self, path: str) -> str:
        for folder in _upwards(path):
            if folder in self._layout.private:
                return self._layout.private[folder] + path[len(folder) :]
        return path

    def _original_kind(self, path: str) -> int:
        return 0 if self._private(path) == path or self._is_hidden(path) else _kind(path)

    def _is_hidden(self, path: str) -> bool:
        for above in _upwards(path):
            folder, name = os.path.split(above)
            pattern = self._layout.hidden_names.get(folder)
            if above in self._hidden or (pattern and re.fullmatch(pattern, name)):
                return True
        return False

    def _hide(self, path: str) -> None:
        if self._original_kind(path):
            with removal_record(Path(self._layout.root)).open("a") as record:
                record.write("\n" + json.dumps({"format": FORMAT, "path": path}))
            self._hidden.add(path)

    def _copy_tree(self, path: str) -> None:
        if self._original_kind(path) and _kind(self.writable(path)) == stat.S_IFDIR:
            for name in self.names(path):
                self._copy_tree(f"{path}/{name}")

    @staticmethod
    def _copy(original: str, private: str, keeps_content: bool) -> None:
        status = os.lstat(original)
        if stat.S_ISDIR(status.st_mode):
            os.makedirs(private, exist_ok=True)
        elif stat.S_ISLNK(status.st_mode):
            os.symlink(os.readlink(original), private)
        else:
            partial = private + PARTIAL
            shutil.copyfile(original if keeps_content else os.devnull, partial)
            # Drive and buckets keep no modes.
            with contextlib.suppress(OSError):
                os.chmod(partial, stat.S_IMODE(status.st_mode))
            os.utime(partial, ns=(status.st_atime_ns, status.st_mtime_ns))
            os.rename(partial, private)
