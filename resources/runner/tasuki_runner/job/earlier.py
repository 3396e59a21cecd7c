"""Keeps a job from beginning beside the runner of an earlier one."""

from __future__ import annotations

import contextlib
import os
import signal
import time
from dataclasses import replace

from .. import locks
from ..paths import Paths
from ..protocol.plan import Plan
from ..protocol.reasons import JobEnd
from ..runner_process import find_runner

# Enough for a script to save, and for its runner to record that.
PATIENCE_SECONDS = 150


def end_earlier_jobs(paths: Paths, owns_machine: bool) -> None:
    """One may be hung, flushing again, or unknown to an app that has lost its journal.

    A server's work folder may be another PC's too, so there a job is ended only if a person has
    told it to hurry, or by a wind-down of the same run.
    """
    deadline = time.monotonic() + PATIENCE_SECONDS
    for folder in paths.job_dir.parent.glob("*"):
        earlier = replace(paths, job=folder.name)
        if earlier == paths or not locks.is_held(earlier.alive_lock):
            continue
        if not (owns_machine or _is_hurried(earlier) or _winds_down(paths, earlier)):
            continue
        with contextlib.suppress(OSError):
            earlier.cancel_flag.touch()
        while locks.is_held(earlier.alive_lock):
            if _is_hurried(earlier) or _is_hurried(paths) or time.monotonic() > deadline:
                _kill_runner(earlier)
                break
            time.sleep(0.05)


def _winds_down(paths: Paths, earlier: Paths) -> bool:
    if not paths.cancel_flag.exists():
        return False
    try:
        return Plan.read(earlier.bundle).client == Plan.read(paths.bundle).client
    except (OSError, JobEnd):
        return False


def _is_hurried(paths: Paths) -> bool:
    return paths.cancel_flag.with_suffix(".hurry").exists()


def _kill_runner(paths: Paths) -> None:
    """Its stage is left for the new job, which ends every survivor."""
    if pid := find_runner(paths):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)
