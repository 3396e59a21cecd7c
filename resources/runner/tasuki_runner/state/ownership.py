"""Keeps a second writer out of the root."""

from __future__ import annotations

import contextlib
import os
import threading
import time

from .. import locks
from ..files import read_json, write_json
from ..paths import Paths
from ..protocol.plan import Plan
from ..protocol.reasons import JobEnd, Reason, refuse_newer
from ..store.base import Store

FORMAT = 1
BEAT_SECONDS = 30
# Many beats, because Drive uploads each of them late.
STALE_SECONDS = 300


class RootOwnership:
    """A lock for this machine, and in a shared store a record with a heartbeat for all others.

    Two clients that start within a store's upload delay cannot see each other at first.
    Each keeps looking, and the later one gives way.
    """

    def __init__(self, paths: Paths, store: Store, plan: Plan) -> None:
        self._paths = paths
        self._store = store
        self._plan = plan
        self._folder = paths.records / "owners"
        self._since = float("inf")
        self._lock: int | None = None
        self._loss: JobEnd | None = None
        self._leaving = threading.Event()
        self._heartbeat = threading.Thread(target=self._beat, daemon=True)

    def take(self) -> None:
        self._lock = locks.take(self._store.root_lock(self._paths))
        if self._lock is None:
            raise self._busy()
        if self._store.is_shared:
            self._give_way_to_earlier_owner()
            self._since = time.time()
            self._write(active=True)
            self._heartbeat.start()

    def require(self) -> None:
        if self._loss:
            raise self._loss

    def leave(self) -> None:
        if self._heartbeat.is_alive():
            self._leaving.set()
            self._heartbeat.join()
            with contextlib.suppress(OSError):
                self._write(active=False)
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _give_way_to_earlier_owner(self) -> None:
        for path in self._folder.glob("*.json"):
            owner = read_json(path)
            # Our own client rents a VM only once it has proof that the last one is gone.
            if owner is None or path.stem == self._plan.client:
                continue
            refuse_newer(owner, FORMAT, path)
            is_live = owner.get("active") and time.time() - owner["beat"] < STALE_SECONDS
            if is_live and owner["since"] <= self._since:
                raise self._busy()

    def _beat(self) -> None:
        while not self._leaving.wait(BEAT_SECONDS):
            try:
                self._give_way_to_earlier_owner()
                self._write(active=True)
            except JobEnd as end:
                self._loss = end
            except OSError:
                continue

    def _write(self, active: bool) -> None:
        if self._store.is_durable():
            times = {"since": self._since, "beat": time.time()}
            owner = {"format": FORMAT, "pipeline": self._plan.name, "active": active, **times}
            write_json(self._folder / f"{self._plan.client}.json", owner)

    def _busy(self) -> JobEnd:
        return JobEnd("refused", Reason("root_busy", self._paths.root))
