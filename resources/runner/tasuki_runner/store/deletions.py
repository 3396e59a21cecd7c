"""Carries out a script's deletions of its checkpoints, once something newer is safe.

A store that uploads late applies a deletion at once, so a script that saves and then deletes the
one before would leave it with neither. stage_site/tasuki_deleting.py therefore only notes what the
script deletes. The checkpoint stays where it is, and after a drop it is resumed like any other.
"""

from __future__ import annotations

import contextlib
import json
import os
import shlex
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from .. import processes
from ..files import Stamp, scan, stamp
from ..paths import Paths
from ..protocol.events import EventLog, Noticed
from ..protocol.plan import Stage
from ..protocol.reasons import Reason
from ..state.checkpoint_names import NAME, NUMBERED
from .base import Store
from .uploads import UploadTracker

# Where uploads are slower than saves, holding more would only put them further behind.
MOST_HELD = 3
# For a store that does not say what has arrived. The longest delay that users report.
PRESUMED_SECONDS: float = 1800
# At the job's end, uploads are waited for until so little is sent in so long.
IDLE_SECONDS: float = 10
IDLE_BYTES = 1_000_000

RM = """#!/bin/bash
if [[ $* == *[0-9]* || $PWD == *checkpoint-* ]]; then exec {python} -IS {helper} "$@"; fi
PATH=${{PATH//{own}:/}} exec rm "$@"
"""


def while_uploading(
    store: Store,
    uploads: UploadTracker,
    has_more: Callable[[], bool],
    delete: Callable[[], None],
    is_stopping: Callable[[], object],
) -> None:
    """For before the flush, which would wait for the same uploads, and then unmounts."""
    since, sent = time.monotonic(), store.bytes_sent()
    with contextlib.suppress(OSError):
        while has_more() and store.is_durable():
            uploads.look()
            delete()
            if (total := store.bytes_sent()) - sent > IDLE_BYTES:
                since, sent = time.monotonic(), total
            is_idle = time.monotonic() - since > IDLE_SECONDS
            if is_idle or is_stopping() or not uploads.is_waiting():
                break
            time.sleep(0.2)


