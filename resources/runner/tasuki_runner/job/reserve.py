"""Room kept back on the machine's disk, so that a stage that fills it cannot silence the job."""

from __future__ import annotations

import contextlib
import os

from .. import machine
from ..paths import Paths
from ..protocol.events import EventLog
from ..protocol.reasons import Reason

RESERVE_BYTES = 4 * 1024 * 1024
SLICE_BYTES = 64 * 1024


class DiskReserve:
    def __init__(self, paths: Paths, events: EventLog) -> None:
        self._paths = paths
        self._events = events
        self._file = paths.job_dir / "reserve"
        self._has_warned = False

    def take(self) -> None:
        with contextlib.suppress(OSError), self._file.open("wb") as file:
            os.posix_fallocate(file.fileno(), 0, RESERVE_BYTES)

    def look(self) -> None:
        """Gives up a slice for events that wait. The stage may take it, so half is for the end."""
        with contextlib.suppress(OSError):
            if not self._has_warned and machine.disk_room(self._paths) < SLICE_BYTES:
                self._has_warned = True
                self._events.warn(Reason("disk_filled"))
            if not self._events.catch_up():
                size = self._file.stat().st_size
                os.truncate(self._file, max(size - SLICE_BYTES, min(size, RESERVE_BYTES // 2)))
                self._events.catch_up()

    def give_back(self) -> None:
        with contextlib.suppress(OSError):
            self._file.unlink()
