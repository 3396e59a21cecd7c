"""Files that a finished stage moved or deleted, and that the store still has.

A person's own files stay there for good, and the root's until their deletion's turn comes. A new VM
must show neither, or pictures that were moved from train/ to test/ would be in both. So the index
lists them under that stage's marker: {marker: {name: mtime_ms}}.
"""

from __future__ import annotations

import contextlib
import functools
from pathlib import Path
from posixpath import dirname

from ...protocol.reasons import Json
from .area import Area, Scan, is_under
from .batches import Batch, Records
from .ledger import Ledger
from .remote import Listed


def hidden_in(listing: dict[str, Listed], removed: Json) -> set[str]:
    files = (file for files in removed.values() for file in files.items())
    return {name for name, time in files if name in listing and listing[name].mtime_ms == time}


class RemovedFiles:
    def __init__(self, area: Area, ledger: Ledger, records: Records) -> None:
        self._area = area
        self._ledger = ledger
        self._records = records
        # For each that is gone, a time by which it was.
        self._gone_by: dict[str, int] = {}

    def after(self, batch: Batch, scan: Scan) -> Json:
        """For the index that goes with `batch`."""
        entries, left_out = self._ledger.entries(), self._area.left_out()
        gone = [name for name in entries.keys() - scan.files.keys() if not is_under(name, left_out)]
        changed_at = functools.cache(lambda folder: _last_change(self._area.top / folder))
        self._gone_by = {n: self._gone_by.get(n) or changed_at(dirname(n)) for n in gone}
        removed = {
            marker: {name: time for name, time in files.items() if name in self._gone_by}
            for marker, files in self._ledger.extras["removed"].items()
        }
        ends = list(filter(self._records.is_done_marker, batch.records))
        # Tasuki never deletes a marker, so a script has wiped the folder.
        if ends and not any(map(self._records.is_marker, gone)):
            listed = {name for files in removed.values() for name in files}
            on_their_way = self._inodes_still_unsent(batch, scan)
            for name in self._gone_by.keys() - listed:
                marker = next(
                    (m for m in ends if self._gone_by[name] <= scan.files[m].mtime_ns), ""
                )
                if marker and entries[name].inode not in on_their_way:
                    removed.setdefault(marker, {})[name] = entries[name].as_listed().mtime_ms
        return {marker: files for marker, files in removed.items() if files}

    def persons_among(self, removed: Json) -> list[str]:
        """Those that the stored index does not list yet."""
        known = {name for files in self._ledger.extras["removed"].values() for name in files}
        names = {name for files in removed.values() for name in files} - known
        return sorted(n for n in names if (entry := self._ledger.get(n)) and not entry.is_own)

    def _inodes_still_unsent(self, batch: Batch, scan: Scan) -> set[int]:
        """A moved file's old name must serve until its new one is stored."""
        later = ((name, scan.files[name]) for name in scan.files.keys() - set(batch.data))
        return {file.inode for name, file in later if not file.is_stored_as(self._ledger.get(name))}


def _last_change(folder: Path) -> int:
    """Of the nearest folder that is still there."""
    with contextlib.suppress(FileNotFoundError, NotADirectoryError):
        return folder.stat().st_ctime_ns
    return _last_change(folder.parent)
