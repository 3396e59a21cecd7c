"""Tells whether finished work has really reached Drive.

The hints are undocumented attributes of Drive's files. Where they are absent the answer is
"unconfirmed", until a flush settles it.
"""

from __future__ import annotations

import os
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..paths import Paths
from ..protocol.events import EventLog
from ..protocol.reasons import Json

LOOK_SECONDS = 1
FILES_PER_LOOK = 200


@dataclass
class Watched:
    event: Json
    files: list[Path]
    since: float
    state: str = ""


class UploadTracker:
    def __init__(self, paths: Paths, events: EventLog) -> None:
        self._paths = paths
        self._events = events
        self._watched: list[Watched] = []
        self._looked_at = 0.0

    def expect(self, files: Iterable[Path], **event: object) -> None:
        """Reports on these files, as `upload` events with these fields, until they are up."""
        if self._paths.mount:
            self._watched.append(Watched(event, list(files), time.monotonic()))
            self._report(self._watched[-1], "uploading")

    def found(self, files: Iterable[Path], **event: object) -> None:
        """For files that were there before this job: on a new VM they can only be from Drive."""
        if self._paths.mount and self._paths.inherited_writes.exists():
            self.expect(files, **event)
        elif self._paths.mount:
            self._events.emit("upload", upload="on_drive", **event)

    def look(self) -> None:
        now = time.monotonic()
        if now - self._looked_at < LOOK_SECONDS:
            return
        self._looked_at = now
        # An overwritten file keeps its old hints until Drive has noticed the write.
        for watched in self._watched:
            if now - watched.since >= LOOK_SECONDS:
                self._report(watched, _state_of(watched.files))
        self._watched = [w for w in self._watched if w.state not in ("on_drive", "gone")]

    def _report(self, watched: Watched, state: str) -> None:
        if state != watched.state and state != "gone":
            self._events.emit("upload", upload=state, **watched.event)
        watched.state = state


def _state_of(files: list[Path]) -> str:
    """Drops from `files` those that are up."""
    for _ in range(FILES_PER_LOOK):
        if not files:
            return "on_drive"
        try:
            if os.getxattr(files[-1], "user.drive.id").startswith(b"local-") or _is_dirty(
                files[-1]
            ):
                break
        except FileNotFoundError:
            return "gone"
        except OSError:
            return "unconfirmed"
        files.pop()
    return "uploading"


def _is_dirty(path: Path) -> bool:
    try:
        return os.getxattr(path, "user.drive.uncommitted").lower() not in (b"", b"0", b"false")
    except OSError:
        return False
