"""Tells the app what a job is asking of the PC's folder.

A request is a file for as long as it is open, and every new follower announces all that are. So
they need no place in the journal, and an app that has been restarted hears of them again.
"""

from __future__ import annotations

import contextlib
import json
import math
import os
import time
from pathlib import Path

from ..paths import Paths
from .reasons import Json

SUFFIX = ".request"
# The app learns from a repeat that a frame, or its own answer, was lost.
REPEAT_SECONDS = 2
# The log waits while a frame is sent.
FRAME_BYTES = 128 * 1024


def exchange_folder(paths: Paths) -> Path:
    return paths.job_dir / "pc"


class RequestAnnouncer:
    def __init__(self, paths: Paths) -> None:
        self._folder = exchange_folder(paths)
        self._announced: set[str] = set()
        # At once, though none is open: some may have closed since the last follower.
        self._repeat_at = 0.0

    def news(self) -> tuple[list[str], bytes] | None:
        """The ids that are open, and the requests among them that the app has not been sent."""
        try:
            names = os.listdir(self._folder)
        except OSError:
            if not self._announced:
                return None
            names = []
        waiting = {name.removesuffix(SUFFIX) for name in names if name.endswith(SUFFIX)}
        if waiting == self._announced and time.monotonic() < self._repeat_at:
            return None
        fresh: Json = {}
        size = 0
        for key in sorted(waiting - self._announced):
            with contextlib.suppress(FileNotFoundError):
                text = (self._folder / (key + SUFFIX)).read_bytes()
                fresh[key] = json.loads(text)
                size += len(text)
            if size > FRAME_BYTES:
                break
        self._announced = (self._announced & waiting) | fresh.keys()
        self._repeat_at = time.monotonic() + REPEAT_SECONDS if waiting else math.inf
        return sorted(self._announced), json.dumps(fresh).encode()
