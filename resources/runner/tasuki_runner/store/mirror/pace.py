"""Says when a stage saves faster than its checkpoints can be carried to the store."""

from __future__ import annotations

from posixpath import dirname

from ...protocol.events import EventLog
from ...protocol.reasons import Reason
from .area import OnDisk
from .batches import Records

# Less than this behind is no news.
LEAST_SECONDS: float = 10


class Pace:
    def __init__(self, records: Records, events: EventLog) -> None:
        self._records = records
        self._events = events
        # When the last seal in each folder of seals was written.
        self._newest: dict[str, int] = {}
        self._warned: set[str] = set()

    def note(self, unsent: list[str], files: dict[str, OnDisk], speed: float | None) -> None:
        by_folder: dict[str, list[str]] = {}
        for seal in sorted(filter(self._records.is_seal, unsent), key=lambda n: files[n].mtime_ns):
            if files[seal].mtime_ns > self._newest.get(dirname(seal), 0):
                by_folder.setdefault(dirname(seal), []).append(seal)
        for folder, seals in by_folder.items():
            times = [self._newest.get(folder, 0), *(files[seal].mtime_ns for seal in seals)]
            self._newest[folder] = times[-1]
            if times[-2] and speed:
                self._judge(seals[-1], files, (times[-1] - times[-2]) / 1e9, speed)

    def _judge(self, seal: str, files: dict[str, OnDisk], interval: float, speed: float) -> None:
        named = self._records.files_of(seal, files[seal])
        size = sum(files[name].size for name in named if name in files)
        stage, seconds = self._records.stage_of(seal), size / speed
        if seconds > max(interval, LEAST_SECONDS) and stage not in self._warned:
            self._warned.add(stage)
            every, each = max(1, round(interval)), round(seconds)
            speed_text = f"{speed / 1e6:.1f}"
            self._events.warn(Reason("saves_outrun_store", stage, every, each, speed_text))
