"""What a job does about an error of its store: goes on if that passes, or says what it was."""

from __future__ import annotations

import contextlib
import errno
import time
from collections.abc import Callable
from typing import TypeVar

from ..context import JobContext
from ..protocol.events import Noticed
from ..protocol.reasons import JobEnd, Reason
from ..retrying import PASSING
from ..state.root import OwnedRoot
from ..store.room import lack_of_room
from .stopping import StopRequests

TRIES = 4
PAUSE_SECONDS: float = 2
PATIENCE_SECONDS: float = 15

T = TypeVar("T")


def despite_passing_errors(
    context: JobContext, action: Callable[[], T], root: OwnedRoot | None = None
) -> T:
    """For what the retries of single reads and writes let through. `action` is begun anew."""
    for _ in range(TRIES - 1):
        try:
            return action()
        except OSError as error:
            is_owed = root is not None and root.kept_marker.finished_stage() is not None
            if not (is_owed or error.errno in PASSING) or not _wait_for_store(context, root):
                raise
            # What this job has written is not in the store merely by being found there.
            context.paths.inherited_writes.touch()
    return action()


def _wait_for_store(context: JobContext, root: OwnedRoot | None) -> bool:
    began, patience, has_warned = time.monotonic(), PATIENCE_SECONDS, False
    finished = root.kept_marker.finished_stage() if root else None
    # Elsewhere the disk lasts, and the next Start writes the marker.
    is_at_stake = bool(finished) and context.options.on_colab_vm
    if is_at_stake:
        patience = max(patience, context.plan.hold_seconds)
    while True:
        context.store.require_durable()
        with contextlib.suppress(OSError):
            if root:
                root.write_kept_marker()
            if not finished:
                context.store.probe()
            if has_warned:
                context.events.emit(Noticed(Reason("store_back")))
            return True
        if time.monotonic() - began > patience or StopRequests(context).pending():
            return False
        if is_at_stake and not has_warned:
            has_warned = True
            context.events.warn(Reason("record_waiting", finished, max(1, round(patience / 60))))
        time.sleep(PAUSE_SECONDS)


def explain(context: JobContext, error: Exception) -> JobEnd:
    store = context.store
    if not store.is_durable():
        return store.loss()
    text = f"{type(error).__name__}: {error}"
    if not isinstance(error, OSError):
        return JobEnd("refused", Reason("runner_error", text))
    if end := StopRequests(context).pending():
        return end
    is_plain = error.errno in (errno.ENOSPC, errno.EDQUOT)
    reason = store.out_of_room(error) and lack_of_room(
        context.paths, store, error if is_plain else None
    )
    return JobEnd("refused", reason or Reason("storage_error", text))
