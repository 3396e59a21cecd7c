"""Decides whether an archive may stand for a stage, and whether a stage's work may be archived.

A cache only saves time. Whatever goes wrong with one, the stage runs and the job goes on.
"""

from __future__ import annotations

import contextlib
import os
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from .. import machine
from ..context import JobContext
from ..packages.installed import installed_records
from ..paths import Paths
from ..protocol.events import Noticed
from ..protocol.plan import Plan, Stage
from ..protocol.reasons import JobEnd, Json, Reason
from ..stage.masking import SHORTEST_PART, masked
from ..state.fingerprints import change_since
from ..state.markers import Marker
from ..state.root import OwnedRoot
from . import archive, likeness
from .shelf import Entry, Shelf

# For one stage: as many as the GPUs that a run is likely to fall back on.
MOST_ARCHIVES = 3
STOP_CHECK_SECONDS = 0.1


class UnfitError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def drop_unused_archives(paths: Paths, plan: Plan) -> None:
    """Those of stages that are gone, or that no longer have a cache."""
    with contextlib.suppress(OSError):
        for name in set(os.listdir(paths.caches)) - {s.id for s in plan.stages if s.cache}:
            Shelf(paths, name).keep_only([])
            (paths.caches / name).rmdir()


class StageCache:
    def __init__(
        self,
        context: JobContext,
        root: OwnedRoot,
        stage: Stage,
        raise_if_stopped: Callable[[], None],
    ) -> None:
        self._context = context
        self._root = root
        self._stage = stage
        self._raise_if_stopped = raise_if_stopped
        self._checked_at = 0.0
        self._shelf = Shelf(context.paths, stage.id)
        self._machine = likeness.this_machine()
        self._tops = _outermost([context.paths.root / name for name in stage.cache])

    def unpack(self, is_forced: bool) -> Marker | None:
        """The stage's done marker, or None if it must run. Raises JobEnd for a Stop."""
        context, stage, began, timer = self._context, self._stage, time.time(), time.monotonic()
        try:
            entry = self._choose(is_forced)
            if entry:
                context.events.emit(Noticed(Reason("cache_unpacking", stage.id)))
                self._unpack(entry)
        except JobEnd:
            raise
        except Exception as error:
            self._raise_if_stopped()
            context.events.warn(self._explain(error, Reason("cache_unusable", stage.id, error)))
            return None
        if entry is None:
            return None
        fields = {
            "started_at": began,
            "seconds": time.monotonic() - timer,
            "fingerprint": entry.data["fingerprint"],
            "client": context.plan.client,
            "unpacked": True,
        }
        marker = self._root.add_marker(stage, os.urandom(6).hex(), "done", fields)
        context.events.emit(Noticed(Reason("cache_unpacked", stage.id)))
        return marker

    @contextlib.contextmanager
    def saving(self) -> Iterator[None]:
        """Around the stage's run, which raises unless it succeeds."""
        names: set[str] = set()
        with contextlib.suppress(OSError):
            names.update(name for name, _ in archive.walk(self._tops))
        packages = set(installed_records())
        yield
        stage_id = self._stage.id
        try:
            self._save(names, packages)
        except JobEnd:
            # The stage is done. If more is to run, the job meets the same end there.
            pass
        except Exception as error:
            self._context.events.warn(self._explain(error, Reason("cache_failed", stage_id, error)))

    def _choose(self, is_forced: bool) -> Entry | None:
        """Forcing builds anew, but only once in a Start."""
        entries = self._shelf.entries()
        like = (e for e in entries if likeness.can_run(self._machine, e.data["machine"]))
        entry = next(filter(self._is_current, like), None)
        if entries and not entry:
            self._context.events.emit(Noticed(Reason("cache_unlike", self._stage.id)))
        is_ruled_out = entry and is_forced and entry.data["start"] != self._context.plan.start
        return None if is_ruled_out else entry

    def _is_current(self, entry: Entry) -> bool:
        change = change_since(entry.data["fingerprint"], self._context.plan, self._stage)
        return change is None and entry.data["made_from"] == self._made_from()

    def _made_from(self) -> Json:
        """Besides its own settings: the set-up before it, and the results that it names."""
        stage, stages = self._stage, self._context.plan.stages
        earlier = [other for other in stages[: stages.index(stage)] if other.enabled]
        words = " ".join([stage.run, *stage.args, *stage.inputs])
        named = (s for s in earlier if not s.per_vm and any(name in words for name in s.outputs))
        results = self._root.markers.last_done
        return {
            # A build has its own path written all over it.
            "paths": [str(top) for top in self._tops],
            "set_up": {other.id: other.fingerprint for other in earlier if other.per_vm},
            "results": {s.id: marker.result for s in named if (marker := results(s))},
        }

    def _unpack(self, entry: Entry) -> None:
        unpacker = archive.Unpacker(self._tops)
        with self._local_file() as copy:
            if not entry.fetch(copy, self._watch):
                raise UnfitError(Reason("cache_damaged", self._stage.id))
            self._refuse_to_replace_newer_work(entry, copy)
            try:
                unpacker.unpack(copy, entry.data["removed"], self._watch)
                self._require_all([self._context.paths.root / n for n in self._stage.outputs])
            except BaseException:
                unpacker.undo()
                raise

    def _refuse_to_replace_newer_work(self, entry: Entry, copy: IO[bytes]) -> None:
        """In the root, and on a machine that outlives the run, a person may have edited it."""
        is_rented, root = self._context.store.is_shared, self._context.paths.root.resolve()
        lasting = [
            t for t in self._tops if t.exists() and (t.is_relative_to(root) or not is_rented)
        ]
        names = [*archive.names_in(copy, self._watch), *entry.data["removed"]] if lasting else []
        for path in (archive.place_of(name, self._tops) for name in names):
            is_at_stake = any(map(path.is_relative_to, lasting)) and path.is_file()
            if is_at_stake and path.lstat().st_mtime > entry.data["saved_at"]:
                raise UnfitError(Reason("cache_overtaken", self._stage.id, path))

    def _save(self, names_before: set[str], packages_before: set[Path]) -> None:
        context, stage, marker = self._context, self._stage, self._root.markers.latest(self._stage)
        assert marker is not None
        self._require_fit(marker, packages_before)
        context.events.emit(Noticed(Reason("cache_saving", stage.id)))
        with self._local_file() as packed:
            archive.pack(self._tops, packed, self._watch_for_secrets())
            data = {
                "fingerprint": marker.fingerprint,
                "made_from": self._made_from(),
                "machine": self._machine,
                "removed": sorted(names_before - {name for name, _ in archive.walk(self._tops)}),
                "start": context.plan.start,
                "saved_at": time.time(),
            }
            self._root.require_writable()
            others = [
                entry
                for entry in self._shelf.entries()
                if self._is_current(entry)
                and entry.data["machine"]["gpus"] != self._machine["gpus"]
            ][: MOST_ARCHIVES - 1]
            self._shelf.keep_only(others)
            self._require_room(packed.tell())
            try:
                self._shelf.add(packed, data, self._watch)
            except BaseException:
                self._shelf.keep_only(others)
                raise

    def _require_fit(self, marker: Marker, packages_before: set[Path]) -> None:
        paths, stage_id = self._context.paths, self._stage.id
        # A command of it failed, say. A new machine deserves its own try.
        if "doubt" in marker.data:
            raise UnfitError(Reason("cache_doubted", stage_id))
        self._require_all([])
        for top in self._tops:
            if any(own.resolve().is_relative_to(top) for own in (paths.records, paths.job_dir)):
                raise UnfitError(Reason("cache_too_wide", stage_id, top))
        for record in sorted(set(installed_records()) - packages_before):
            if not any(map(record.resolve().is_relative_to, self._tops)):
                raise UnfitError(Reason("cache_misses_package", stage_id, record.stem))

    def _require_all(self, more: list[Path]) -> None:
        declared = (self._context.paths.root / name for name in self._stage.cache)
        for path in (*declared, *more):
            if not path.exists():
                raise UnfitError(Reason("cache_path_missing", self._stage.id, path))

    def _require_room(self, size: int) -> None:
        """The store is for checkpoints first."""
        paths = self._context.paths
        room = self._context.store.room(paths.root, machine.disk_room(paths))
        if room is not None and size > room / 2:
            sizes = machine.gib(size), machine.gib(room)
            raise UnfitError(Reason("cache_no_room", self._stage.id, *sizes))

    def _local_file(self) -> IO[bytes]:
        return tempfile.TemporaryFile(dir=self._context.paths.job_dir)

    def _watch(self, _block: bytes) -> None:
        if time.monotonic() - self._checked_at > STOP_CHECK_SECONDS:
            self._checked_at = time.monotonic()
            self._raise_if_stopped()

    def _watch_for_secrets(self) -> archive.Watcher:
        """`git clone https://$TOKEN@…` leaves one in .git/config."""
        given = self._context.options.secrets.items()
        secrets = {name: value.encode() for name, value in given if len(value) >= SHORTEST_PART}
        longest, tail = max(map(len, secrets.values()), default=1), b""

        def watch(block: bytes) -> None:
            nonlocal tail
            self._watch(block)
            joined = tail + block
            tail = joined[-longest:]
            for name, value in secrets.items():
                if value in joined:
                    raise UnfitError(Reason("cache_holds_secret", self._stage.id, name))

        return watch

    def _explain(self, error: Exception, otherwise: Reason) -> Reason:
        if isinstance(error, UnfitError):
            return error.reason
        with contextlib.suppress(OSError):
            traceback.print_exc()
        secrets = self._context.options.secrets.values()
        args = [masked(arg, secrets)[:300] for arg in otherwise.args]
        return Reason.from_json(otherwise.to_json() | {"args": args})


def _outermost(paths: list[Path]) -> list[Path]:
    """A path that is itself a link is archived as one."""
    real = {Path(os.path.realpath(path.parent), path.name) for path in paths}
    return sorted(path for path in real if real.isdisjoint(path.parents))
