"""Streams a job's events and log bytes from a cursor, for one bounded window."""

from __future__ import annotations

import json
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from .. import locks
from ..paths import Paths
from . import frames
from .reasons import Json

HEARTBEAT_SECONDS = 2
POLL_SECONDS = 0.02
CHUNK = 256 * 1024
# The colab CLI holds a whole cell's output in memory.
WINDOW_BYTES = 16 * 1024 * 1024


@dataclass(frozen=True)
class Window:
    token: str
    events: int
    offset: int
    seconds: float
    # Jupyter silently drops output above a rate; 0 where nothing does.
    bytes_per_second: int


class Follower:
    def __init__(
        self, paths: Paths, window: Window, send: Callable[[Json, bytes], int] = frames.send
    ) -> None:
        self._sink = send
        self._paths = paths
        self._window = window
        self._read_to = 0
        self._waiting: deque[Json] = deque()
        self._index = 0
        self._attempt = ""
        self._offset = 0
        self._sent = 0
        self._finished = False

    def run(self) -> None:
        why = self._stream() if self._paths.events.exists() else "no_job"
        self._send("end", why=why)

    def _stream(self) -> str:
        self._skip_to_cursor()
        deadline = time.monotonic() + self._window.seconds
        next_beat = 0.0
        while not self._finished:
            now = time.monotonic()
            if self._is_superseded():
                return "superseded"
            if now > deadline or self._sent > WINDOW_BYTES:
                return "window"
            if now >= next_beat:
                next_beat = now + HEARTBEAT_SECONDS
                self._paths.follower_beat.touch()
                self._send("beat")
            # Asked first: whatever a dead runner wrote is then certain to be read below.
            alive = locks.is_held(self._paths.alive_lock)
            if not self._send_next():
                if not alive:
                    return "runner_died"
                time.sleep(POLL_SECONDS)
        return "finished"

    def _skip_to_cursor(self) -> None:
        self._read_events()
        while self._waiting and self._index < self._window.events:
            self._pass_event()
        self._offset = self._window.offset if self._attempt else 0

    def _send_next(self) -> bool:
        self._read_events()
        # An attempt's last bytes go before the event that closes it.
        event_is_due = self._waiting and self._waiting[0]["event"] != "attempt_ended"
        if not event_is_due and self._send_log():
            return True
        if not self._waiting:
            return False
        self._send("event", body=self._waiting[0])
        self._pass_event()
        return True

    def _send_log(self) -> bool:
        if not self._attempt:
            return False
        with self._paths.log(self._attempt).open("rb") as log:
            log.seek(self._offset)
            data = log.read(CHUNK)
        if data:
            self._send("log", data)
            self._offset += len(data)
        if 0 < len(data) < CHUNK and not self._waiting:
            time.sleep(POLL_SECONDS)  # Lets a chatty stage's lines gather into one frame.
        return bool(data)

    def _pass_event(self) -> None:
        event = self._waiting.popleft()
        self._index += 1
        if event["event"] in ("attempt_started", "attempt_ended"):
            self._attempt = event["attempt"] if event["event"] == "attempt_started" else ""
            self._offset = 0
        self._finished = event["event"] == "finished"

    def _read_events(self) -> None:
        with self._paths.events.open("rb") as file:
            file.seek(self._read_to)
            for line in file:
                if line.endswith(b"\n"):
                    self._read_to += len(line)
                    self._waiting.append(json.loads(line))

    def _is_superseded(self) -> bool:
        """A killed client leaves its cell holding the kernel; the next uploads a new token."""
        flag = self._paths.follower_flag
        token = flag.read_text() if flag.exists() else ""
        return bool(self._window.token) and token not in ("", self._window.token)

    def _send(self, kind: str, payload: bytes = b"", **fields: object) -> None:
        """Every frame says where it belongs, so the app notices any that went missing."""
        position = {"index": self._index, "offset": self._offset}
        size = self._sink({"type": kind, **position, **fields}, payload)
        self._sent += size
        if self._window.bytes_per_second:
            time.sleep(max(0.002, size / self._window.bytes_per_second))
