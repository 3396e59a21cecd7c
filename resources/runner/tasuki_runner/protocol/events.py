"""The job's events, appended to a file that the follower reads."""

from __future__ import annotations

import json
import threading
from pathlib import Path

from .reasons import Reason


class EventLog:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()

    def emit(self, event: str, **fields: object) -> None:
        with self._lock, self._path.open("a") as file:
            file.write(json.dumps({"event": event, **fields}) + "\n")

    def warn(self, reason: Reason) -> None:
        self.emit("warning", reason=reason.to_json())
