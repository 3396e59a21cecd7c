"""Works out which files an attempt produced, for its marker."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import json
import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from .. import processes
from ..files import BLOCK, BLOCKS, Stamp, sampled_hash, scan, sha256_of, stamp
from ..paths import Paths
from ..protocol.plan import Stage
from ..protocol.reasons import Json
from .checkpoint_names import NAME, Series
from .checkpoints import Checkpoints
from .file_kinds import checkpoint_step, checkpoints_folder, is_side_file, may_be_a_model
from .markers import Markers
from .pipeline_files import PipelineFiles

# Up to this, a result is read whole, so that a rerun can be seen to have made the same.
HASHED_WHOLE = 512 * 1024 * 1024


@dataclass
class SeenWrites:
    """Paths in the root or elsewhere in the store, named as a marker names them."""

    # Whether the stage's processes were traced, so that these are all.
    is_complete: bool = False
    made: set[str] = field(default_factory=set)
    # For writing, which need not have changed them.
    opened: set[str] = field(default_factory=set)
    folders: set[str] = field(default_factory=set)
    looked: set[str] = field(default_factory=set)
    listed: set[str] = field(default_factory=set)


def missing_output(root: Path, stage: Stage) -> str | None:
    return next((name for name in stage.outputs if not (root / name).exists()), None)


def stamps(root: Path, names: Iterable[str]) -> dict[str, Stamp]:
    """Of those that are files."""
    return {name: seen for name in names if (seen := stamp(root / name))}


def digest_of(files: dict[str, Json], touched: list[str]) -> str | None:
    """The same for the same result; None for a record that cannot show that."""
    wholes = {
        name: entry["hash"] if entry["size"] <= BLOCK * BLOCKS else entry.get("sha256")
        for name, entry in files.items()
    }
    if not wholes or not all(wholes.values()):
        return None
    removed = sorted(set(touched) - files.keys())
    return hashlib.sha256(json.dumps([wholes, removed], sort_keys=True).encode()).hexdigest()[:32]


class OutputTracker:
    """Make one before the attempt starts, and ask it afterwards."""

    def __init__(
        self,
        paths: Paths,
        stage: Stage,
        markers: Markers,
        pipeline_files: PipelineFiles,
        began: float,
        seen: SeenWrites | None = None,
    ) -> None:
        """`seen` is given where the attempt will be traced, and fills as it goes."""
        self._root = paths.root
        self._stage = stage
        self._checkpoints = Checkpoints(paths, stage)
        self._pipeline_files = pipeline_files
        self._began = began
        self._job_began = markers.read_at
        self._seen = seen or SeenWrites()
        # Listing all of a root on Drive is slow, and a trace makes it needless.
        self._lists_root = not (seen and stage.outputs)
        previous = markers.last_done(stage)
        self._previous = {*previous.files, *previous.side_files} if previous else set()
        own = {marker.order for marker in markers.history(stage)}
        others = [marker for marker in markers.everything() if marker.order not in own]
        of_others = {name for marker in others for name in marker.files}
        self._of_others = of_others.union(*(marker.side_files for marker in others))
        self._others_before = {name: stamp(self._root / name) for name in of_others}
        self._before = stamps(self._root, self._previous) | self._listed(self._lists_root)
        unfinished = [marker for marker in markers.since_last_done(stage) if marker.data]
        self._first_attempt_at = min((m.data["started_at"] for m in unfinished), default=None)
        self._earlier_folders = {name for m in unfinished for name in m.data.get("folders", [])}
        self._earlier_saves = {name for m in unfinished for name in m.data.get("saved_in", [])}
        self._last_checkpoint: dict[str, Stamp] = {}
        self._earlier_files = {name for m in unfinished for name in m.data.get("wrote", {})}

    def touched(self) -> list[str]:
        """Other stages' files that this attempt rewrote or removed."""
        before = self._others_before.items()
        return sorted(name for name, seen in before if stamp(self._root / name) != seen)

    def folders(self) -> list[str]:
        """Where this and the unfinished attempts before it have written, checkpoints aside."""
        seen = self._seen
        folders = {*seen.folders, *map(os.path.dirname, seen.made | seen.opened)} - {""}
        lasting = (f for f in folders if checkpoint_step(f"{f}/") is None)
        return sorted(self._earlier_folders.union(f for f in lasting if not is_side_file(f"{f}/")))

    def saved_in(self) -> list[str]:
        """Where they have saved checkpoints."""
        folders = map(checkpoints_folder, self._seen.made | self._seen.opened)
        made = map(checkpoints_folder, (f"{name}/" for name in self._seen.made))
        return sorted(self._earlier_saves.union(filter(None, (*folders, *made))))

    def traced(self, most: int) -> dict[str, Stamp]:
        """The results that the trace has shown so far, for this and the unfinished attempts.

        None of them if there are too many: a part would vouch for a flag that the whole does not.
        """
        names = self._seen.made | self._seen.opened | self._earlier_files
        wanted = [n for n in names if not is_side_file(n) and checkpoint_step(n) is None]
        found = stamps(self._root, wanted if len(wanted) <= most else []).items()
        return {n: s for n, s in found if n in self._earlier_files or self._was_written(n, s)}

    def written(self) -> dict[str, Stamp]:
        """By this attempt itself."""
        return {n: seen for n, seen in self._candidates.items() if self._was_written(n, seen)}

    def inherited(self, since: float | None = None) -> dict[str, Stamp]:
        """Left as the stage's unfinished attempts wrote them, by their times.

        `since` is for attempts whose markers are lost: of their files, it knows those looked for.
        """
        first, looked = self._first_attempt_at, self._seen.looked

        def is_from_then(name: str, written: float) -> bool:
            if first is not None and (written >= first or name in self._earlier_files):
                return True
            return name in looked and self._is_from_lost_attempts(written, since)

        return {
            name: seen
            for name, seen in self._candidates.items()
            if is_from_then(name, seen[1] / 1e9)
            and not self._was_written(name, seen)
            and name not in self._of_others
            and not self._pipeline_files.is_as_unpacked(name)
        }

    def unclaimed(self, since: float | None) -> dict[str, Stamp]:
        """What attempts with no marker may have left in the folders that it looked at."""
        if since is None:
            return {}
        folders = self._seen.looked | self._seen.listed
        names = (name for folder in folders for name in self._names_in(folder))
        return {
            name: seen
            for name, seen in stamps(self._root, set(names) - self._of_others).items()
            if self._is_from_lost_attempts(seen[1] / 1e9, since)
            and not self._pipeline_files.is_as_unpacked(name)
        }

    def record(self, since: float | None = None, deleted: Collection[Path] = ()) -> Json:
        """A done marker's `files`, which are verified, and its `side_files`, which are not.

        `deleted` are checkpoints that are there only until the script's deletion is carried out.
        """
        declared = self._declared()
        found = stamps(self._root, self._previous) | self.inherited(since) | self.written()
        # The attempt's processes have ended, so what is still open is a bystander's.
        busy, root = processes.files_being_written(), self._root.resolve()
        found = {name: seen for name, seen in found.items() if root / name not in busy}
        untouched = (n for n, seen in declared.items() if not self._was_written(n, seen))
        shipped = set(filter(self._pipeline_files.is_as_unpacked, untouched))
        found |= {name: seen for name, seen in declared.items() if name not in shipped}
        self._last_checkpoint = self._newest_checkpoint(found, deleted)
        found = {name: seen for name, seen in found.items() if not self._is_unlisted(name, deleted)}
        old = self._old_checkpoints(deleted)
        results = [name for name in self._results_among(found, declared) if name not in old]
        found |= {name: self._last_checkpoint[name] for name in results if name not in found}
        hashes_whole = sum(found[name][0] for name in results) <= HASHED_WHOLE
        return {
            "files": {name: self._describe(name, found[name], hashes_whole) for name in results},
            "side_files": {name: found[name][0] for name in sorted(found.keys() - set(results))},
        }

    def _results_among(self, found: dict[str, Stamp], declared: dict[str, Stamp]) -> list[str]:
        """People delete logs and old checkpoints to make room, and that is no damage."""
        names = [n for n in sorted(found) if n in self._stage.outputs or not is_side_file(n)]
        results = [name for name in names if name in declared or checkpoint_step(name) is None]
        if any(map(may_be_a_model, results)):
            return results
        last = (name for name in self._last_checkpoint if name in declared or not declared)
        return sorted({*results, *last})

    def _old_checkpoints(self, deleted: Collection[Path]) -> set[str]:
        """The files of those that are surely checkpoints, by other names than checkpoint-N."""
        checkpoints = self._checkpoints
        sure = (Series.EPOCH, Series.COUNT, Series.STEP)
        kept = (path for path in checkpoints.all() if path not in deleted)
        old = [path for path in kept if checkpoints.rank_of(path).series in sure][:-1]
        parts = (part for path in old for part in checkpoints.parts_of(path))
        declared = {self._root / name for name in self._stage.outputs}
        return set(scan(self._root, [str(part) for part in parts if part not in declared]))

    def _newest_checkpoint(
        self, found: dict[str, Stamp], deleted: Collection[Path]
    ) -> dict[str, Stamp]:
        # An attempt that resumed from the last one has not written it.
        own = [path for path in self._checkpoints.all() if path not in deleted][-1:]
        found = found | scan(self._root, [f"{self._stage.checkpoints}/{p.name}" for p in own])
        steps = {
            name: step
            for name in found
            if (step := checkpoint_step(name)) is not None
            and not is_side_file(name)
            and not any(map((self._root / name).is_relative_to, deleted))
        }
        newest = max(steps.values(), default=None)
        return {name: found[name] for name, step in steps.items() if step == newest}

    def digest(self, files: dict[str, Json], touched: list[str]) -> str | None:
        """Of what `record` gave, and of the last checkpoint, which a later stage may read."""
        more = {name: seen for name, seen in self._last_checkpoint.items() if name not in files}
        if not files or sum(seen[0] for seen in more.values()) > HASHED_WHOLE:
            return None
        described = {name: self._describe(name, seen, whole=True) for name, seen in more.items()}
        return digest_of(files | described, touched)

    def _describe(self, name: str, seen: Stamp, whole: bool) -> Json:
        """A file that cannot be read is known by its size alone."""
        entry: Json = {"size": seen[0], "hash": ""}
        with contextlib.suppress(OSError):
            entry["hash"] = sampled_hash(self._root / name)
            if whole and seen[0] > BLOCK * BLOCKS:
                entry["sha256"] = sha256_of(self._root / name)
        return entry

    def _declared(self) -> dict[str, Stamp]:
        return {} if self._stage.per_vm else scan(self._root, self._stage.outputs)

    def _listed(self, whole_root: bool) -> dict[str, Stamp]:
        lists = whole_root and not self._stage.per_vm
        return self._declared() | (scan(self._root, ["."]) if lists else {})

    @functools.cached_property
    def _candidates(self) -> dict[str, Stamp]:
        """Listed once, when first asked for: a stage may have written 100,000 files."""
        if self._stage.per_vm:
            return {}
        seen = self._seen
        # What was made may be a whole folder, by a rename.
        found = scan(self._root, seen.made) | self._listed(self._lists_root or not seen.is_complete)
        names = seen.opened | seen.looked | self._previous | self._earlier_files
        if self._first_attempt_at is not None:
            names.update(*map(self._names_in, {*self.folders(), *seen.looked}))
        return found | stamps(self._root, names)

    def _names_in(self, folder: str) -> list[str]:
        """Never the top of Drive, where a person's own files come and go."""
        with contextlib.suppress(OSError):
            if not folder.endswith("/MyDrive"):
                return [f"{folder}/{name}" for name in os.listdir(self._root / folder)]
        return []

    def _is_from_lost_attempts(self, written: float, since: float | None) -> bool:
        return since is not None and since <= written < self._job_began

    def _is_unlisted(self, name: str, deleted: Collection[Path]) -> bool:
        """In one of its own checkpoint-N, or in a checkpoint that the script has deleted."""
        path, folder = self._root / name, self._root / self._stage.checkpoints
        if not self._stage.checkpoints or not path.is_relative_to(folder):
            return False
        top, *inside = path.relative_to(folder).parts
        return bool(inside and NAME.fullmatch(top)) or folder / top in deleted

    def _was_written(self, name: str, seen: Stamp) -> bool:
        if name in self._before:
            return self._before[name] != seen
        if (self._lists_root and not name.startswith("/")) or seen[1] / 1e9 >= self._began:
            return True
        # Unpacking and copying keep files' old times.
        made = self._seen.made
        return name in made or any(str(folder) in made for folder in Path(name).parents)
