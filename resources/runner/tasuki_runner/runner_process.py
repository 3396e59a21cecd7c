"""A job's runner as other processes see it: found by its command line, since ids are reused."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path

from .paths import Paths


def find_runner(paths: Paths) -> int | None:
    words = {b"run", os.fsencode(f"--job={paths.job}"), os.fsencode(f"--work={paths.work}")}
    for entry in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            pid = int(entry.name)
            # It leads its session, which tells it from a child that it has just forked.
            if os.getsid(pid) == pid and words <= {*(entry / "cmdline").read_bytes().split(b"\0")}:
                return pid
    return None


def bytes_read_by(pid: int) -> int | None:
    try:
        return int(Path(f"/proc/{pid}/io").read_text().split()[1])
    except OSError:
        return None


def bytes_sent_by_machine() -> int | None:
    try:
        lines = Path("/proc/net/dev").read_text().splitlines()[2:]
    except OSError:
        return None
    rows = (line.partition(":") for line in lines)
    return sum(int(counts.split()[8]) for name, _, counts in rows if name.strip() != "lo")
