"""Decides when a file that has gone from the VM may go from the store."""

from __future__ import annotations

import time

from .area import Area, Scan, is_under
from .batches import Records
from .ledger import Ledger


class Removals:
    def __init__(self, area: Area, ledger: Ledger, records: Records) -> None:
        self._area = area
        self._ledger = ledger
        self._records = records
        self._missed_at: dict[str, int] = {}
        self._sealed: set[str] = set()

    def due(self, scan: Scan, is_caught_up: bool, is_flushing: bool) -> list[str]:
        """Only once what takes a file's place is in the store."""
        entries, records, left_out = self._ledger.entries(), self._records, self._area.left_out()
        own = (name for name, entry in entries.items() if entry.is_own and name not in scan.files)
        gone = [name for name in own if not is_under(name, left_out)]
        self._missed_at = {name: self._missed_at.get(name, time.time_ns()) for name in gone}
        self._sealed.intersection_update(entries)
        for seal in filter(records.is_seal, scan.files):
            self._sealed.update(records.files_of(seal, scan.files[seal]))
        # Tasuki never deletes a marker, so a script has wiped the folder, as `rm -r` of Drive's.
        if not gone or not self._ledger.is_laid_out or any(map(records.is_marker, gone)):
            return []
        if is_caught_up and is_flushing:
            return gone
        seals = list(filter(records.is_seal, entries))
        ends = filter(records.is_done_marker, entries)
        intact = (name for name in (*seals, *ends) if self._is_intact(name, scan))
        newest = max((entries[name].mtime_ns for name in intact), default=0)

        inodes = {file.inode for file in scan.files.values()}

        def is_replaced(name: str) -> bool:
            is_older = not seals or entries[name].mtime_ns < newest
            # A mirror that never catches up still drops old checkpoints, unless they were moved.
            is_rotated = bool(seals) and name in self._sealed and entries[name].inode not in inodes
            return self._missed_at[name] < newest or (is_older and (is_caught_up or is_rotated))

        return list(filter(is_replaced, gone))

    def _is_intact(self, record: str, scan: Scan) -> bool:
        def is_stored(name: str) -> bool:
            return name in scan.files and scan.files[name].is_stored_as(self._ledger.get(name))

        if not is_stored(record):
            return False
        named = self._records.files_of(record, scan.files[record])
        return all(map(is_stored, named)) and bool(named or self._records.is_marker(record))
