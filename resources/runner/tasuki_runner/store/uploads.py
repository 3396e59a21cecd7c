"""Tells whether finished work has really reached a store that uploads late.

Where the store does not say, the answer is "unconfirmed" until a flush settles it.
"""

from __future__ import annotations

import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..paths import Paths
from ..protocol.events import EventLog, UploadChanged, UploadState
from .base import Store

LOOK_SECONDS = 1
FILES_PER_LOOK = 200


@dataclass
class Watched:
    stage: str
    step: int | None
    # Those not yet seen to be uploaded.
    files: list[Path]
    since: float
    state: UploadState = "uploading"


class UploadTracker:
    def __init__(self, paths: Paths, store: Store, events: EventLog) -> None:
        self._paths = paths
        self._store = store
        self._events = events
        self._watched: list[Watched] = []
        self._looked_at = 0.0

    def expect(self, files: Iterable[Path], stage: str, step: int | None = None) -> None:
        """Reports on a stage's results, or on its checkpoint at `step`, until they are up."""
        if self._store.uploads_late:
            self._watched.append(Watched(stage, step, list(files), time.monotonic()))
            self._events.emit(UploadChanged("uploading", stage, step))

    def found(self, files: Iterable[Path], stage: str, step: int | None = None) -> None:
        """For files that were there before this job: a new VM can only have them from the store."""
        if self._paths.inherited_writes.exists():
            self.expect(files, stage, step)
        elif self._store.uploads_late:
            self._events.emit(UploadChanged("on_drive", stage, step))

    def look(self) -> None:
        now = time.monotonic()
        if now - self._looked_at < LOOK_SECONDS:
            return
        self._looked_at = now
        # An overwritten file still reads as uploaded until the store has noticed the write.
        self._watched = [
            watched
            for watched in self._watched
            if now - watched.since < LOOK_SECONDS or self._report(watched)
        ]

    def _report(self, watched: Watched) -> bool:
        """Whether there is more to wait for."""
        try:
            state = self._state_of(watched.files)
        except FileNotFoundError:
            return False
        if state != watched.state:
            self._events.emit(UploadChanged(state, watched.stage, watched.step))
            watched.state = state
        return state != "on_drive"

    def _state_of(self, files: list[Path]) -> UploadState:
        """Drops from `files` those that are up."""
        for _ in range(FILES_PER_LOOK):
            if not files:
                return "on_drive"
            is_uploaded = self._store.is_uploaded(files[-1])
            if not is_uploaded:
                return "unconfirmed" if is_uploaded is None else "uploading"
            files.pop()
        return "uploading"
