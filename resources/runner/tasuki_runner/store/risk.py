"""Tells the app how much work would be done again if the machine went now."""

from __future__ import annotations

import time
from dataclasses import dataclass, field

from ..protocol.events import AtRisk, EventLog
from .known_checkpoints import KnownCheckpoint

# While it grows. The app counts on by itself, but not for long: see app/run/Risk.h.
REPEAT_SECONDS: float = 60


@dataclass
class Work:
    """One stage's. A point is a checkpoint, or at the end its results."""

    began: float
    is_running: bool = False
    # Oldest first.
    points: list[KnownCheckpoint] = field(default_factory=list)
    # When it took up a point from before, which stands for work that was not timed here.
    inherited_at: float | None = None
    ignores_checkpoints: bool = False

    def safe_since(self) -> float | None:
        """From when on its work is not in the store; None if that is before anything seen here."""
        usable = [] if self.is_running and self.ignores_checkpoints else self.points
        safe = (p.since for p in reversed(usable) if p.is_stored() and p.is_whole())
        since = next(safe, None)
        if self.inherited_at is None or self.ignores_checkpoints:
            return self.began if since is None else since
        return None if since is None or since < self.inherited_at else since

    def saved_at(self) -> float:
        """What a stage that has ended did after this is lost already, and so not at risk."""
        return next((p.since for p in reversed(self.points) if p.is_whole()), self.began)


class WorkAtRisk:
    def __init__(self, events: EventLog) -> None:
        self._events = events
        self._work: dict[str, Work] = {}
        self._said: object = None
        self._said_at = 0.0

    def begin(self, stage: str) -> None:
        self._work[stage] = Work(time.monotonic(), is_running=True)

    def end(self, stage: str) -> None:
        self._of(stage).is_running = False

    def add(self, stage: str, point: KnownCheckpoint, is_inherited: bool) -> None:
        if is_inherited:
            self._work.setdefault(stage, Work(0)).inherited_at = point.since
        self._of(stage).points.append(point)

    def withdraw(self, stage: str, point: KnownCheckpoint | None) -> None:
        work = self._of(stage)
        work.points = [other for other in work.points if other is not point]

    def note_resuming(self, stage: str, has_resumed: bool) -> None:
        """A checkpoint saves nothing for a script that starts over all the same."""
        self._of(stage).ignores_checkpoints = not has_resumed

    def report(self) -> None:
        # Each span is from when to when work is not in the store. One that is open has no end.
        spans: list[tuple[float | None, float | None]] = []
        is_unconfirmed = False
        for work in self._work.values():
            since, until = work.safe_since(), None if work.is_running else work.saved_at()
            if since is None or since != until:
                spans.append((since, until))
                newer = (p for p in work.points if since is None or p.since > since)
                is_unconfirmed |= any(point.state == "unconfirmed" for point in newer)
        now = time.monotonic()
        grows = any(until is None for _, until in spans)
        is_due = grows and now - self._said_at >= REPEAT_SECONDS
        if (spans, is_unconfirmed) == self._said and not is_due:
            return
        self._said, self._said_at = (spans, is_unconfirmed), now
        lengths = [(until or now) - since for since, until in spans if since is not None]
        seconds = round(sum(lengths), 1) if len(lengths) == len(spans) else None
        self._events.emit(AtRisk(seconds, grows, is_unconfirmed, now))

    def _of(self, stage: str) -> Work:
        """What a stage that has not begun does, such as an install, is no work."""
        return self._work.get(stage, Work(0))
