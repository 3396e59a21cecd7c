"""Says when a training is to be saved."""

from __future__ import annotations

import time

# Training lasts this many times as long as the save before it, so saving takes under 5%.
STRETCH = 20


class SaveClock:
    def __init__(self, seconds: float, moments: list[float]) -> None:
        """`seconds` is 0 where the script decides. A save is also due at each of `moments`."""
        self.interval = self._seconds = seconds
        self._moments = sorted(moment for moment in moments if moment > time.time())
        self._since = time.monotonic()

    def is_due(self) -> bool:
        is_time = bool(self._seconds) and self.elapsed() >= self.interval
        return is_time or bool(self._moments and time.time() >= self._moments[0])

    def elapsed(self) -> float:
        return time.monotonic() - self._since

    def restart(self, save_took: float) -> None:
        self._since = time.monotonic()
        self.interval = max(self._seconds, save_took * STRETCH)
        self._moments = [moment for moment in self._moments if moment > time.time()]
