"""Reads what is under .tasuki/aside: when each entry came, why, from where, and its size."""

from __future__ import annotations

import contextlib
import math
import os
import time
from dataclasses import dataclass
from pathlib import Path

from .. import aside
from ..files import read_json
from ..protocol.plan import Plan
from ..protocol.reasons import Json
from .checkpoint_names import NAME


@dataclass(frozen=True)
class Entry:
    folder: Path
    # Relative to the root, or absolute.
    origin: str
    # Empty where there is none.
    note: Json

    @property
    def content(self) -> Path:
        return aside.place_in(self.folder, self.origin)

    @property
    def at(self) -> float | None:
        with contextlib.suppress(ValueError):
            named = self.folder.name.rpartition("-")[0]
            return float(self.note.get("at") or time.mktime(time.strptime(named, aside.ID_TIME)))
        return None


def entries_of(root: Path, plan: Plan) -> list[Entry]:
    """One that a person has emptied is no entry."""
    top = aside.folder_of(root)
    folders = [path for path in top.iterdir() if path.is_dir()] if top.is_dir() else []
    entries = (_entry(folder, plan) for folder in folders)
    return [entry for entry in entries if entry and os.path.lexists(entry.content)]


def listing_of(root: Path, plan: Plan, until: float = math.inf) -> list[Json] | None:
    """Newest first, or None if it cannot be read now. A size not counted by `until` is partial."""
    try:
        return [
            {"id": e.folder.name, "at": e.at, "from": e.origin, "why": e.note.get("why")}
            | _size(e.content, until)
            for e in sorted(entries_of(root, plan), key=lambda entry: -(entry.at or 0))
        ]
    except OSError:
        return None


def _entry(folder: Path, plan: Plan) -> Entry | None:
    note = read_json(aside.note_of(folder)) or {}
    origin = note.get("from")
    if isinstance(origin, str) and Path(origin).name and ".." not in Path(origin).parts:
        return Entry(folder, origin, note)
    origin = _origin_by_shape(folder, plan)
    return Entry(folder, origin, {}) if origin else None


def _origin_by_shape(folder: Path, plan: Plan) -> str:
    """An entry holds one file or folder, under the folders that led to it from the root."""
    path = folder
    while path.is_dir() and not path.is_symlink() and not NAME.fullmatch(path.name):
        children = list(path.iterdir())
        if not children:
            return ""
        if len(children) > 1:
            break
        path = children[0]
    if path == folder:
        return ""
    # One from outside the root was stored by its name alone.
    places = {
        s.checkpoints for s in plan.stages if s.checkpoints.startswith("/") or s.checkpoints == "."
    }
    if path.parent == folder and NAME.fullmatch(path.name) and len(places) == 1:
        return str(Path(places.pop(), path.name))
    return str(path.relative_to(folder))


def _size(top: Path, until: float) -> Json:
    if top.is_symlink() or not top.is_dir():
        return {"bytes": top.lstat().st_size, "files": 1, "partial": False}
    size: Json = {"bytes": 0, "files": 0, "partial": False}
    for folder, _, names in os.walk(top):
        for name in names:
            if time.monotonic() > until:
                return size | {"partial": True}
            size["bytes"] += Path(folder, name).lstat().st_size
            size["files"] += 1
    return size
