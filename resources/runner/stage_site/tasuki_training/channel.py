"""The files through which a training and the runner's stage/training_channel.py talk."""

from __future__ import annotations

import contextlib
import functools
import json
import os
import time
from pathlib import Path
from typing import Any


def _path(name: str) -> Path:
    return Path(os.environ["TASUKI_TRAININGS"], name)


@functools.cache
def brief() -> Any:
    """What the runner knew as the attempt began."""
    return json.loads(_path("brief.json").read_bytes())


def note(what: str, **fields: object) -> None:
    """One write, so that the notes of several processes do not mix."""
    with contextlib.suppress(OSError, KeyError), _path("notes.jsonl").open("ab", 0) as file:
        file.write(json.dumps({"what": what, **fields}).encode() + b"\n")


def claim(name: str, rank: int) -> bool:
    """True for the attempt's first caller alone, of each rank."""
    try:
        _path(f"claims/{name}.{rank}").touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def hold_stop(holds: bool) -> None:
    """While this process holds it, a Stop waits before it sends a signal."""
    path = _path(f"holders/{os.getpid()}")
    with contextlib.suppress(OSError):
        path.touch() if holds else path.unlink()


def is_stop_asked() -> bool:
    return os.path.exists(os.environ["TASUKI_TRAININGS"] + "/stop")


def is_stop_overdue() -> bool:
    return is_stop_asked() and _path("overdue").exists()


def is_signalled() -> bool:
    return _path("signalled").exists()


def wait_for_signal() -> None:
    """It returns only in a script that handles SIGTERM itself, which may then do so."""
    hold_stop(False)
    while not is_signalled():
        time.sleep(0.05)
