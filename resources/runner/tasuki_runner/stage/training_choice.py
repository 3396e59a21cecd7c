"""Carries out what the planner says about a stage's trainings, before an attempt."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from ..context import JobContext
from ..files import write_json
from ..protocol.plan import Stage
from ..protocol.reasons import Json, Reason
from ..state.markers import Marker
from ..state.planner import Planner
from ..state.trainings import Save, Trainings
from ..store.pruning import delete_folder, delete_save


class TrainingChoice:
    def __init__(
        self, context: JobContext, planner: Planner, stage: Stage, last: Marker | None, origin: Json
    ) -> None:
        """`origin` is what a seal would say now of what made it."""
        self._context = context
        self._planner = planner
        self._stage = stage
        self._last = last
        self._origin = origin
        self._trainings = Trainings(context.paths, stage)

    def settle(self) -> list[list[Save]]:
        """Each training that the attempt may take up, oldest first, with its newest save first."""
        kept, has_moved = [], False
        for training in self._trainings.folders():
            saves = self._trainings.saves(training)
            if saves and not self._keeps(saves[0]):
                self._set_aside(training, saves)
                has_moved = True
            elif intact := self._intact(training, saves):
                kept.append([self._accepted(save) for save in intact])
        if has_moved:
            self._context.events.warn(Reason("checkpoints_set_aside", self._stage.id))
        return sorted(kept, key=lambda saves: saves[0].seal["sealed_at"])

    def _keeps(self, save: Save) -> bool:
        is_back = save.is_disowned_by(self._last) and not self._context.plan.resume
        return not is_back and self._planner.keeps_training(self._stage, save)

    def _set_aside(self, training: Path, saves: list[Save]) -> None:
        """With the script's own checkpoints, which it might otherwise resume by itself."""
        paths, why = self._context.paths, Reason("aside_fresh_start", self._stage.id)
        for name in sorted({name for save in saves for name in save.seal["scripts_saves"]}):
            if (paths.root / name).exists():
                paths.set_aside(paths.root / name, why)
        paths.set_aside(training, why)

    def _intact(self, training: Path, saves: list[Save]) -> list[Save]:
        """What is torn or has no seal is ours, and of no use to anyone."""
        intact: list[Save] = []
        for save in saves:
            is_stale = save.is_disowned_by(self._last) and not self._context.plan.resume
            # Drive can also bring back one of other settings, beside the saves that replaced it.
            is_stale = is_stale or not self._planner.keeps_training(self._stage, save)
            # Opening cold files is slow, so those behind one of ours go by their sizes.
            flaw = save.flaw(hashes=all(other.is_scripts for other in intact))
            if flaw and not intact and not save.is_scripts:
                self._context.events.warn(Reason("save_torn", self._stage.id, save.step, flaw))
            delete_save(save) if flaw or is_stale else intact.append(save)
        for folder in {p for p in training.iterdir() if p.is_dir()} - {s.folder for s in intact}:
            delete_folder(folder)
        return intact

    def _accepted(self, save: Save) -> Save:
        """One that a person chose to continue gets today's settings, which may train on."""
        if not self._context.plan.resume or self._planner.is_up_to_date(self._stage, save):
            return save
        seal = save.seal | self._origin | {"finished": False}
        write_json(save.seal_path, seal)
        return replace(save, seal=seal)
