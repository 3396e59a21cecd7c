"""Hides secrets' values in a stream, wherever its chunks happen to end."""

from __future__ import annotations

import re
from collections.abc import Iterable

MASK = b"***"
# Hiding every "1" would ruin the log, and give the secret away.
SHORTEST = 4


class Masker:
    def __init__(self, values: Iterable[str]) -> None:
        encoded = {value.encode() for value in values if len(value) >= SHORTEST}
        self._secrets = sorted(encoded, key=len, reverse=True)
        self._pattern = re.compile(b"|".join(map(re.escape, self._secrets)))
        self._held = b""

    def feed(self, data: bytes) -> bytes:
        if not self._secrets:
            return data
        data = self._held + data
        safe = self._start_of_unfinished_secret(data)
        for match in self._pattern.finditer(data):
            if match.start() < safe < match.end():
                safe = match.start()
        self._held = data[safe:]
        return self._pattern.sub(MASK, data[:safe])

    def finish(self) -> bytes:
        held, self._held = self._held, b""
        return self._pattern.sub(MASK, held) if held else b""

    def _start_of_unfinished_secret(self, data: bytes) -> int:
        for start in range(max(0, len(data) - len(self._secrets[0]) + 1), len(data)):
            tail = data[start:]
            if any(secret != tail and secret.startswith(tail) for secret in self._secrets):
                return start
        return len(data)
