"""The attempt's notes, as a notebook's own processes write and read them."""

from __future__ import annotations

import contextlib
import json
import os

from ..protocol.reasons import Reason


def note(*fields: str) -> None:
    with contextlib.suppress(OSError), open(os.environ["TASUKI_NOTES"], "ab", 0) as file:
        file.write(b"\0".join(map(os.fsencode, fields)) + b"\0\n")


def warn(reason: Reason) -> None:
    note("warning", json.dumps(reason.to_json()))


def end_of_notes() -> int:
    try:
        return os.path.getsize(os.environ["TASUKI_NOTES"])
    except OSError:
        return 0


def notes_between(start: int, end: int, kinds: tuple[str, ...]) -> list[list[str]]:
    try:
        with open(os.environ["TASUKI_NOTES"], "rb") as file:
            file.seek(start)
            records = file.read(end - start).split(b"\0\n")[:-1]
    except OSError:
        return []
    wanted = tuple(f"{kind}\0".encode() for kind in kinds)
    return [os.fsdecode(record).split("\0") for record in records if record.startswith(wanted)]
