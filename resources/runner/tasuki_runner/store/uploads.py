"""Tells whether finished work has really reached a store that uploads late.

Where the store does not say, the answer is "unconfirmed" until a flush settles it.
"""

from __future__ import annotations

import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..paths import Paths
from ..protocol.events import CheckpointsLeft, EventLog, UploadChanged, UploadState
from .base import Store
from .known_checkpoints import KnownCheckpoint, KnownCheckpoints
from .risk import WorkAtRisk

LOOK_SECONDS: float = 1
FILES_PER_LOOK = 200


@dataclass
class Watched:
    stage: str
    step: int | None
    # Those not yet seen to be uploaded.
    files: list[Path]
    since: float
    point: KnownCheckpoint
    state: UploadState = "uploading"


class UploadTracker:
    def __init__(self, paths: Paths, store: Store, events: EventLog) -> None:
        self._paths = paths
        self._store = store
        self._events = events
        self._watched: list[Watched] = []
        self._looked_at = 0.0
        self._progressed_at = 0.0
        self._safe_results: set[str] = set()
        # Of these the app hears only through `risk`.
        self._unannounced: list[Watched] = []
        self.checkpoints = KnownCheckpoints(events)
        self.risk = WorkAtRisk(events)

    def expect(self, files: Iterable[Path], stage: str, step: int | None = None) -> None:
        """Reports on a stage's results, or on its checkpoint at `step`, until they are up."""
        self._begin(list(files), stage, step, "uploading", is_inherited=False)

    def expect_marker(self, marker: Path, stage: str) -> None:
        """For a finished stage with no results to vouch for. Once this is up, it is not rerun."""
        point = self._point("uploading")
        self.risk.add(stage, point, is_inherited=False)
        if self._store.uploads_late:
            self._unannounced.append(Watched(stage, None, [marker], time.monotonic(), point))

    def found(self, files: Iterable[Path], stage: str, step: int | None = None) -> None:
        """For files that were there before this job: a new VM can only have them from the store."""
        known = None if step is None else self.checkpoints.of(stage).get(step)
        is_own = known is not None and known.state != "on_drive"
        is_in_doubt = is_own or self._paths.inherited_writes.exists()
        state: UploadState = "uploading" if is_in_doubt else "on_drive"
        self._begin(list(files), stage, step, state, is_inherited=True)

    def has_results_of(self, stage: str) -> bool:
        """Whether those that the stage has made since it last began are in the store."""
        return stage in self._safe_results

    def forget_results_of(self, stage: str) -> None:
        self._safe_results.discard(stage)
        self._unwatch(stage, None)

    def forget_checkpoints_of(self, stage: str) -> None:
        """Another training has begun, whose steps count from 0."""
        self._unannounced += [w for w in self._watched if w.stage == stage and w.step is not None]
        self._watched = [w for w in self._watched if w.stage != stage or w.step is None]
        self.checkpoints.of(stage).clear()

    def take_back_checkpoints_of(self, stage: str) -> None:
        """The script's next has a number that does not compare with theirs."""
        self.forget_checkpoints_of(stage)
        self._events.emit(CheckpointsLeft(stage, 0, 0))

    def is_waiting(self) -> bool:
        return any(watched.state == "uploading" for watched in self._watched)

    def seconds_without_progress(self) -> float:
        since = [watched.since for watched in self._watched if watched.state == "uploading"]
        return time.monotonic() - max(min(since), self._progressed_at) if since else 0

    def _begin(
        self,
        files: list[Path],
        stage: str,
        step: int | None,
        state: UploadState,
        is_inherited: bool,
    ) -> None:
        self._unwatch(stage, step)
        point = self._point(state)
        if step is not None:
            self.risk.withdraw(stage, self.checkpoints.of(stage).get(step))
            self.checkpoints.add(stage, step, files, point.state)
            point = self.checkpoints.of(stage)[step]
        self.risk.add(stage, point, is_inherited)
        if self._store.uploads_late:
            self._announce(state, stage, step)
        if point.state == "uploading":
            self._watched.append(Watched(stage, step, files, time.monotonic(), point))

    def _point(self, state: UploadState) -> KnownCheckpoint:
        """For results. A later stage may use those up, so their files are not looked at again."""
        return KnownCheckpoint({}, state if self._store.uploads_late else None, time.monotonic())

    def _unwatch(self, stage: str, step: int | None) -> None:
        self._watched = [w for w in self._watched if (w.stage, w.step) != (stage, step)]

    def _announce(self, state: UploadState, stage: str, step: int | None) -> None:
        if step is not None:
            self.checkpoints.of(stage)[step].state = state
        elif state == "on_drive":
            self._safe_results.add(stage)
        else:
            self._safe_results.discard(stage)
        self._events.emit(UploadChanged(state, stage, step))

    def look(self) -> None:
        now = time.monotonic()
        if now - self._looked_at < LOOK_SECONDS:
            return
        self._looked_at = now
        self.checkpoints.look()
        # An overwritten file still reads as uploaded until the store has noticed the write.
        self._watched = [
            watched
            for watched in self._watched
            if now - watched.since < LOOK_SECONDS or self._report(watched)
        ]
        self._unannounced = [
            watched
            for watched in self._unannounced
            if now - watched.since < LOOK_SECONDS or self._note(watched)
        ]
        self.risk.report()

    def _note(self, watched: Watched) -> bool:
        """Whether there is more to wait for."""
        try:
            watched.point.state = self._state_of(watched.files)
        except FileNotFoundError:
            return False
        return not watched.point.is_stored()

    def _report(self, watched: Watched) -> bool:
        """Whether there is more to wait for."""
        try:
            state = self._state_of(watched.files)
        except FileNotFoundError:
            # A later stage has used up a result, and the store can no longer say how far it got.
            if watched.step is None:
                watched.point.state = "unconfirmed"
            return False
        if watched.step is not None:
            known = self.checkpoints.of(watched.stage).get(watched.step)
            # Files that were seen to be up may have been deleted since.
            if known is None or (state == "on_drive" and not known.is_whole()):
                return False
            known.is_behind = state == "uploading"
        if state != watched.state:
            self._announce(state, watched.stage, watched.step)
            watched.state = watched.point.state = state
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
            self._progressed_at = time.monotonic()
        return "uploading"
