"""Notices that a person, or the run's limit, wants the job to stop."""

from __future__ import annotations

import time

from ..paths import Paths
from ..protocol.reasons import JobEnd, Reason
from .leftovers import LeftoverProcesses


class StopRequests:
    def __init__(
        self, paths: Paths, deadline: float, leftovers: LeftoverProcesses | None = None
    ) -> None:
        self._paths = paths
        self._deadline = deadline
        self._leftovers = leftovers

    def pending(self) -> JobEnd | None:
        """Asked wherever the job waits, so this is also where a person's other flag is seen."""
        if self._leftovers:
            self._leftovers.end_if_asked()
        if self._paths.cancel_flag.exists():
            return JobEnd("stopped")
        if self._deadline and time.monotonic() > self._deadline:
            return JobEnd("stopped", Reason("budget"))
        return None

    def raise_if_pending(self) -> None:
        if end := self.pending():
            raise end
