"""Gives a Colab VM back when its job has ended and the app does not."""

from __future__ import annotations

import http.client
import os
import time
from collections.abc import Callable

from ..paths import Paths

# How long the app gets to come back from a network gap and release the VM itself.
GRACE_SECONDS = 45
FLUSH_PAUSE_SECONDS = 30
POLL_SECONDS = 0.25


def release_when_abandoned(
    paths: Paths,
    hold_seconds: float,
    ended_well: bool,
    flushed: bool,
    flush: Callable[[], bool] = lambda: False,
) -> None:
    """Returns early when a later job has the VM. `flush` tries a failed flush once more."""
    ended = time.time()
    flush_at = 0.0
    # A person may come back to a failure that they saw, but not to a job that they stopped.
    invites_retry = not ended_well and not paths.cancel_flag.exists()
    while not paths.is_superseded():
        followed = _last_sign_of_app(paths)
        abandoned_at = max(ended, followed) + GRACE_SECONDS
        holds = not flushed or (invites_retry and followed > ended - 10)
        now = time.time()
        is_due = now > abandoned_at + (hold_seconds if holds else 0)
        # While the app is there, the retries are its own: a flush unmounts what it may just have
        # mounted for the next Start.
        if not flushed and now > abandoned_at and (is_due or now > flush_at):
            flushed = flush()
            flush_at = time.time() + FLUSH_PAUSE_SECONDS
        # Asked again, since a flush can take long.
        is_wanted = paths.is_superseded() or _last_sign_of_app(paths) != followed
        if is_due and not is_wanted and release_vm():
            return
        time.sleep(POLL_SECONDS * (4 if is_due else 1))


def _last_sign_of_app(paths: Paths) -> float:
    """Its follower touches the file, and it uploads it while it prepares the next job."""
    try:
        return paths.follower_beat.stat().st_mtime
    except OSError:
        return 0


def release_vm() -> bool:
    address = os.environ.get("TBE_RUNTIME_ADDR")
    if not address:
        return False
    connection = http.client.HTTPConnection(address, timeout=30)
    try:
        connection.request("POST", "/unassign")
        return connection.getresponse().status == http.HTTPStatus.OK
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
