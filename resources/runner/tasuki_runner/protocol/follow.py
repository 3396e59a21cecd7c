"""Streams a job's events and log bytes from a cursor, for one bounded window."""

from __future__ import annotations

import contextlib
import json
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from .. import locks
from ..paths import Paths
from ..runner_process import bytes_read_by, bytes_sent_by_machine, find_runner
from . import frames
from .pc_requests import RequestAnnouncer
from .reasons import Json

HEARTBEAT_SECONDS = 2
POLL_SECONDS = 0.02
CHUNK = 256 * 1024
# The colab CLI holds a whole cell's output in memory.
WINDOW_BYTES = 16 * 1024 * 1024
# Once the job has ended, its logs get this long to catch up, and then only their tails are sent.
CATCH_UP_SECONDS = 8
TAIL_BYTES = 64 * 1024


@dataclass(frozen=True)
class Window:
    token: str
    events: int
    offset: int
    seconds: float
    # Jupyter silently drops output above a rate; 0 where nothing does.
    bytes_per_second: int


def _with_age(event: Json) -> Json:
    """The app may have been away, and its clock is not this machine's."""
    if event["event"] != "at_risk":
        return event
    return event | {"age": round(max(0, time.monotonic() - event["clock"]), 1)}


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
        self._is_flushing = False
        self._ended_at: float | None = None
        self._runner: int | None = None
        self._requests = RequestAnnouncer(paths)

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
            # Asked first: whatever a dead runner wrote is then certain to be read below.
            alive = locks.is_held(self._paths.alive_lock)
            if not alive:
                self._ended_at = self._ended_at or now
            if now >= next_beat:
                next_beat = now + HEARTBEAT_SECONDS
                self._beat(alive)
            if alive and (news := self._requests.news()):
                self._send("pc_requests", news[1], open=news[0])
            if not self._send_next():
                if not alive:
                    return "runner_died"
                time.sleep(POLL_SECONDS)
        return "finished"

    def _beat(self, alive: bool) -> None:
        """Tells the app what it needs to judge a job stuck, however far behind the events are."""
        with contextlib.suppress(OSError):
            self._paths.follower_beat.touch()
        if not alive:
            # Elsewhere than on a VM, the runner may have died of a restart, which resets the clock.
            clock = time.monotonic() if self._window.bytes_per_second else None
            self._send("beat", flushing=self._is_flushing, clock=clock)
            return
        if self._is_flushing:
            moved = bytes_sent_by_machine()
        else:
            self._runner = self._runner or find_runner(self._paths)
            moved = bytes_read_by(self._runner) if self._runner else None
        self._send("beat", flushing=self._is_flushing, moved=moved, clock=time.monotonic())

    def _skip_to_cursor(self) -> None:
        self._read_events()
        while self._waiting and self._index < self._window.events:
            self._pass_event()
        self._offset = self._window.offset if self._attempt else 0

    def _send_next(self) -> bool:
        self._read_events()
        # An attempt's last bytes go before the event that closes it.
        event_is_due = self._waiting and self._waiting[0]["event"] != "attempt_ended"
        if self._waiting and not event_is_due and self._is_out_of_time():
            self._close_log_early()
            return True
        if not event_is_due and self._send_log():
            return True
        if not self._waiting:
            return False
        self._send("event", body=_with_age(self._waiting[0]))
        self._pass_event()
        return True

    def _is_out_of_time(self) -> bool:
        """Only where the wait is billed, or a person has asked for the end."""
        if self._ended_at is None or time.monotonic() < self._ended_at + CATCH_UP_SECONDS:
            return False
        return bool(self._window.bytes_per_second) or self._paths.cancel_flag.exists()

    def _close_log_early(self) -> None:
        """The tail has the error. It travels with the closing event, so offsets stay true."""
        path = self._paths.log(self._attempt)
        left_out = max(0, path.stat().st_size - self._offset - TAIL_BYTES)
        with path.open("rb") as log:
            log.seek(self._offset + left_out)
            tail = log.read(TAIL_BYTES)
        self._send("event", tail, body=self._waiting[0], left_out=left_out)
        self._pass_event()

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
                    self._take(json.loads(line))

    def _take(self, event: Json) -> None:
        self._waiting.append(event)
        if event["event"] == "step":
            self._is_flushing = event["step"] == "flush"
        elif event["event"] == "finished":
            self._ended_at = self._ended_at or time.monotonic()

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
