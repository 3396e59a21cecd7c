"""Runs a job's work on a thread of its own, and ends the job without it if it is stuck.

A call on a hung mount cannot be interrupted, so the thread that must reach the flush and the
release makes none.
"""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable

from ..context import JobContext
from ..protocol.events import Noticed
from ..protocol.reasons import JobEnd, Reason
from .reserve import DiskReserve
from .stopping import StopRequests

POLL_SECONDS = 0.2
PING_SECONDS: float = 1
HUNG_SECONDS: float = 900
# For the records of a stage that has been stopped: after one Stop, and after two.
WIND_UP_SECONDS: float = 120
HURRIED_SECONDS: float = 5


class Watchdog:
    def __init__(self, context: JobContext) -> None:
        self._context = context
        self._liveness = context.liveness
        self._stop = StopRequests(context)
        self._reserve = DiskReserve(context.paths, context.events)
        self._has_ended = threading.Event()
        self._has_warned = False
        # A job that only flushes says so by its ending, and the app repeats it often.
        self._is_wind_down = context.paths.cancel_flag.exists()
        self._busy_at = time.monotonic()

    def run(self, work: Callable[[], JobEnd]) -> JobEnd:
        ends: list[JobEnd] = []
        worker = threading.Thread(target=lambda: ends.append(work()), daemon=True)
        self._reserve.take()
        threading.Thread(target=self._keep_pinging, daemon=True).start()
        worker.start()
        try:
            while True:
                worker.join(POLL_SECONDS)
                if not worker.is_alive():
                    return ends[0] if ends else JobEnd("refused", Reason("runner_error", "no end"))
                self._reserve.look()
                self._look_at_store()
                if end := self._overdue_end():
                    self._liveness.given_up = end
                    return end
        finally:
            self._has_ended.set()
            self._reserve.give_back()

    def _keep_pinging(self) -> None:
        while not self._has_ended.is_set():
            self._liveness.store_asked_at = time.monotonic()
            with contextlib.suppress(OSError):
                self._context.store.ping()
            self._liveness.store_asked_at = None
            self._has_ended.wait(PING_SECONDS)

    def _look_at_store(self) -> None:
        events, name = self._context.events, self._context.store.name()
        silence, is_silent = self._liveness.silence(), self._liveness.store_is_silent()
        if self._is_wind_down:
            return
        if is_silent and not self._has_warned:
            events.warn(Reason("store_silent", name, round(silence)))
        elif self._has_warned and not is_silent:
            events.emit(Noticed(Reason("store_back")))
        self._has_warned = is_silent
        if silence > HUNG_SECONDS and not self._stop.pending():
            minutes = round(silence / 60)
            self._liveness.given_up = JobEnd("refused", Reason("store_hung", name, minutes))

    def _overdue_end(self) -> JobEnd | None:
        end = self._stop.pending()
        if end is None or self._liveness.has_processes:
            self._busy_at = time.monotonic()
            return None
        # The stage has gone, so the room is the records' to use.
        self._reserve.give_back()
        is_hurried = self._context.paths.hurry_flag.exists()
        allowed = HURRIED_SECONDS if is_hurried else WIND_UP_SECONDS
        is_late = time.monotonic() - self._busy_at > allowed
        return end if is_late or self._liveness.store_is_silent() else None
