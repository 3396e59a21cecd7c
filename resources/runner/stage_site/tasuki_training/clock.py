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
        self._least = 0.0

    def is_due(self, next_in: float = 0) -> bool:
        """Also if it would be overdue at the next chance, which is `next_in` seconds away."""
        is_time = bool(self._seconds) and self.elapsed() >= self.wait(next_in)
        return is_time or bool(self._moments and time.time() + next_in >= self._moments[0])

    def wait(self, next_in: float) -> float:
        return max(self._seconds - next_in, self._least)

    def elapsed(self) -> float:
        return time.monotonic() - self._since

    def restart(self, save_took: float) -> None:
        self._since = time.monotonic()
        self._least = save_took * STRETCH
        self.interval = max(self._seconds, self._least)
        self._moments = [moment for moment in self._moments if moment > time.time()]
