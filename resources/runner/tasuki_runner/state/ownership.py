"""Keeps a second writer out of the root."""

from __future__ import annotations

import contextlib
import os
import re
import threading
import time

from .. import locks
from ..files import read_json, stamp, write_json
from ..paths import Paths
from ..protocol.plan import Plan
from ..protocol.reasons import JobEnd, Json, Reason, refuse_newer
from ..retrying import patiently
from ..store.base import Store

FORMAT = 1
BEAT_SECONDS = 30
# Many beats, because Drive uploads each of them late.
STALE_SECONDS = 300
# After a drop, Drive may have `x (1).json` beside `x.json`, and either may be the newer.
TWIN = re.compile(r"( \(\d+\))+$")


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
        # When a job of this client's began that was cut off, and may have lost any of its markers.
        self.cut_off_since: float | None = None
        # When this Start's first job began, if that is not this one.
        self.start_began: float | None = None
        self._lock: int | None = None
        self._loss: JobEnd | None = None
        self._leaving = threading.Event()
        self._heartbeat = threading.Thread(target=self._beat, daemon=True)

    def take(self) -> None:
        self._lock = patiently(lambda: locks.take(self._store.root_lock(self._paths)))
        if self._lock is None:
            raise self._busy()
        if self._store.is_shared:
            self._give_way_to_earlier_owner()
            self._read_own_record()
            self._read_drop_note()
            self._since = time.time()
            self._write(active=True)
            self._heartbeat.start()

    def require(self) -> None:
        if self._loss:
            raise self._loss

    def leave(self) -> None:
        if self._heartbeat.is_alive() and not self._leaving.is_set():
            self._leaving.set()
            self._heartbeat.join()
            with contextlib.suppress(OSError):
                self._write(active=False)
        self._unlock()

    def abandon(self, end: JobEnd) -> None:
        """Without touching the store. A thread that wakes there later may no longer write."""
        self._loss = end
        self._leaving.set()
        if self._store.is_shared:
            self._unlock()

    def _unlock(self) -> None:
        lock, self._lock = self._lock, None
        if lock is not None:
            os.close(lock)

    def _give_way_to_earlier_owner(self) -> None:
        records: dict[str, list[Json]] = {}
        for path in patiently(lambda: list(self._folder.glob("*.json"))):
            client = TWIN.sub("", path.stem)
            # Our own client rents a VM only once it has proof that the last one is gone.
            if client != self._plan.client and (owner := read_json(path)):
                refuse_newer(owner, FORMAT, path)
                records.setdefault(client, []).append(owner)
        for twins in records.values():
            owner = max(twins, key=lambda record: record.get("beat", 0))
            is_live = owner.get("active") and time.time() - owner["beat"] < STALE_SECONDS
            if is_live and owner["since"] <= self._since:
                raise self._busy()

    def _read_own_record(self) -> None:
        """A job that was cut off is remembered to the end of the Start that finds it."""
        path = self._folder / f"{self._plan.client}.json"
        record, seen = read_json(path), stamp(path)
        if record is None:
            self.cut_off_since = seen[1] / 1e9 if seen else None
            return
        if record.get("start") == self._plan.start:
            self.start_began = record.get("start_began")
            self.cut_off_since = record.get("cut_off_since")
        if record.get("active"):
            self.cut_off_since = record.get("cut_off_since") or record.get("since")

    def _read_drop_note(self) -> None:
        """A drop can take every record of the job that it ended, its owner's included."""
        if self._paths.drop_note.exists():
            told = float(self._paths.drop_note.read_text())
            self.cut_off_since = min(self.cut_off_since or told, told)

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
            owner: Json = {"format": FORMAT, "pipeline": self._plan.name, "active": active, **times}
            owner |= {"start": self._plan.start, "start_began": self.start_began or self._since}
            owner |= {"cut_off_since": self.cut_off_since}
            write_json(self._folder / f"{self._plan.client}.json", owner)

    def _busy(self) -> JobEnd:
        return JobEnd("refused", Reason("root_busy", self._paths.root))
