"""The runner's end of a bucket. Workers do the work, since it needs huggingface_hub."""

from __future__ import annotations

import threading
import time
from collections.abc import Sequence
from typing import Any

from ...paths import Paths
from ...protocol.reasons import Json, Reason
from ..mirror.remote import Listed, Moved, Remote, RemoteError, Transfer
from .library import PrivateLibrary
from .process import Worker

# A free account may make 1,000 requests in five minutes, so this is not asked before each write.
PRIVATE_FOR_SECONDS: float = 30


class BucketRemote(Remote):
    def __init__(self, paths: Paths, bucket: str, token: str) -> None:
        self._bucket = bucket
        self._token = token.strip()
        self._library = PrivateLibrary(paths.work / "hub-library")
        self._lock = threading.Lock()
        self._idle: list[Worker] = []
        self._busy: list[Worker] = []
        self._private_until = 0.0
        # For each verb, the request that is to be tried again, and how far its tries have got.
        self._failed: dict[str, tuple[Json, int]] = {}

    def name(self) -> str:
        return self._bucket

    def list_files(self, moved: Moved) -> dict[str, Listed]:
        files = self._call({"verb": "list_files"}, moved)
        self._private_until = time.monotonic() + PRIVATE_FOR_SECONDS
        return {name: Listed(*facts) for name, facts in files.items()}

    def put(self, files: Sequence[Transfer], moved: Moved) -> None:
        if files:
            self._require_private(moved)
            self._transfer("put", files, moved)

    def get(self, files: Sequence[Transfer], moved: Moved) -> None:
        if files:
            self._transfer("get", files, moved)

    def copy(self, sources: dict[str, str], moved: Moved) -> None:
        if sources:
            self._require_private(moved)
            self._call({"verb": "copy", "sources": sources}, moved)

    def delete(self, names: Sequence[str], moved: Moved) -> None:
        if names:
            self._call({"verb": "delete", "names": list(names)}, moved)

    def close(self) -> None:
        with self._lock:
            for worker in self._busy:
                worker.kill()
            while self._idle:
                self._idle.pop().close()

    def _require_private(self, moved: Moved) -> None:
        if time.monotonic() >= self._private_until:
            self._call({"verb": "check"}, moved)
            self._private_until = time.monotonic() + PRIVATE_FOR_SECONDS

    def _transfer(self, verb: str, files: Sequence[Transfer], moved: Moved) -> None:
        """Xet counts each try from nothing, so one that is always refused would never stall."""
        request = {"verb": verb, "files": _rows(files)}
        failed, furthest = self._failed.pop(verb, (request, 0))
        furthest, reached = furthest if failed == request else 0, 0

        def moved_further(count: int) -> None:
            nonlocal furthest, reached
            reached += count
            more, furthest = max(0, reached - furthest), max(furthest, reached)
            moved(more)

        try:
            self._call(request, moved_further)
        except RemoteError as error:
            if not error.final:
                self._failed[verb] = (request, furthest)
            raise

    def _call(self, request: Json, moved: Moved) -> Any:
        if not self._token:
            raise RemoteError(Reason("bucket_token_missing", self._bucket), final=True)
        # Such a token cannot be sent, and the library's complaint would quote it.
        if not (self._token.isascii() and self._token.isprintable()):
            raise RemoteError(Reason("bucket_token_refused", self._bucket), final=True)
        worker = self._take_worker(moved)
        try:
            return worker.ask(request, moved)
        finally:
            with self._lock:
                self._busy.remove(worker)
                if worker.is_idle:
                    self._idle.append(worker)
                else:
                    worker.close()

    def _take_worker(self, moved: Moved) -> Worker:
        with self._lock:
            while self._idle:
                worker = self._idle.pop()
                if worker.is_idle:
                    self._busy.append(worker)
                    return worker
                worker.close()
        worker = self._library.start_worker(self._bucket, self._token, moved)
        with self._lock:
            self._busy.append(worker)
        return worker


def _rows(files: Sequence[Transfer]) -> list[list[object]]:
    return [[f.name, str(f.path), f.size, f.mtime_ms] for f in files]
