"""Records what one attempt installs, and briefs stage_site/tasuki_installs.py with the record."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import shlex
import shutil
import sys

from ..context import JobContext
from ..protocol.plan import Stage
from ..protocol.reasons import Json, Reason
from ..state.root import OwnedRoot
from .image import image_versions
from .installed import installed_versions
from .record import Differences, describe, read_record, write_record

# Edits, and commands that name a temporary file, leave entries that are never used again.
MOST_COMMANDS = 100


class PackagePins:
    def __init__(
        self, context: JobContext, root: OwnedRoot, stage: Stage, attempt: str, is_forced: bool
    ) -> None:
        self._context = context
        self._root = root
        self._stage = stage
        self._attempt = attempt
        # A machine that outlives the run keeps its packages, and they are its owner's to change.
        self._is_on = context.store.is_shared and not stage.hf
        self._journal = context.paths.per_vm_markers / ".installs.jsonl"
        self._read_to = 0
        self._told: set[str] = set()
        self._before = installed_versions() if self._is_on and stage.per_vm else {}
        stored = read_record(context)["stages"].get(stage.id) if self._is_on else None
        # Forcing chooses anew, but only once in a Start.
        self._is_unsaved = bool(stored and is_forced and stored.get("start") != context.plan.start)
        self._entry: Json = {"start": context.plan.start, "commands": {}, "left": {}}
        if stored and not self._is_unsaved:
            self._entry = stored

    def added_to(self, variables: dict[str, str]) -> dict[str, str]:
        variables.pop("TASUKI_PACKAGES", None)
        if not self._is_on:
            return variables
        job_dir, path = self._context.paths.job_dir, variables.get("PATH", os.defpath)
        brief, wrapper, folder = (job_dir / n for n in ("packages.json", "uv", "tasuki-installers"))
        link = folder / "uv"
        self._journal.touch()
        self._read_to = self._journal.stat().st_size
        if not folder.exists():
            program = job_dir / "stage_site/tasuki_installs.py"
            line = shlex.join([sys.executable, "-EsS", str(program)])
            wrapper.write_text(f'#!/bin/sh\nexec {line} "$@"\n')
            wrapper.chmod(0o755)
            folder.mkdir()
        # Only while there is a real one, since scripts test for it.
        if shutil.which("uv", path=path) and not link.exists():
            link.symlink_to(wrapper)
        places = {"journal": str(self._journal), "wrapper": str(wrapper), "link": str(link)}
        facts = {"attempt": self._attempt, "commands": self._entry["commands"]}
        brief.write_text(json.dumps(places | facts))
        return variables | {"TASUKI_PACKAGES": str(brief), "PATH": f"{folder}{os.pathsep}{path}"}

    def look(self) -> None:
        """As the stage runs, since a notebook installs and then trains until the machine dies."""
        if not self._is_on:
            return
        with self._journal.open("rb") as journal:
            journal.seek(self._read_to)
            *lines, rest = journal.read().split(b"\n")
            self._read_to = journal.tell() - len(rest)
        for line in lines:
            with contextlib.suppress(ValueError):
                self._take(json.loads(line))
        if self._is_unsaved:
            record, ids = read_record(self._context), {s.id for s in self._context.plan.stages}
            stages = {name: entry for name, entry in record["stages"].items() if name in ids}
            stages[self._stage.id] = self._entry
            write_record(self._context, self._root, record | {"stages": stages})
            self._is_unsaved = False

    def finish(self, is_done: bool) -> None:
        with contextlib.suppress(OSError):
            self.look()
            if self._is_on and is_done and self._stage.per_vm:
                self._compare_what_it_left()
                self.look()

    def _take(self, install: Json) -> None:
        if install["attempt"] != self._attempt:
            return
        self._tell(install["differences"])
        commands = self._entry["commands"]
        if install["key"] not in commands:
            newest = [*commands.items(), (install["key"], install["versions"])][-MOST_COMMANDS:]
            self._entry["commands"], self._is_unsaved = dict(newest), True

    def _compare_what_it_left(self) -> None:
        """This sees any installer, and not only those that can be given versions."""
        stages, before, now = self._context.plan.stages, self._before, installed_versions()
        so_far = [s.fingerprint for s in stages[: stages.index(self._stage) + 1] if s.per_vm]
        set_up = hashlib.sha256(json.dumps(so_far, sort_keys=True).encode()).hexdigest()[:16]
        changed = _between(before, now)
        if self._entry.get("set_up") == set_up:
            differences = _between(before | self._entry["left"], now)
            self._tell({name: pair for name, pair in differences.items() if name in changed})
        # After a retry on one machine, part of what it installs was there already.
        elif names := changed | _between(image_versions(self._context.paths), now):
            self._entry |= {"set_up": set_up, "left": {name: now.get(name, "") for name in names}}
            self._is_unsaved = True

    def _tell(self, differences: Differences) -> None:
        if news := {name: pair for name, pair in differences.items() if name not in self._told}:
            self._told.update(news)
            self._context.events.warn(Reason("packages_differ", self._stage.id, describe(news)))


def _between(old: dict[str, str], new: dict[str, str]) -> Differences:
    pairs = {name: [old.get(name, ""), new.get(name, "")] for name in old.keys() | new.keys()}
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
