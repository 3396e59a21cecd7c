"""The checkpoints that the app has been told of, so that the word is taken back when one goes."""

from __future__ import annotations

import time
from dataclasses import dataclass
from pathlib import Path

from ..files import stamp
from ..protocol.events import CheckpointsLeft, EventLog, UploadState

# They are looked at every second, so of very many files the largest stand for the rest.
MOST_FILES = 100


@dataclass
class KnownCheckpoint:
    sizes: dict[Path, int | None]
    # None in a store that writes at once.
    state: UploadState | None
    since: float
    # The time of its oldest file.
    written: int = 0
    # The store has said that a file of it is still to be uploaded.
    is_behind: bool = False

    def is_stored(self) -> bool:
        return self.state in (None, "on_drive")

    def is_whole(self) -> bool:
        return all(size is not None and _size(path) == size for path, size in self.sizes.items())


class KnownCheckpoints:
    def __init__(self, events: EventLog) -> None:
        self._events = events
        self._stages: dict[str, dict[int, KnownCheckpoint]] = {}

    def of(self, stage: str) -> dict[int, KnownCheckpoint]:
        return self._stages.setdefault(stage, {})

    def add(self, stage: str, step: int, files: list[Path], state: UploadState | None) -> None:
        """One that is saved again is no longer the one that was safe."""
        before = self._claims(stage)
        stamps = {path: stamp(path) for path in files}
        sizes = [(path, seen[0] if seen else None) for path, seen in stamps.items()]
        largest = sorted(sizes, key=lambda pair: -(pair[1] or 0))[:MOST_FILES]
        written = min((seen[1] for seen in stamps.values() if seen), default=0)
        self.of(stage)[step] = KnownCheckpoint(dict(largest), state, time.monotonic(), written)
        self._report_loss(stage, before)

    def newest_safe(self, stage: str) -> int:
        """-1 if there is none. It is looked at anew, since deletions rest on the answer."""
        self._drop_gone(stage)
        return self._claims(stage)[1]

    def look(self) -> None:
        for stage in self._stages:
            self._drop_gone(stage)

    def _drop_gone(self, stage: str) -> None:
        known, before = self.of(stage), self._claims(stage)
        try:
            while gone := {s for s in self._claims(stage) if s >= 0 and not known[s].is_whole()}:
                for step in gone:
                    del known[step]
        finally:
            self._report_loss(stage, before)

    def _claims(self, stage: str) -> tuple[int, int]:
        """The newest step, and the newest that is in the store."""
        known = self.of(stage)
        safe = (step for step, checkpoint in known.items() if checkpoint.state == "on_drive")
        return max(known, default=-1), max(safe, default=-1)

    def _report_loss(self, stage: str, before: tuple[int, int]) -> None:
        newest, safe = self._claims(stage)
        if newest < before[0] or safe < before[1]:
            self._events.emit(CheckpointsLeft(stage, max(newest, 0), max(safe, 0)))


def _size(path: Path) -> int | None:
    seen = stamp(path)
    return seen[0] if seen else None
