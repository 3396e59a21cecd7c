"""Tells a stage's checkpoints from the results, data and base models in the same folder."""

from __future__ import annotations

import functools
import math
import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from ..files import Stamp, covers, read_json, sampled_hash, scan, stamp
from ..paths import Paths
from ..protocol.plan import Stage
from .checkpoint_names import AUXILIARY, Rank, Series, family_of, rank_of
from .file_kinds import is_side_file, may_be_a_model
from .markers import Markers

# A plain number after one of these needs no second of its kind to be believed.
MODEL = re.compile(r"(model|net|weights|state|save)?[-_=.]?#(\.[\w#]+)*", re.IGNORECASE)
REPORT = re.compile(r".*\.(png|jpe?g|gif|svg|pdf|html|[ct]sv|wav|mp[34])", re.IGNORECASE)


@dataclass(frozen=True)
class Found:
    rank: Rank
    # The first is what a script is given.
    parts: tuple[Path, ...]


class CheckpointFinder:
    def __init__(self, paths: Paths, stage: Stage, sealed: Callable[[], Collection[str]]) -> None:
        """`sealed` gives the names that have counted before, whether or not they are there."""
        self.attempt_began = math.inf
        # Those of Series.PLAIN_FILE that the script has been seen to write twice.
        self.rewritten: set[str] = set()
        self._paths = paths
        self._stage = stage
        self._folder = paths.root / stage.checkpoints
        self._sealed = sealed
        # Asking Drive about each of a thousand files, every second, would be slow.
        self._own: set[str] = set()
        self._there_at_first: set[str] | None = None
        self._hashes: dict[tuple[Path, Stamp], str] = {}

    def candidates(self) -> dict[str, Rank]:
        """By their names alone."""
        if not self._stage.checkpoints or not self._folder.is_dir():
            return {}
        with os.scandir(self._folder) as entries:
            ranks = [(e.name, _rank_of(e.name, e.is_dir()), e.is_symlink()) for e in entries]
        return {
            name: rank
            for name, rank, is_link in ranks
            if rank and (rank.series == Series.TRAINER or not is_link)
        }

    def find(self, copied: Collection[str], trainers_first: bool) -> list[Found]:
        """Each series oldest first. `copied` are names whose last whole content is kept."""
        ranks = self.candidates()
        if self._there_at_first is None:
            self._there_at_first = {*ranks, *copied}
        trainers = {name: rank for name, rank in ranks.items() if rank.series == Series.TRAINER}
        found = [Found(rank, (self._folder / name,)) for name, rank in trainers.items()]
        if not (trainers and trainers_first):
            ranks = {name: Rank(Series.PLAIN_FILE) for name in copied} | ranks
            others = {name: rank for name, rank in ranks.items() if name not in trainers}
            parts = defaultdict(list)
            for name, rank in self._counted(others, copied).items():
                parts[rank].append(self._folder / name)
            found += [Found(rank, _main_first(paths)) for rank, paths in parts.items()]
        return sorted(found, key=lambda each: (each.rank.series, each.rank.order))

    def is_adopted(self, name: str) -> bool:
        """The stage has written none of its kind, so it may as well be a base model."""
        if self._is_own(name):
            return False
        kind = (other for other in self.candidates() if family_of(other) == family_of(name))
        return os.path.lexists(self._folder / name) and not any(map(self._is_own, kind))

    def _counted(self, ranks: dict[str, Rank], copied: Collection[str]) -> dict[str, Rank]:
        counted = self._believed(ranks, {*self._sealed(), *copied}) if ranks else {}
        # model_300.pt beside last.pt is a checkpoint too, and model.pt beside either is not.
        numbered = {name: rank for name, rank in counted.items() if not rank.is_in_place}
        if not all(rank.is_plain for rank in numbered.values()):
            numbered = {name: rank for name, rank in numbered.items() if not rank.is_plain}
        plain = {name for name, rank in ranks.items() if rank.series == Series.PLAIN_FILE}
        in_place = {name for name, rank in counted.items() if rank.is_in_place}
        if counted.keys() - plain:
            in_place -= plain.difference(copied)
        if in_place:
            in_place |= set(filter(AUXILIARY.search, plain))
        return numbered | dict.fromkeys(in_place, Rank(Series.IN_PLACE))

    def _believed(self, ranks: dict[str, Rank], sealed: set[str]) -> dict[str, Rank]:
        numbers = Counter(map(family_of, {*ranks, *sealed}))
        known = set(map(family_of, sealed))
        named = {Path(word.split("=")[-1]).name for word in self._stage.resume_args}

        def is_likely(name: str, rank: Rank) -> bool:
            if rank.series == Series.PLAIN_FILE:
                return name in named or name in sealed or name in self.rewritten
            family = family_of(name)
            return not rank.is_plain or numbers[family] > 1 or bool(MODEL.fullmatch(family))

        likely = {n: r for n, r in ranks.items() if is_likely(n, r) and self._may_count(n, r)}
        lost = (name for name in sealed & likely.keys() if likely[name].is_in_place)
        own = {family_of(name) for name in likely if self._is_own(name)}
        own |= {family_of(name) for name in lost if not os.path.lexists(self._folder / name)}
        if likely and not own and not self._markers.history(self._stage):
            # What the first attempt finds is adopted, and sealed, until the stage saves its own.
            known |= {family_of(n) for n, r in likely.items() if n in named or not r.is_plain}
        return {name: rank for name, rank in likely.items() if family_of(name) in (own or known)}

    def _may_count(self, name: str, rank: Rank) -> bool:
        # Of a folder with a plain number, it is also asked whether it holds a model.
        if name in self._own and (not rank.is_plain or "." in name):
            return True
        path, root = self._folder / name, self._paths.root
        if covers(self._stage.inputs, root, str(path)):
            return False
        files = scan(root, [str(path)])
        if any(self._is_anothers(file, seen) for file, seen in files.items()):
            return False
        if rank.is_plain and path.is_dir():
            return any(may_be_a_model(file) and not is_side_file(file) for file in files)
        return not files or not all(REPORT.fullmatch(file) or is_side_file(file) for file in files)

    def _is_own(self, name: str) -> bool:
        """Written since the stage first ran."""
        if name not in self._own:
            since = min(self._first_began, self.attempt_began)
            # Copying can keep a file's old time.
            is_new = self._there_at_first is not None and name not in self._there_at_first
            if any(is_new or s[1] / 1e9 >= since for s in scan(self._folder, [name]).values()):
                self._own |= {name} if self._may_count(name, Rank(Series.COUNT)) else set()
        return name in self._own

    def _is_anothers(self, name: str, seen: Stamp) -> bool:
        """As the pipeline brought it, or as another stage left it."""
        if name not in self._others:
            return False
        key = self._paths.root / name, seen
        if key not in self._hashes:
            self._hashes[key] = sampled_hash(key[0])
        return self._others[name] in ("", self._hashes[key])

    @functools.cached_property
    def _markers(self) -> Markers:
        return Markers(self._paths)

    @functools.cached_property
    def _first_began(self) -> float:
        history = self._markers.history(self._stage)
        return float(min((m.data["started_at"] for m in history if m.data), default=math.inf))

    @functools.cached_property
    def _others(self) -> dict[str, str]:
        """With each file's hash, where that is known."""
        markers = [m for m in self._markers.everything() if m.path.parent.name != self._stage.id]
        shipped = (read_json(self._paths.records / "shipment.json") or {}).get("files", {})
        hashes = {name: "" for marker in markers for name in marker.side_files}
        for files in (*(marker.files for marker in markers), shipped):
            hashes |= {name: entry["hash"] for name, entry in files.items()}
        return {name: known for name, known in hashes.items() if not is_side_file(name)}


_rank_of = functools.lru_cache(maxsize=10_000)(rank_of)


def _main_first(paths: list[Path]) -> tuple[Path, ...]:
    def key(path: Path) -> tuple[bool, str, int]:
        written = (stamp(path) or (0, 0))[1]
        return bool(AUXILIARY.search(path.name)), family_of(path.name), -written

    return tuple(sorted(paths, key=key) if paths[1:] else paths)
