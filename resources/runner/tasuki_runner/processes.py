"""Other processes: ending all that a stage started, and seeing what the rest hold open."""

from __future__ import annotations

import contextlib
import os
import signal
import stat
import time
from pathlib import Path

GRACE_SECONDS = 5


def end_all(variable: str, value: str, group: int | None = None) -> None:
    """Ends a process group, and every process whose environment has `variable` = `value`.

    The variable finds children that left the group, and the survivors of a killed runner,
    without trusting a recorded pid that may have been reused.
    """
    tag = os.fsencode(f"{variable}={value}")
    for ending in (signal.SIGTERM, signal.SIGKILL):
        signalled: set[int] = set()
        deadline = time.monotonic() + GRACE_SECONDS
        while time.monotonic() < deadline:
            alive = _find(tag, group)
            if not alive:
                return
            for pid in alive - signalled:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.kill(pid, ending)
            signalled |= alive
            time.sleep(0.02)


def files_being_written() -> set[Path]:
    found = set()
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            for link in (process / "fd").iterdir():
                if link.lstat().st_mode & stat.S_IWUSR:
                    found.add(link.readlink())
    return found


def _find(tag: bytes, group: int | None) -> set[int]:
    found = set()
    for entry in Path("/proc").iterdir():
        if not entry.name.isdigit() or int(entry.name) == os.getpid():
            continue
        with contextlib.suppress(OSError):
            state, _, its_group = (entry / "stat").read_bytes().rpartition(b")")[2].split()[:3]
            if state != b"Z" and (
                int(its_group) == group or tag in (entry / "environ").read_bytes().split(b"\0")
            ):
                found.add(int(entry.name))
    return found
