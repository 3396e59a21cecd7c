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

from ..files import read_at, scan, write_whole
from ..paths import Paths
from ..protocol.events import (
    BytesCopied,
    EventLog,
    PieceOffered,
    Progress,
    StagesChanged,
    StepBegan,
)
from ..protocol.plan import Plan, Stage
from ..protocol.reasons import JobEnd, Json, Reason
from ..retrying import patiently
from ..state.markers import Markers
from ..state.resolver import StageState
from .stopping import StopRequests

PIECE_BYTES = 32 * 1024 * 1024
PIECE_PARTS = 500
PIECES_AHEAD = 3
# Longer than the app gives one piece on a slow line.
PATIENCE_SECONDS = 1500


class DownloadServer:
    def __init__(self, paths: Paths, plan: Plan, events: EventLog, stop: StopRequests) -> None:
        self._paths = paths
        self._plan = plan
        self._events = events
        self._stop = stop
        self._stage = plan.stages[0]
        self._waiting: deque[tuple[str, int]] = deque()
        self._parts: list[Json] = []
        self._bytes = bytearray()
        self._pieces = self._taken = self._total = 0

    def serve(self) -> None:
        sizes = self._list()
        self._total = sum(sizes.values())
        self._events.emit(StepBegan("stages"))
        self._publish("running")
        for name, size in sizes.items():
            self._add(name, size)
        self._offer()
        self._wait_until_fewer_than(1)
        self._publish("done", files=len(sizes), bytes=self._total)

    def _list(self) -> dict[str, int]:
        for name in self._plan.download:
            if not (self._paths.root / name).exists():
                raise JobEnd("refused", Reason("nothing_to_download", self._paths.root / name))
        markers = Markers(self._paths)
        done = (markers.last_done(Stage(stage_id, {})) for stage_id in self._plan.download_stages)
        recorded = {name for marker in done if marker for name in marker.files}
        found = scan(self._paths.root, {*self._plan.download, *recorded})
        return {name: stamp[0] for name, stamp in sorted(found.items())}

    def _add(self, name: str, size: int) -> None:
        # The only absolute outputs that a manifest allows begin like this, whatever the store.
        shown = name.removeprefix("/content/drive/")
        with patiently(lambda: (self._paths.root / name).open("rb")) as source:
            offset = 0
            while True:
                data = read_at(source, offset, min(size - offset, PIECE_BYTES - len(self._bytes)))
                if not data and offset < size:
                    raise JobEnd("refused", Reason("file_differs", name))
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
            name = f"{self._paths.job}.piece{self._pieces}"
            write_whole(self._piece(name), io.BytesIO(self._bytes))
            self._events.emit(PieceOffered(name, self._parts))
            self._waiting.append((name, len(self._bytes)))
            self._parts, self._bytes = [], bytearray()

    def _wait_until_fewer_than(self, count: int) -> None:
        since = time.monotonic()
        while len(self._waiting) >= count:
            name, size = self._waiting[0]
            self._stop.raise_if_pending()
            if time.monotonic() > since + PATIENCE_SECONDS:
                raise JobEnd("stopped", Reason("nobody_answered"))
            if not self._piece(f"{name}.taken").exists():
                time.sleep(0.1)
                continue
            self._piece(name).unlink()
            self._waiting.popleft()
            self._taken += size
            since = time.monotonic()
            self._events.emit(Progress(self._stage.id))
            self._events.emit(BytesCopied(self._stage.id, self._taken, self._total))

    def _piece(self, name: str) -> Path:
        return self._paths.work / name

    def _publish(self, state: str, **counts: int) -> None:
        described = StageState(state).to_json(self._stage)
        described |= {"fingerprint": self._stage.fingerprint, **counts}
        self._events.emit(StagesChanged([described]))