class HeldDeletions:
    def __init__(
        self, paths: Paths, store: Store, events: EventLog, uploads: UploadTracker
    ) -> None:
        self._paths = paths
        self._store = store
        self._events = events
        self._uploads = uploads
        self._stages: dict[str, Stage] = {}

    def begin(self, stage: Stage, environment: dict[str, str]) -> dict[str, str]:
        """Returns the variables that make the stage's processes leave their deletions to this."""
        if not (stage.checkpoints and self._store.uploads_late):
            return {}
        self._stages[stage.id] = stage
        self._uploads.forget_results_of(stage.id)
        self._notes(stage).mkdir(parents=True, exist_ok=True)
        rm = self._paths.job_dir / "deleting/rm"
        rm.parent.mkdir(exist_ok=True)
        helper = self._paths.job_dir / "stage_site/tasuki_deleting.py"
        words = {"python": sys.executable, "helper": helper, "own": rm.parent}
        rm.write_text(RM.format(**{key: shlex.quote(str(word)) for key, word in words.items()}))
        rm.chmod(0o755)
        search = f"{rm.parent}:{environment.get('PATH', os.defpath)}"
        notes = str(self._notes(stage))
        return {"TASUKI_DELETIONS": notes, "TASUKI_NUMBERED": NUMBERED, "PATH": search}

    def settle(self, stage: Stage) -> None:
        """Not while a later stage runs, which may be reading the folder."""
        held = self._held(stage)
        if not held:
            return
        known = self._uploads.checkpoints.of(stage.id)
        safe = self._uploads.checkpoints.newest_safe(stage.id)
        aged = time.monotonic() - PRESUMED_SECONDS
        old = (s for s, k in known.items() if k.state == "unconfirmed" and k.since < aged)
        presumed = max((step for step in old if known[step].is_whole()), default=-1)
        is_done = self._uploads.has_results_of(stage.id)
        # The parts of one checkpoint have the same step.
        waiting: set[object] = set()
        for step, note in held:
            is_replaced = is_done or step < safe or (step < presumed and step != safe)
            is_on_its_way = step not in known or known[int(step)].is_behind
            waiting |= set() if is_replaced else {step if step in known else note}
            if is_replaced:
                self._delete(stage, note, empties=True)
            elif is_on_its_way and len(waiting) > MOST_HELD and step < max(known, default=-1):
                self._delete(stage, note, empties=False)

    def finish(self, is_stopping: Callable[[], object]) -> None:
        def has_more() -> bool:
            return any(map(self._held, self._stages.values()))

        def settle_all() -> None:
            for stage in self._stages.values():
                self.settle(stage)

        while_uploading(self._store, self._uploads, has_more, settle_all, is_stopping)
        for stage in self._stages.values():
            if names := ", ".join(note.name for _, note in self._held(stage)):
                self._events.emit(Noticed(Reason("checkpoints_kept", stage.id, names)))

    def pending(self, stage: Stage) -> list[Path]:
        paths = {self._paths.root / stage.checkpoints / n.name: n for _, n in self._held(stage)}
        return [path for path, note in paths.items() if not _is_written_again(path, note)]

    def _notes(self, stage: Stage) -> Path:
        return self._paths.job_dir / "deletions" / stage.id

    def _held(self, stage: Stage) -> list[tuple[float, Path]]:
        return sorted((self._step_of(stage, n.name), n) for n in self._notes(stage).glob("*"))

    def _step_of(self, stage: Stage, name: str) -> float:
        """One that was never announced lies between those that were, by its time."""
        if match := NAME.fullmatch(name):
            return int(match[1])
        path, before = self._paths.root / stage.checkpoints / name, -1
        known = sorted(self._uploads.checkpoints.of(stage.id).items())
        for step, checkpoint in known:
            if any(file.is_relative_to(path) for file in checkpoint.sizes):
                return step
        written = max((seen[1] for seen in scan(path, ["."]).values()), default=0)
        for step, checkpoint in known:
            before = step if checkpoint.written < written else before
        return before + 0.5

    def _delete(self, stage: Stage, note: Path, empties: bool) -> None:
        checkpoint = self._paths.root / stage.checkpoints / note.name
        # The script may add to the note meanwhile, or take it back.
        with contextlib.suppress(FileNotFoundError):
            text = note.read_text()
            in_use = processes.files_in_use() if empties else set()
            for name, seen in _entries(text):
                path = checkpoint / name
                if seen:
                    _remove(path, (seen[0], seen[1]), empties and path.resolve() not in in_use)
                else:
                    with contextlib.suppress(OSError):
                        path.rmdir()
            if note.read_text() == text:
                note.unlink()


def _entries(note: str) -> list[list[Any]]:
    return [json.loads(line) for line in note.splitlines(True) if line.endswith("\n")]


def _is_written_again(path: Path, note: Path) -> bool:
    """A single file, which the script's open() brings back unseen."""
    seen = stamp(path)
    return bool(seen and not any(_is_same(seen, was) for _, was in _entries(note.read_text())))


def _is_same(seen: Stamp, deleted: Sequence[int]) -> bool:
    """Drive may round a file's time as it uploads it."""
    return seen[0] == deleted[0] and seen[1] <= deleted[1] + 10**9


def _remove(path: Path, deleted: Stamp, empties: bool) -> None:
    """Emptied first, a file takes no room in Drive's Trash. One written since is not touched."""
    seen = stamp(path)
    if seen is None or not _is_same(seen, deleted):
        return
    if empties and not path.is_symlink() and path.stat().st_nlink == 1:
        with contextlib.suppress(OSError):
            os.truncate(path, 0)
    path.unlink()
