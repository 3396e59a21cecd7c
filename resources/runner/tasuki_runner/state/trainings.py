"""The saves of the trainings that adapters have found: .tasuki/trainings/STAGE/KEY/.

A save counts only with its seal, NAME.json, which lists its files and says what made it. The files
are in the folder NAME beside the seal, or in a checkpoint that the script saved itself.
"""

from __future__ import annotations

import time
from dataclasses import dataclass
from pathlib import Path

from ..files import describe, read_json, sampled_hash, scan, stamp, write_json
from ..paths import Paths
from ..protocol.plan import Stage
from ..protocol.reasons import Json, refuse_newer
from .markers import Marker

FORMAT = 1


@dataclass(frozen=True)
class Save:
    seal_path: Path
    seal: Json
    folder: Path

    @property
    def step(self) -> int:
        return int(self.seal["step"])

    @property
    def is_finished(self) -> bool:
        return bool(self.seal["finished"])

    @property
    def is_scripts(self) -> bool:
        return bool(self.seal["scripts_folder"])

    def files(self) -> list[Path]:
        return [self.seal_path, *(self.folder / name for name in self.seal["files"])]

    def flaw(self, hashes: bool) -> str | None:
        """The name of a file that is missing or differs."""
        for name, entry in self.seal["files"].items():
            seen = stamp(self.folder / name)
            if seen is None or seen[0] != entry["size"]:
                return str(name)
            if hashes and sampled_hash(self.folder / name) != entry["hash"]:
                return str(name)
        return None

    def is_disowned_by(self, last: Marker | None) -> bool:
        """A forced Start moved it aside. Drive can lose the move and keep the marker."""
        forced = last.data.get("forced") if last else None
        is_others = forced and self.seal["start"] != forced["start"]
        return bool(forced and is_others and self.seal["sealed_at"] < forced["at"])


class Trainings:
    def __init__(self, paths: Paths, stage: Stage) -> None:
        self._root = paths.root
        self.folder = paths.records / "trainings" / stage.id

    def folders(self) -> list[Path]:
        return (
            sorted(p for p in self.folder.iterdir() if p.is_dir()) if self.folder.is_dir() else []
        )

    def saves(self, training: Path) -> list[Save]:
        """Newest first."""
        found = []
        for path in training.glob("*.json"):
            if seal := read_json(path):
                refuse_newer(seal, FORMAT, path)
                found.append(self._save(path, seal))
        return sorted(found, key=lambda save: (save.step, save.seal["sealed_at"]), reverse=True)

    def seals(self) -> list[Json]:
        return [save.seal for training in self.folders() for save in self.saves(training)]

    def seal(self, key: str, folder: Path, is_scripts: bool, fields: Json) -> Save | None:
        """None if the script has deleted it already."""
        names = scan(folder, ["."])
        if not names:
            return None
        in_root = folder.relative_to(self._root) if folder.is_relative_to(self._root) else folder
        seal = {
            "format": FORMAT,
            **fields,
            "sealed_at": time.time(),
            "scripts_folder": str(in_root) if is_scripts else None,
            "files": {name: describe(folder / name) for name in names},
        }
        path = self.folder / key / f"{folder.name}.json"
        write_json(path, seal)
        return self._save(path, seal)

    def describe(self, last: Marker | None, hashes: bool) -> list[Json]:
        """For the app's planner, oldest first. One with no save to resume is at step 0."""
        trainings = filter(None, map(self.saves, self.folders()))
        in_order = sorted(trainings, key=lambda saves: saves[0].seal["sealed_at"])
        return [self._describe(saves, last, hashes) for saves in in_order]

    def _describe(self, saves: list[Save], last: Marker | None, hashes: bool) -> Json:
        usable = (save for save in saves if not (save.is_disowned_by(last) or save.flaw(hashes)))
        intact = own = next(usable, None)
        while own and own.is_scripts:
            own = next(usable, None)
        seal = saves[0].seal
        theirs = {name for save in saves for name in save.seal["scripts_saves"]}
        return {
            "name": seal["framework"],
            "path": str(saves[0].seal_path.parent.relative_to(self._root)),
            "step": intact.step if intact else 0,
            "unit": seal["unit"],
            "finished": bool(intact and intact.is_finished),
            "made_with": seal["fingerprint"],
            "built_on": seal["built_on"],
            "cells": seal["cells"],
            "returned": saves[0].is_disowned_by(last),
            "scripts_saves": sorted(name for name in theirs if (self._root / name).exists()),
            "scripts_folder": intact and intact.seal["scripts_folder"],
            # For when the stage's `checkpoints` are moved aside, and the training is not.
            "own_step": own.step if own else 0,
        }

    def _save(self, path: Path, seal: Json) -> Save:
        theirs = seal["scripts_folder"]
        return Save(path, seal, self._root / theirs if theirs else path.with_suffix(""))
