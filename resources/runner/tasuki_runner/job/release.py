"""Gives a Colab VM back when its job has ended and the app does not."""

from __future__ import annotations

import http.client
import os
import time

from ..paths import Paths

# How long the app gets to come back from a network gap and release the VM itself.
GRACE_SECONDS = 45


def release_when_abandoned(
    paths: Paths, hold_seconds: float, ended_well: bool, flushed: bool
) -> None:
    ended = time.time()
    beat = paths.follower_beat
    while paths.newest_job.read_text() == paths.job:
        followed = beat.stat().st_mtime if beat.exists() else 0
        # Time may still bring unflushed files to the store, or a person to a failure they saw.
        app_may_hold = not ended_well and followed > ended - 10
        hold = hold_seconds if app_may_hold or not flushed else 0
        if time.time() > max(ended, followed) + hold + GRACE_SECONDS and _release_vm():
            return
        time.sleep(1)


def _release_vm() -> bool:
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
