"""What a drop or damage left of a stage's earlier work, that would make its script skip wrongly.

A script may test for its own flag file, for its folder, or for each file by name. Drive can keep
the flag and lose the data, and shows a file that it never finished uploading as empty.
"""

from __future__ import annotations

import os
from collections.abc import Collection
from pathlib import PurePosixPath

from ..files import Stamp, sampled_hash, stamp
from ..paths import Paths
from ..protocol.plan import Plan, Stage
from ..protocol.reasons import Json
from .file_kinds import LARGEST_FLAG, checkpoint_step, is_flag, is_side_file, may_be_empty
from .fingerprints import change_since
from .markers import Markers, of_unended_attempts
from .outputs import SeenWrites, stamps
from .resolver import StateResolver


def _are_small(files: dict[str, Stamp]) -> bool:
    return all(seen[0] <= LARGEST_FLAG for seen in files.values())


class Remnants:
    def __init__(
        self,
        paths: Paths,
        plan: Plan,
        stage: Stage,
        markers: Markers,
        resolver: StateResolver,
        after_drop: bool,
    ) -> None:
        self._root = paths.root
        # What was written on this machine is still in its cache, whole.
        self._machine_began = paths.per_vm_markers.parent.stat().st_mtime
        unfinished = [marker for marker in markers.since_last_done(stage) if marker.data]
        # Size and time of each file, when an unfinished attempt last looked.
        self._wrote: Json = {k: v for m in unfinished for k, v in m.data.get("wrote", {}).items()}
        # Format 1 kept no such list, and without one only a known drop is a reason for doubt.
        was_cut_off = any(marker.kind == "started" for marker in unfinished[-1:])
        self._has_doubts = all(marker.data["format"] > 1 for marker in unfinished) and bool(
            after_drop or was_cut_off or self._wrote
        )
        self._folders = {name for m in unfinished for name in m.data.get("folders", [])}
        self._has_unended = bool(of_unended_attempts(unfinished))
        self._may_be_partial = self._has_doubts and (after_drop or self._has_unended)
        previous = markers.last_done(stage)
        self._recorded = previous.files if previous else {}
        # The files of the last result that this attempt has to make again.
        self.damage: list[str] = []
        if previous and previous.data and not resolver.change(stage, previous):
            self.damage = resolver.damage(stage, previous)
            if unfinished:
                since = unfinished[0].data["started_at"]
                self.damage = [name for name in self.damage if not self._is_mended(name, since)]
        elif previous and previous.data and not change_since(previous.fingerprint, plan, stage):
            self.damage = [name for name in self._recorded if self._is_torn(name)]

    def from_damage(self, skipped_on: Collection[str] = ()) -> list[str]:
        """`skipped_on`: what the script looked for before it ended without writing."""
        present = stamps(self._root, self._recorded if self.damage else ())
        small = {name: seen[0] for name, seen in present.items() if seen[0] <= LARGEST_FLAG}
        flags = (name for name, size in small.items() if is_flag(name, size) or name in skipped_on)
        return sorted({*flags, *filter(self._is_torn, self.damage)})

    def from_drop(
        self, inherited: dict[str, Stamp], looked: Collection[str] = (), has_skipped: bool = False
    ) -> list[str]:
        """`has_skipped`: the script has just ended without writing, so any small file is a flag."""
        left = self._left(inherited)
        are_all_flags = has_skipped and _are_small(left)
        flags = [name for name in left if is_flag(name, left[name][0]) or are_all_flags]
        tested = self._newest_tested(left, looked) if has_skipped else []
        with_data = {PurePosixPath(name).parent for name, seen in left.items() if seen[0]}

        def had_data(name: str) -> bool:
            path = PurePosixPath(name)
            if name in self._wrote:
                return bool(self._wrote[name][0])
            return bool(path.suffix) or path.parent in with_data or name in looked

        torn = [
            n for n, seen in left.items() if not seen[0] and not may_be_empty(n) and had_data(n)
        ]
        # A flag may have been written by an attempt that took a torn file for a whole one.
        unproven = (flag for flag in flags if torn or not self._is_vouched_for(flag))
        return sorted({*torn, *tested, *unproven})

    def folder_skipped_on(self, inherited: dict[str, Stamp], seen: SeenWrites) -> list[str]:
        """A cut-off attempt's own folder, of which the script asked only whether it is there."""
        left = self._left(inherited)
        if not (self._has_doubts and self._has_unended) or left.keys() & seen.looked:
            return []
        tested = (self._folders & seen.looked) - seen.folders - seen.listed
        innermost_first = sorted(tested, key=lambda name: (-len(name), name))
        return [name for name in innermost_first if self._holds_only(name, left)][:1]

    def unchecked(self, inherited: dict[str, Stamp], looked: Collection[str]) -> str | None:
        """For a script that wrote nothing: a file that is lost, or one that it took unseen."""
        left = self._left(inherited)
        if not left or not self._may_be_partial:
            return None
        return self._lost() or (None if any(name in looked for name in left) else min(left))

    def damage_left(self, written: dict[str, Stamp]) -> str | None:
        """A script that skips files it finds would otherwise bless a damaged one."""
        # It may name its results anew at each run, by the date for instance.
        has_new_names = any(
            name not in self._recorded and not is_side_file(name) and not is_flag(name, seen[0])
            for name, seen in written.items()
        )
        for name in self.damage:
            seen = stamp(self._root / name)
            if seen is None:
                if not has_new_names:
                    return name
            elif name not in written and not self._is_as_recorded(name, seen):
                return name
        return None

    def _left(self, inherited: dict[str, Stamp]) -> dict[str, Stamp]:
        return {
            name: seen
            for name, seen in inherited.items()
            if self._has_doubts
            and seen[1] / 1e9 < self._machine_began
            and not is_side_file(name)
            and checkpoint_step(name) is None
        }

    def _newest_tested(self, left: dict[str, Stamp], looked: Collection[str]) -> list[str]:
        """A config.json comes first in a download, and says nothing of its end.

        One file is enough to make a script work, and costs little if each is a result of its own.
        """
        tested = {name: seen for name, seen in left.items() if name in looked}
        # An empty file that is not torn has no use but as a flag.
        claims_an_end = any(is_flag(name, size) or not size for name, (size, _) in tested.items())
        if _are_small(tested) and (self._lost() or (self._may_be_partial and not claims_an_end)):
            return sorted(tested, key=lambda name: tested[name][1])[-1:]
        return []

    def _lost(self) -> str | None:
        """A file that was written and is gone, unless it became `x`, as `x.part` and `x.gz` do."""
        for name, (size, _) in sorted(self._wrote.items()):
            path = self._root / name
            if size and not stamp(path) and not stamp(path.with_suffix("")):
                return name
        return None

    def _holds_only(self, folder: str, left: dict[str, Stamp]) -> bool:
        """Stops at the first other file, since the folder may be a person's, and large."""
        top = self._root / folder
        names = (
            os.path.normpath(os.path.join(folder, os.path.relpath(place, top), name))
            for place, _, files in os.walk(top)
            for name in files
        )
        return top.is_dir() and all(name in left or is_side_file(name) for name in names)

    def _is_as_recorded(self, name: str, seen: Stamp) -> bool:
        entry = self._recorded[name]
        return seen[0] == entry["size"] and entry["hash"] in ("", sampled_hash(self._root / name))

    def _is_torn(self, name: str) -> bool:
        seen = stamp(self._root / name)
        return bool(seen and not seen[0] and self._recorded[name]["size"])

    def _is_mended(self, name: str, since: float) -> bool:
        seen = stamp(self._root / name)
        return bool(seen and seen[0] and seen[1] / 1e9 >= since)

    def _is_vouched_for(self, flag: str) -> bool:
        """All that had been written before it is there."""
        if flag not in self._wrote:
            return False
        for name, (size, written) in self._wrote.items():
            seen = stamp(self._root / name) if written <= self._wrote[flag][1] else (size, written)
            if seen is None or (seen[0] != size and not (seen[0] and seen[1] > written)):
                return False
        return True
