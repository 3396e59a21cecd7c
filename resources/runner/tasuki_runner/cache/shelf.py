"""A stage's archives in the root: .tasuki/cache/STAGE/ID.tar.gz, and ID.json to vouch for each."""

from __future__ import annotations

import contextlib
import hashlib
import os
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from ..files import read_at, read_json, write_json, write_whole
from ..paths import Paths
from ..protocol.reasons import Json
from .archive import BLOCK, Watcher, watched

FORMAT = 1
SHAPE = {
    "fingerprint": dict,
    "made_from": dict,
    "machine": dict,
    "removed": list,
    "start": str,
    "saved_at": float,
    "size": int,
    "sha256": str,
}


@dataclass(frozen=True)
class Entry:
    record: Path
    data: Json

    @property
    def archive(self) -> Path:
        return self.record.with_suffix(".tar.gz")

    def fetch(self, target: IO[bytes], watch: Watcher) -> bool:
        """Whether it is whole. Only the copy is unpacked, so what was checked is what is used."""
        if not self.archive.is_file() or self.archive.stat().st_size != self.data["size"]:
            return False
        with self.archive.open("rb") as source:
            return _digest(source, watch, target) == str(self.data["sha256"])


class Shelf:
    def __init__(self, paths: Paths, stage_id: str) -> None:
        self.folder = paths.caches / stage_id

    def entries(self) -> list[Entry]:
        """The newest first."""
        found = [
            Entry(path, data)
            for path, data in self._records().items()
            if data["format"] == FORMAT
            and all(isinstance(data.get(key), kind) for key, kind in SHAPE.items())
        ]
        return sorted(found, key=lambda entry: -entry.data["saved_at"])

    def add(self, archive: IO[bytes], data: Json, watch: Watcher) -> None:
        digest = _digest(archive, watch)
        data = {"format": FORMAT, **data, "size": archive.seek(0, os.SEEK_END), "sha256": digest}
        entry = Entry(self.folder / f"{os.urandom(6).hex()}.json", data)
        archive.seek(0)
        write_whole(entry.archive, watched(archive, watch))
        write_json(entry.record, data)

    def keep_only(self, entries: Collection[Entry]) -> None:
        """And what a newer Tasuki has put there. Halves of archives go too."""
        newer = (path for path, data in self._records().items() if data["format"] > FORMAT)
        kept = {path.stem for path in (*newer, *(entry.record for entry in entries))}
        for path in self._files():
            if path.name.partition(".")[0] not in kept:
                # Emptied, it takes no room in Drive's Trash. A mirror may be sending another name.
                with contextlib.suppress(OSError):
                    if not path.is_symlink() and path.stat().st_nlink == 1:
                        os.truncate(path, 0)
                path.unlink(missing_ok=True)

    def _files(self) -> list[Path]:
        return sorted(self.folder.iterdir()) if self.folder.is_dir() else []

    def _records(self) -> dict[Path, Json]:
        read = ((path, read_json(path)) for path in self._files() if path.suffix == ".json")
        return {path: data for path, data in read if data}


def _digest(source: IO[bytes], watch: Watcher, copy: IO[bytes] | None = None) -> str:
    digest, offset = hashlib.sha256(), 0
    while block := read_at(source, offset, BLOCK):
        watch(block)
        digest.update(block)
        offset += len(block)
        if copy:
            copy.write(block)
    return digest.hexdigest()
