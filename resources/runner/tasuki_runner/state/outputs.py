"""Works out which files an attempt produced, for its marker."""

from __future__ import annotations

from pathlib import Path

from .. import processes
from ..files import Stamp, describe, scan, stamp
from ..paths import Paths
from ..protocol.plan import Stage
from ..protocol.reasons import Json, Reason
from .checkpoints import is_in_checkpoint
from .markers import Markers
from .pipeline_files import PipelineFiles


def missing_output(root: Path, stage: Stage) -> str | None:
    return next((name for name in stage.outputs if not (root / name).exists()), None)


class OutputTracker:
    """Make one before the attempt starts, and ask it afterwards."""

    def __init__(
        self, paths: Paths, stage: Stage, markers: Markers, pipeline_files: PipelineFiles
    ) -> None:
        self._root = paths.root
        self._stage = stage
        self._markers = markers
        self._pipeline_files = pipeline_files
        self._previous = markers.last_done(stage)
        own = {marker.order for marker in markers.history(stage)}
        others = (marker for marker in markers.everything() if marker.order not in own)
        self._of_others = {name for marker in others for name in marker.files}
        self._others_before = {name: stamp(self._root / name) for name in self._of_others}
        self._before = self._scan()
        unfinished = [m.data["started_at"] for m in markers.since_last_done(stage) if m.data]
        self._first_attempt_at = min(unfinished, default=None)

    def touched(self) -> list[str]:
        """Other stages' files that this attempt rewrote or removed."""
        before = self._others_before.items()
        return sorted(name for name, seen in before if stamp(self._root / name) != seen)

    def missing_output(self) -> Reason | None:
        name = missing_output(self._root, self._stage)
        return Reason("output_missing", name) if name else None

    def damage_left(self, damage: list[str]) -> Reason | None:
        """A script that skips files it finds would otherwise bless a damaged one."""
        now = self._scan()
        known = self._previous.files if self._previous else {}
        made_new_names = any(name not in known and name not in self._before for name in now)
        for name in damage:
            if name not in now:
                if not made_new_names:
                    return Reason("damage_remains", name)
            elif now[name] == self._before.get(name) and self._describe(name) != known.get(name):
                return Reason("damage_remains", name)
        return None

    def files(self) -> dict[str, Json]:
        now = self._scan()
        if self._stage.outputs:
            untouched = {name for name in now if self._before.get(name) == now[name]}
            names = now.keys() - filter(self._pipeline_files.is_as_unpacked, untouched)
        else:
            # The attempt's processes have ended, so what is still open is a bystander's.
            busy, root = processes.files_being_written(), self._root.resolve()
            names = {n for n in now if self._was_written(n, now[n]) and root / n not in busy}
        return {name: self._describe(name) for name in sorted(names)}

    def _scan(self) -> dict[str, Stamp]:
        found = {} if self._stage.per_vm else scan(self._root, self._stage.outputs or ["."])
        return {name: seen for name, seen in found.items() if not self._is_checkpoint(name)}

    def _describe(self, name: str) -> Json:
        return describe(self._root / name)

    def _is_checkpoint(self, name: str) -> bool:
        """People delete old checkpoints to make room, and that is no damage."""
        folder = self._stage.checkpoints
        return bool(folder) and is_in_checkpoint(self._root / name, self._root / folder)

    def _was_written(self, name: str, seen: Stamp) -> bool:
        if self._before.get(name) != seen or (self._previous and name in self._previous.files):
            return True
        if self._first_attempt_at is None or seen[1] / 1e9 < self._first_attempt_at:
            return False
        return name not in self._of_others and not self._pipeline_files.is_as_unpacked(name)
