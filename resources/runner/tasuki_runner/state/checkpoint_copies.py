"""Whole copies of a checkpoint that its script overwrites in place: .tasuki/copies/STAGE/.

A kill can tear such a file, and so can a drop while Drive has only a part of its new content.
Each copy is a folder with a seal beside it, as a training's save is, and is pruned like one.
"""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from ..files import PARTIAL, Stamp, read_json, stamp, write_json
from ..paths import Paths
from ..protocol.plan import Stage
from ..protocol.reasons import Json, refuse_newer
from .trainings import Save

FORMAT = 1


class CheckpointCopies:
    def __init__(self, paths: Paths, stage: Stage) -> None:
        self.folder = paths.records / "copies" / stage.id
        self._originals = paths.root / stage.checkpoints

    def all(self) -> list[Save]:
        """Newest first."""
        found = []
        for path in self.folder.glob("*.json"):
            if seal := read_json(path):
                refuse_newer(seal, FORMAT, path)
                found.append(Save(path, seal, path.with_suffix("")))
        return sorted(found, key=lambda copy: -copy.seal["sealed_at"])

    def of(self, checkpoint: Path) -> list[Save]:
        return [copy for copy in self.all() if checkpoint.name in _names_in(copy)]

    def names(self) -> set[str]:
        return {name for copy in self.all()[:1] for name in _names_in(copy)}

    def make(self, seal: Json, files: dict[str, Stamp]) -> Save | None:
        """None if the script has written to one of the files meanwhile."""
        folder = self.folder / f"{seal['count']}-{os.urandom(3).hex()}"
        as_save = {"format": FORMAT, "finished": False, "scripts_folder": None}
        copy = Save(folder.with_suffix(".json"), seal | as_save, folder)
        try:
            for name, seen in files.items():
                _copy(self._originals / name, folder / name, seen[1])
            if all(stamp(self._originals / name) == seen for name, seen in files.items()):
                write_json(copy.seal_path, copy.seal)
                return copy
            return None
        finally:
            if not copy.seal_path.exists():
                shutil.rmtree(folder, ignore_errors=True)

    def put_back(self, copy: Save) -> None:
        for name in copy.seal["files"]:
            place = self._originals / name
            partial = place.with_name(place.name[-60:] + PARTIAL)
            _copy(copy.folder / name, partial, (copy.folder / name).stat().st_mtime_ns)
            partial.replace(place)


def _names_in(copy: Save) -> set[str]:
    return {name.partition("/")[0] for name in copy.seal["files"]}


def _copy(source: Path, target: Path, written: int) -> None:
    """With its time, which says what attempt saved it; without Drive's marks of an upload."""
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    os.utime(target, ns=(written, written))
