"""Looks at whether the store still takes, and uploads, what a running stage writes."""

from __future__ import annotations

import contextlib
import json
import time
from pathlib import Path

from .. import machine
from ..context import JobContext
from ..files import scan
from ..protocol.events import Noticed
from ..protocol.plan import Stage
from ..protocol.reasons import JobEnd, Reason
from ..state.root import OwnedRoot
from ..store import room

REFUSAL_SECONDS: float = 300
STALL_SECONDS: float = 600
STALL_BYTES = 5_000_000
# The one being written, and two that wait for it to be safe.
FEWEST_CHECKPOINTS = 3


class StoreChecks:
    def __init__(self, context: JobContext, root: OwnedRoot, stage: Stage) -> None:
        self._context = context
        self._root = root
        self._stage = stage
        self._trouble: str | None = None
        self._refused_at: float | None = None
        self._traffic = (time.monotonic(), context.store.bytes_sent())
        self._has_forecast = False
        self._has_warned_of_room = False

    def look(self) -> None:
        """Only a lasting refusal ends the stage. A person who makes room in time loses nothing."""
        context = self._context
        self._root.require_writable()
        trouble = self._refusal() or self._fullness() or self._stall()
        if trouble and trouble.code != self._trouble:
            context.events.warn(trouble)
        elif self._trouble and not trouble:
            context.events.emit(Noticed(Reason("store_back")))
        self._trouble = trouble.code if trouble else None

    def forecast(self, checkpoint: Path) -> None:
        """From the size of one that has just been saved."""
        context, stage = self._context, self._stage
        size = max(1, sum(seen[0] for seen in scan(checkpoint, ["."]).values()))
        free = context.store.room(checkpoint, machine.disk_room(context.paths))
        is_first, self._has_forecast = not self._has_forecast, True
        to_come = _saves_to_come(checkpoint)
        wanted = FEWEST_CHECKPOINTS if to_come is None else min(to_come, FEWEST_CHECKPOINTS)
        if free is None:
            if is_first and size * wanted >= machine.GIB:
                unknown = Reason("drive_room_unknown", machine.gib(size * wanted))
                context.events.emit(Noticed(unknown))
            return
        fit, each = free // size, machine.gib(size)
        if fit < wanted and not self._has_warned_of_room:
            self._has_warned_of_room = True
            context.events.warn(Reason("checkpoint_room", stage.id, each, machine.gib(free), fit))
        elif is_first and to_come is not None and fit < to_come:
            forecast = Reason("checkpoint_forecast", stage.id, to_come, each, fit)
            context.events.emit(Noticed(forecast))

    def _refusal(self) -> Reason | None:
        reason = room.refusal(self._context.paths, self._context.store)
        if reason is None:
            self._refused_at = None
            return None
        self._root.require_writable()
        self._refused_at = self._refused_at or time.monotonic()
        if time.monotonic() - self._refused_at > REFUSAL_SECONDS:
            raise JobEnd("refused", reason)
        return Reason("store_refuses_writes", max(1, round(REFUSAL_SECONDS / 60)))

    def _fullness(self) -> Reason | None:
        paths, store = self._context.paths, self._context.store
        return Reason("drive_full") if store.uploads_late and room.is_full(paths, store) else None

    def _stall(self) -> Reason | None:
        """One large file may rightly take long, so the machine must be sending nothing too."""
        now, sent = time.monotonic(), self._context.store.bytes_sent()
        if sent - self._traffic[1] > STALL_BYTES:
            self._traffic = (now, sent)
        stalled = min(now - self._traffic[0], self._root.uploads.seconds_without_progress())
        if stalled <= STALL_SECONDS:
            return None
        return Reason("uploads_stalled", max(1, round(stalled / 60)))


def _saves_to_come(checkpoint: Path) -> int | None:
    """Only a Trainer says."""
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError, ArithmeticError):
        state = json.loads((checkpoint / "trainer_state.json").read_bytes())
        return max(0, int(-((state["global_step"] - state["max_steps"]) // state["save_steps"])))
    return None
