"""Keeps a second writer out of the root."""

from __future__ import annotations

import contextlib
import os
import threading
import time

from . import locks
from .files import read_json, write_json
from .place import Place
from .plan import Plan
from .reasons import Halt, because, refuse_newer

FORMAT = 1
BEAT_SECONDS = 60
# Several beats, because Drive uploads each of them late.
STALE_SECONDS = 300


class Ownership:
    """A lock for this machine, and on Drive a record with a heartbeat for all others."""

    def __init__(self, place: Place, plan: Plan) -> None:
        self._place = place
        self._plan = plan
        self._path = place.records / "owner.json"
        self._lock: int | None = None
        self._leaving = threading.Event()
        self._heart = threading.Thread(target=self._beat, daemon=True)

    def take(self) -> None:
        self._lock = locks.take(self._place.root_lock)
        if self._lock is None:
            raise Halt("refused", because("root_busy", self._place.root))
        if self._place.mount:
            self._refuse_if_foreign()
            self._write(active=True)
            self._heart.start()

    def leave(self) -> None:
        if self._heart.is_alive():
            self._leaving.set()
            self._heart.join()
            with contextlib.suppress(OSError):
                self._write(active=False)
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _refuse_if_foreign(self) -> None:
        owner = read_json(self._path)
        if owner is None:
            return
        refuse_newer(owner, FORMAT, self._path)
        # Our own client rents a VM only once it has proof that the last one is gone.
        foreign = owner.get("client") != self._plan.client and owner.get("active")
        if foreign and time.time() - owner.get("beat", 0) < STALE_SECONDS:
            raise Halt("refused", because("root_busy", self._place.root))

    def _beat(self) -> None:
        while not self._leaving.wait(BEAT_SECONDS):
            with contextlib.suppress(OSError):
                self._write(active=True)

    def _write(self, active: bool) -> None:
        if self._place.root_is_durable():
            owner = {"pipeline": self._plan.name, "client": self._plan.client, "active": active}
            write_json(self._path, {"format": FORMAT, "beat": time.time(), **owner})
