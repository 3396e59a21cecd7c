"""Deletes a training's old saves, once a newer one of ours is in the store.

A store that uploads late applies a deletion at once, so until then the old one is all there is.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from .. import processes
from ..files import scan
from ..state.trainings import Save
from . import deletions
from .base import Store
from .uploads import UploadTracker


def delete_folder(folder: Path) -> None:
    """Emptied first, a file takes no room in Drive's Trash."""
    in_use = processes.files_in_use()
    for name in scan(folder, ["."]):
        path = folder / name
        if path.resolve() not in in_use and not path.is_symlink() and path.stat().st_nlink == 1:
            with contextlib.suppress(OSError):
                os.truncate(path, 0)
    shutil.rmtree(folder, ignore_errors=True)


def delete_save(save: Save) -> None:
    """The script's own checkpoint is only forgotten."""
    save.seal_path.unlink(missing_ok=True)
    if not save.is_scripts:
        delete_folder(save.folder)


class SavePruner:
    def __init__(self, store: Store, uploads: UploadTracker) -> None:
        self._store = store
        self._uploads = uploads
        # By each training's folder, oldest first.
        self._saves: dict[Path, list[Save]] = {}
        self._safe: set[Path] = set()
        self._replaced_by_results: dict[Path, str] = {}

    def add(self, save: Save) -> None:
        saves = self._saves.setdefault(save.seal_path.parent, [])
        saves[:] = [*(other for other in saves if other.seal_path != save.seal_path), save]

    def forget(self, folder: Path) -> None:
        self._replaced_by_results.pop(folder, None)
        self._saves = {k: saves for k, saves in self._saves.items() if not k.is_relative_to(folder)}

    def drop_with_results(self, stage_id: str, folder: Path) -> None:
        self._replaced_by_results[folder] = stage_id

    def will_drop(self, folder: Path) -> bool:
        return folder in self._replaced_by_results

    def look(self) -> None:
        for folder, stage_id in list(self._replaced_by_results.items()):
            if not self._store.uploads_late or self._uploads.has_results_of(stage_id):
                self.forget(folder)
                delete_folder(folder)
        for saves in self._saves.values():
            for save in self._needless(saves) if len(saves) > 1 else ():
                delete_save(save)
                saves.remove(save)

    def finish(self, is_stopping: Callable[[], object]) -> None:
        deletions.while_uploading(
            self._store, self._uploads, self._has_more, self.look, is_stopping
        )

    def _has_more(self) -> bool:
        return bool(self._replaced_by_results) or any(len(s) > 1 for s in self._saves.values())

    def _needless(self, saves: list[Save]) -> list[Save]:
        ours = [save for save in saves if not save.is_scripts]
        safe = next(filter(self._is_safe, reversed(ours)), None)
        if safe and not self._store.uploads_late and not safe.is_finished:
            # A power cut can tear what a disk has only just been given.
            safe = ours[-2:][0]
        replaced = saves[: saves.index(safe)] if safe else []
        newer = [save for save in saves if save not in replaced and save is not safe]
        # Where uploads are slower than saves, the one furthest along and the newest stay.
        behind = [save for save in newer if not save.is_scripts and False in self._answers(save)]
        skipped = behind[1:-1] if len(behind) > deletions.MOST_HELD else []
        theirs = [save for save in newer if save.is_scripts]
        return replaced + skipped + theirs[: -deletions.MOST_HELD]

    def _is_safe(self, save: Save) -> bool:
        if save.seal_path not in self._safe:
            answers = self._answers(save)
            is_old = time.time() - save.seal["sealed_at"] > deletions.PRESUMED_SECONDS
            if False in answers or (None in answers and not is_old):
                return False
            self._safe.add(save.seal_path)
        return True

    def _answers(self, save: Save) -> set[bool | None]:
        """Whether each file is uploaded."""
        try:
            return set(map(self._store.is_uploaded, save.files()))
        except FileNotFoundError:
            return {False}
