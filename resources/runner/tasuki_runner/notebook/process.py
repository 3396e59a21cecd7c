"""A notebook stage's main process. It outlasts the interpreters that run the cells."""

from __future__ import annotations

import contextlib
import os
import resource
import signal
import subprocess
import sys
import time

from ..files import read_json
from ..paths import Paths
from ..protocol.plan import Stage
from ..protocol.reasons import Reason
from ..store.base import Store
from .notes import warn
from .restarts import Handover
from .vm_results import keep_results


def run_notebook(paths: Paths, store: Store, stage: Stage) -> int:
    # A Stop leaves the time to keep what has been made. A handler would say that this saves
    # checkpoints, and have the runner wait for the interpreter however long that lingers.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
    began = time.time()
    status = _run_interpreters(paths, stage)
    # Where there is a Drive, the machine's disk is the run's alone, and goes with it.
    if os.environ.get("TASUKI_DRIVE") and not stage.per_vm:
        keep_results(paths, store, stage, began, is_done=not status)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    if status < 0:
        # So that the runner sees how it died.
        with contextlib.suppress(OSError):
            signal.signal(-status, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.raise_signal(-status)
    return status


def _run_interpreters(paths: Paths, stage: Stage) -> int:
    Handover.discard(paths)
    while signal.SIGTERM not in signal.sigpending():
        before = Handover.read(paths)
        status = subprocess.call([sys.executable, *sys.argv, "--cells"])
        # Only a cell that was seen to ask writes one, and no cell runs more than twice.
        if (handover := Handover.read(paths)) == before or read_json(paths.child_report):
            return status
        if handover.is_cut:
            warn(Reason("cell_ended_early", stage.id, handover.asked_by))
        if handover.is_last:
            return 0
        print("[tasuki] The runtime is restarted, as the cell asked. Its variables are gone.")
    return -signal.SIGTERM
