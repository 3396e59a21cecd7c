"""Drives tasuki-cli and the stand-in from Python, for the end-to-end tests and benchmarks."""

import os
import time
from pathlib import Path

TESTS = Path(__file__).parent.parent
BUILD = Path(os.environ.get("TASUKI_BUILD", TESTS.parent / "build"))
CLI_ENV = Path(os.environ.get("TASUKI_TEST_CLI_ENV", BUILD / "env/cli"))
PATIENCE = float(os.environ.get("TASUKI_TEST_PATIENCE", 120))


def wait_until(condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "the wait ran out"
        time.sleep(0.03)
    return result


def processes_with(variable):
    """The pids, VMs' included, whose environment holds this NAME=value."""
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        try:
            if variable.encode() in (entry / "environ").read_bytes().split(b"\0"):
                found.append(int(entry.name))
        except OSError:
            continue
    return found
