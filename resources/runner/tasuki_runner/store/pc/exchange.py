"""The folder on the VM through which requests, pieces and answers pass.

    ID.request   written here, and announced by the follower until it is removed
    ID.piece     written here for the app to download, or uploaded by the app
    *.answers    uploaded by the app, each for several requests

An upload is written in place, so a file may be seen before it is whole.
"""

from __future__ import annotations

import contextlib
import itertools
import json
import os
import shutil
import threading
import zlib
from pathlib import Path

from ...paths import Paths
from ...protocol.pc_requests import SUFFIX, exchange_folder
from ...protocol.reasons import Json, Reason
from ..mirror.remote import RemoteError

FORMAT = 1


class Exchange:
    def __init__(self, paths: Paths) -> None:
        self._folder = exchange_folder(paths)
        self._lock = threading.Lock()
        self._prefix = os.urandom(4).hex()
        self._serials = itertools.count()
        # Each open request, with its answer once that has come.
        self._open: dict[str, Json | None] = {}
        self.room: int | None = None

    def reserve(self) -> str:
        """An id, to be closed by the caller. Ids sort in the order of their making."""
        with self._lock:
            self._folder.mkdir(parents=True, exist_ok=True)
            key = f"{self._prefix}{next(self._serials):08d}"
            self._open[key] = None
        return key

    def piece(self, key: str) -> Path:
        return self._folder / f"{key}.piece"

    def ask(self, key: str, request: Json) -> None:
        draft = self._folder / f"{key}.draft"
        draft.write_text(json.dumps({"format": FORMAT, **request}))
        draft.replace(self._folder / (key + SUFFIX))

    def answer(self, key: str) -> Json | None:
        """Raises the error that the app answered with."""
        with self._lock:
            found = self._open[key]
        if found and found.get("error"):
            raise RemoteError(Reason.from_json(found["error"]), final=found["final"])
        return found

    def close(self, key: str) -> None:
        with self._lock:
            self._open.pop(key, None)
            for suffix in (SUFFIX, ".piece", ".draft"):
                (self._folder / (key + suffix)).unlink(missing_ok=True)

    def collect(self) -> None:
        """Reads new answers, and removes pieces that came after their request was closed."""
        with self._lock, contextlib.suppress(FileNotFoundError):
            for path in list(self._folder.iterdir()):
                if path.suffix == ".answers":
                    self._read_answers(path)
                elif path.suffix == ".piece" and path.stem not in self._open:
                    path.unlink()

    def remove(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _read_answers(self, path: Path) -> None:
        try:
            # As qCompress writes it. zlib's checksum rejects a part, or a damaged whole.
            content = json.loads(zlib.decompress(path.read_bytes()[4:]))
        except (zlib.error, ValueError):
            return
        path.unlink()
        self.room = content["room"]
        self._open.update((k, v) for k, v in content["answers"].items() if k in self._open)
