"""Makes a Remote's calls: tries them again, ends one that stalls, and measures the speed."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, TypeVar

from ...protocol.events import EventLog, Noticed, Transferring
from ...protocol.reasons import Reason
from .remote import Listed, Moved, Remote, RemoteError, Transfer

STALL_SECONDS: float = 600
STALL_BYTES = 1_000_000
FIRST_PAUSE_SECONDS: float = 1
LONGEST_PAUSE_SECONDS: float = 30
REPORT_SECONDS: float = 5
# In less than this, a call's time is mostly its setting up.
MEASURED_BYTES = 4 * 1024 * 1024
# Bytes of a name that are not UTF-8, as from a Shift_JIS zip, are stored as private characters.
ESCAPES = {0xDC00 + byte: 0xEF00 + byte for byte in range(0x80, 0x100)}
UNESCAPES = {escape: byte for byte, escape in ESCAPES.items()}

T = TypeVar("T")


class AbandonedError(Exception):
    """The call's result is no longer wanted."""


class Transport:
    """For one direction, and one thread at a time. A call raises only a `final` RemoteError."""

    def __init__(
        self,
        remote: Remote,
        events: EventLog,
        direction: Literal["to_store", "from_store"],
        is_abandoned: Callable[[], bool],
    ) -> None:
        self.bytes_moved = 0
        # Over the calls that were large enough to tell.
        self.bytes_per_second: float | None = None
        # Besides those of the call that is under way. They grow while it lasts.
        self.bytes_waiting: Callable[[], int] = lambda: 0
        self._remote = remote
        self._events = events
        self._direction = direction
        self._is_abandoned = is_abandoned
        self._trouble: Reason | None = None
        self._has_reported = False
        self._progress = (time.monotonic(), 0)

    def list_files(self) -> dict[str, Listed]:
        listing = self._call(self._remote.list_files)
        return {name.translate(UNESCAPES): listed for name, listed in listing.items()}

    def put(self, files: Sequence[Transfer]) -> None:
        if files:
            self._call(lambda moved: self._remote.put(_escaped(files), moved), _size(files))

    def get(self, files: Sequence[Transfer]) -> None:
        if files:
            self._call(lambda moved: self._remote.get(_escaped(files), moved), _size(files))

    def copy(self, sources: dict[str, str]) -> None:
        escaped = {new.translate(ESCAPES): old.translate(ESCAPES) for new, old in sources.items()}
        if escaped:
            self._call(lambda moved: self._remote.copy(escaped, moved))

    def delete(self, names: Sequence[str]) -> None:
        if escaped := [name.translate(ESCAPES) for name in names]:
            self._call(lambda moved: self._remote.delete(escaped, moved))

    def rest(self) -> None:
        """Says that nothing is on its way any more, if it has said that something was."""
        if self._has_reported:
            self._has_reported = False
            self._events.emit(Transferring(self._direction, 0, self.bytes_per_second))

    def _call(self, call: Callable[[Moved], T], size: int = 0) -> T:
        pause = FIRST_PAUSE_SECONDS
        self._progress = (time.monotonic(), self.bytes_moved)
        while True:
            began = time.monotonic()
            try:
                result = call(self._meter(size))
            except RemoteError as error:
                is_new = self._trouble is None or self._trouble.code != error.reason.code
                # What cannot be fetched ends the job, and is said then.
                if is_new and not (error.final and self._direction == "from_store"):
                    self._events.warn(error.reason)
                self._trouble = error.reason
                if error.final:
                    raise
                self._wait(max(pause, error.wait_seconds))
                pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
                continue
            if size >= MEASURED_BYTES and pause == FIRST_PAUSE_SECONDS:
                self._measure(size / max(time.monotonic() - began, 0.001))
            if self._trouble and size:
                self._trouble = None
                self._events.emit(Noticed(Reason("store_back")))
            return result

    def _meter(self, size: int) -> Moved:
        began, before = time.monotonic(), self.bytes_moved
        reported_at = began

        def moved(count: int) -> None:
            nonlocal reported_at
            self.bytes_moved += count
            now, done = time.monotonic(), self.bytes_moved - before
            if count and now - reported_at >= REPORT_SECONDS:
                left = max(0, size - done) + self.bytes_waiting()
                reported_at = time.monotonic()
                speed = done / (now - began) if done >= MEASURED_BYTES else self.bytes_per_second
                # Only `rest` says that nothing is left.
                if left:
                    self._has_reported = True
                    self._events.emit(Transferring(self._direction, left, speed))
            self._check()

        return moved

    def _measure(self, speed: float) -> None:
        self.bytes_per_second = (speed + (self.bytes_per_second or speed)) / 2

    def _wait(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            try:
                self._check()
            except RemoteError as stall:
                self._events.warn(stall.reason)
                raise
            time.sleep(0.05)

    def _check(self) -> None:
        if self._is_abandoned():
            raise AbandonedError
        now = time.monotonic()
        if self.bytes_moved - self._progress[1] >= STALL_BYTES:
            self._progress = (now, self.bytes_moved)
        elif now - self._progress[0] > STALL_SECONDS:
            raise StalledError(Reason("transfer_stalled", max(1, round(STALL_SECONDS / 60))))


class StalledError(RemoteError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason, final=True)


def _escaped(files: Sequence[Transfer]) -> list[Transfer]:
    return [replace(file, name=file.name.translate(ESCAPES)) for file in files]


def _size(files: Sequence[Transfer]) -> int:
    return sum(file.size for file in files)
