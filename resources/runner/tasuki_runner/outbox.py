"""The job behind "Download results": offers files in pieces, and only reads the root.

The colab CLI holds a download in memory several times over, so no piece is large; and small
files share one, since each costs two calls.
"""

from __future__ import annotations

import hashlib
import io
import time
from collections import deque
from pathlib import Path

from .events import Events
from .files import scan, write_whole
from .place import Place
from .plan import Plan
from .reasons import Halt, Json, because
from .states import Verdict

PIECE_BYTES = 32 * 1024 * 1024
PIECE_PARTS = 500
PIECES_AHEAD = 3
# Longer than the app gives one piece on a slow line.
PATIENCE_SECONDS = 1500


class Outbox:
    def __init__(self, place: Place, plan: Plan, events: Events, deadline: float) -> None:
        self._place = place
        self._plan = plan
        self._events = events
        self._deadline = deadline
        self._stage = plan.stages[0]
        self._waiting: deque[tuple[str, int]] = deque()
        self._parts: list[Json] = []
        self._bytes = bytearray()
        self._pieces = self._taken = self._total = 0

    def serve(self) -> None:
        sizes = self._list()
        self._total = sum(sizes.values())
        self._events.emit("step", step="stages")
        self._publish("running")
        for name, size in sizes.items():
            self._add(name, size)
        self._offer()
        self._wait_until_fewer_than(1)
        self._publish("done", files=len(sizes), bytes=self._total)

    def _list(self) -> dict[str, int]:
        for name in self._plan.download:
            if not (self._place.root / name).exists():
                raise Halt("refused", because("nothing_to_download", self._place.root / name))
        found = scan(self._place.root, self._plan.download)
        return {name: stamp[0] for name, stamp in sorted(found.items())}

    def _add(self, name: str, size: int) -> None:
        shown = name.removeprefix("/content/drive/")
        with (self._place.root / name).open("rb") as source:
            offset = 0
            while True:
                data = source.read(min(size - offset, PIECE_BYTES - len(self._bytes)))
                if not data and offset < size:
                    raise Halt("refused", because("file_differs", name))
                part = {"file": shown, "offset": offset, "size": len(data), "total": size}
                self._parts.append({**part, "sha256": hashlib.sha256(data).hexdigest()})
                self._bytes += data
                offset += len(data)
                if len(self._bytes) == PIECE_BYTES or len(self._parts) == PIECE_PARTS:
                    self._offer()
                if offset == size:
                    return

    def _offer(self) -> None:
        self._wait_until_fewer_than(PIECES_AHEAD)
        if self._parts:
            self._pieces += 1
            name = f"{self._place.job}.piece{self._pieces}"
            write_whole(self._piece(name), io.BytesIO(self._bytes))
            self._events.emit("piece", name=name, parts=self._parts)
            self._waiting.append((name, len(self._bytes)))
            self._parts, self._bytes = [], bytearray()

    def _wait_until_fewer_than(self, count: int) -> None:
        since = time.monotonic()
        while len(self._waiting) >= count:
            name, size = self._waiting[0]
            if self._place.cancel_flag.exists():
                raise Halt("stopped")
            if self._deadline and time.monotonic() > self._deadline:
                raise Halt("stopped", because("budget"))
            if time.monotonic() > since + PATIENCE_SECONDS:
                raise Halt("stopped", because("nobody_answered"))
            if not self._piece(f"{name}.taken").exists():
                time.sleep(0.1)
                continue
            self._piece(name).unlink()
            self._waiting.popleft()
            self._taken += size
            since = time.monotonic()
            self._events.emit("progress", id=self._stage.id)
            self._events.emit("bytes", id=self._stage.id, done=self._taken, total=self._total)

    def _piece(self, name: str) -> Path:
        return self._place.work / name

    def _publish(self, state: str, **counts: int) -> None:
        described = Verdict(state).to_json(self._stage) | {"fingerprint": self._stage.fingerprint}
        self._events.emit("stages", stages=[described | counts])
