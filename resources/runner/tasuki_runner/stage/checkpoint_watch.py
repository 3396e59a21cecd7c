"""Seals a script's own checkpoints as they settle, guards them, and tells the app of each."""

from __future__ import annotations

import errno
import os
import time
from pathlib import Path

from .. import machine
from ..context import JobContext
from ..protocol.events import Progress
from ..protocol.plan import Stage
from ..protocol.reasons import Reason
from ..retrying import patiently
from ..state.checkpoint_names import Series
from ..state.checkpoints import Checkpoints
from ..state.root import OwnedRoot
from ..state.trainings import Save
from ..store.pruning import delete_folder, delete_save

# The next copy waits this many times as long as the last one took.
COPY_STRETCH = 20


class CheckpointWatch:
    def __init__(
        self, context: JobContext, root: OwnedRoot, stage: Stage, checkpoints: Checkpoints
    ) -> None:
        self._context = context
        self._root = root
        self._stage = stage
        self._checkpoints = checkpoints
        self._announced: tuple[Series, int] | None = None
        self._next_copy_at = 0.0
        self._has_warned = False

    def begin(self, checkpoint: Path | None) -> None:
        """With what the attempt resumes, whose first overwriting must find a copy there."""
        checkpoints, stage, uploads = self._checkpoints, self._stage, self._root.uploads
        copies = self._tidy_copies()
        if checkpoint is None:
            return
        rank, number = checkpoints.rank_of(checkpoint), checkpoints.number_of(checkpoint)
        self._announced = rank.series, number
        if not rank.is_in_place:
            uploads.found(checkpoints.paths_in(checkpoint), stage.id, number)
        elif same := next((c for c in copies if checkpoints.is_same(checkpoint, c.seal)), None):
            uploads.found(same.files(), stage.id, number)
        elif copy := self._copy(checkpoint):
            uploads.expect(copy.files(), stage.id, number)

    def seal(self, has_ended: bool) -> list[Path]:
        """Returns those that have been finished since the last call."""
        in_place = has_ended or time.monotonic() >= self._next_copy_at
        return patiently(lambda: self._checkpoints.seal_settled(0 if has_ended else 1, in_place))

    def announce(self, checkpoint: Path, has_ended: bool, has_adapter: bool) -> None:
        """An adapter announces its own saves, with steps that only a Trainer's names share."""
        checkpoints, stage, uploads = self._checkpoints, self._stage, self._root.uploads
        rank, number = checkpoints.rank_of(checkpoint), checkpoints.number_of(checkpoint)
        files = checkpoints.paths_in(checkpoint)
        if rank.is_in_place and not has_ended:
            # The file itself is safe only until the script's next save.
            copy = self._copy(checkpoint)
            files = copy.files() if copy else []
        if rank.series != Series.TRAINER:
            newest = map(checkpoints.rank_of, checkpoints.all()[-1:])
            if has_adapter or not any(other.is_in_place == rank.is_in_place for other in newest):
                return
            series, before = self._announced or (rank.series, number)
            if series != rank.series or number < before:
                uploads.take_back_checkpoints_of(stage.id)
        self._announced = rank.series, number
        name = checkpoint.name if rank.is_in_place else None
        self._context.events.emit(Progress(stage.id, number, name))
        if files:
            uploads.expect(files, stage.id, number)

    def drop_copies_when_results_are_safe(self) -> None:
        if self._checkpoints.copies.all():
            self._root.pruner.drop_with_results(self._stage.id, self._checkpoints.copies.folder)

    def _tidy_copies(self) -> list[Save]:
        """Returns the whole ones."""
        folder, pruner = self._checkpoints.copies.folder, self._root.pruner
        pruner.forget(folder)
        whole: list[Save] = []
        for copy in self._checkpoints.copies.all():
            delete_save(copy) if copy.flaw(hashes=not whole) else whole.append(copy)
        for left in set(filter(Path.is_dir, folder.glob("*"))) - {copy.folder for copy in whole}:
            delete_folder(left)
        for copy in reversed(whole):
            pruner.add(copy)
        return whole

    def _copy(self, checkpoint: Path) -> Save | None:
        context, began = self._context, time.monotonic()
        seal, files = self._checkpoints.as_sealed(checkpoint)
        try:
            self._root.require_writable()
            room = context.store.room(context.paths.root, machine.disk_room(context.paths))
            # The script's own next save comes first.
            if room is not None and room < 2 * sum(seen[0] for seen in files.values()):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            copy = self._checkpoints.copies.make(seal, files)
        except FileNotFoundError:
            return None
        except OSError as error:
            if not self._has_warned:
                self._has_warned = True
                why = error.strerror or error
                context.events.warn(Reason("copy_failed", self._stage.id, checkpoint.name, why))
            return None
        self._next_copy_at = began + (time.monotonic() - began) * COPY_STRETCH
        if copy:
            self._root.pruner.add(copy)
        return copy
