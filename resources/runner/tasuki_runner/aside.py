"""What was moved out of the way: .tasuki/aside/ID/PATH, with a note in .tasuki/aside/ID.json.

The first release wrote no notes, and a store can lose one, so an entry is whole without it.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import time
from pathlib import Path

from .files import read_json, write_json
from .protocol.reasons import Json, Reason

FORMAT = 1
ID_TIME = "%Y%m%d-%H%M%S"


def folder_of(root: Path) -> Path:
    return root / ".tasuki/aside"


def note_of(entry: Path) -> Path:
    return entry.with_name(f"{entry.name}.json")


def place_in(entry: Path, origin: str) -> Path:
    """`origin` is relative to the root, or absolute for what lay outside it."""
    return entry / (Path(origin).name if origin.startswith("/") else origin)


def set_aside(root: Path, path: Path, why: Reason | None, seal: Path | None) -> Path:
    entry = folder_of(root) / f"{time.strftime(ID_TIME)}-{os.urandom(2).hex()}"
    origin = str(path.relative_to(root) if path.is_relative_to(root) else path)
    note: Json = {"format": FORMAT, "at": time.time(), "from": origin, "why": why and why.to_json()}
    target = place_in(entry, origin)
    target.parent.mkdir(parents=True, exist_ok=True)
    # A full store can still rename, and the move matters more than its note.
    with contextlib.suppress(OSError):
        if seal and (sealed := read_json(seal)):
            note["seal"] = {"name": str(seal.relative_to(root)), "data": sealed}
        write_json(note_of(entry), note)
    shutil.move(path, target)  # A bucket cannot rename a folder.
    return target
