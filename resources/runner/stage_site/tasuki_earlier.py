"""Whether a path is the stage's own earlier work, by what stage/earlier_work.py wrote down."""

from __future__ import annotations

import functools
import json
import os
import stat
from typing import Any


@functools.cache
def _record() -> Any:
    with open(os.environ["TASUKI_EARLIER"], "rb") as file:
        record = json.load(file)
    return record | {"paths": set(record["paths"]), "others": set(record["others"])}


def is_earlier_work(path: Any) -> bool:
    """And not since changed by this attempt, which would meet it on a fresh VM too."""
    try:
        record, status = _record(), os.lstat(path)
        folder, name = os.path.split(os.path.abspath(os.fsdecode(path)))
    except (OSError, KeyError, TypeError, ValueError):
        return False
    # Copying and unpacking set the second back.
    times = (status.st_ctime, status.st_mtime)
    whole = os.path.join(os.path.realpath(folder), name)
    if status.st_ctime >= record["began"] or whole in record["others"]:
        return False
    if whole in record["paths"]:
        return True
    # A folder's time is that of whatever last came into it.
    is_folder = stat.S_ISDIR(status.st_mode)
    return any(a <= t and (t <= b or is_folder) for a, b in record["spans"] for t in times)
