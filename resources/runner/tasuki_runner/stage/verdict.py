"""Whether a stage whose process exited with 0 has really done its work."""

from __future__ import annotations

import contextlib
import os
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .. import processes
from ..context import JobContext
from ..files import Stamp, covers, scan
from ..notebook.command_text import LAUNCHES
from ..protocol.plan import Stage
from ..protocol.reasons import Reason
from ..state.file_kinds import LARGEST_FLAG, is_flag, is_side_file, may_be_empty
from ..state.outputs import missing_output
from .observations import FailedCommand, Observations
from .record import AttemptRecord

# Their failure is an answer, or that there was nothing to do.
QUESTIONS = re.compile(
    r"(\w+=\S+\s+)*(\[\[?|\(\(|(cmp|command|diff|[ef]?grep|kill|let|ln|ls|mkdir|nvidia-smi|pgrep"
    r"|pkill|read|rm|rmdir|test|type|unset|which)\b)"
)
SIGPIPE_STATUS = 141
# For a program's own helpers to notice that it has ended.
GRACE_SECONDS = 2


@dataclass(frozen=True)
class Doubt:
    reason: Reason
    # Otherwise the stage is done, with a warning.
    fails: bool


class BackgroundWatch:
    """Finds what a stage has left running, before that is ended."""

    def __init__(self, attempt: str) -> None:
        self.left: dict[int, list[str]] = {}
        self._attempt = attempt
        self._deadline = 0.0

    def is_waiting(self, group: int) -> bool:
        self._deadline = self._deadline or time.monotonic() + GRACE_SECONDS
        self.left = {}
        for pid in processes.of_attempt(self._attempt, group):
            with contextlib.suppress(OSError):
                line = Path(f"/proc/{pid}/cmdline").read_bytes().decode(errors="replace")
                self.left[pid] = re.split(r"[\0\s]+", line)
        return bool(self.scripts()) and time.monotonic() < self._deadline

    def scripts(self) -> dict[int, str]:
        named = ((pid, [w for w in words if w.endswith(".py")]) for pid, words in self.left.items())
        return {pid: words[0] for pid, words in named if words}


class StageVerdict:
    def __init__(
        self, context: JobContext, stage: Stage, record: AttemptRecord, background: BackgroundWatch
    ) -> None:
        self._context = context
        self._stage = stage
        self._record = record
        self._background = background
        self._written: dict[str, Stamp] = {}
        self._inherited: dict[str, Stamp] = {}
        self._is_listed = False
        # If the files cannot be listed, the marker says so; that is no reason to fail the stage.
        with contextlib.suppress(OSError):
            self._written = record.outputs.written()
            self._inherited = record.outputs.inherited(record.lost_since)
            self._is_listed = True
        self._has_written = not all(map(is_side_file, self._written))

    def remnants_it_trusted(self) -> list[str]:
        """Those that showed only when the script looked for them. They need another attempt."""
        record = self._record
        if not record.is_traced or not record.follows_a_drop:
            return []
        writes, has_skipped = record.seen.writes, self._has_skipped()
        looked = writes.looked
        found = record.remnants.folder_skipped_on(self._inherited, writes) if has_skipped else []
        found = found or record.remnants.from_drop(self._inherited, looked, has_skipped)
        if self._has_written:
            trusted = [name for name in found if name in looked]
            flags = [name for name, seen in self._written.items() if is_flag(name, seen[0])]
            return trusted and trusted + flags
        return sorted({*found, *record.remnants.from_damage(looked - set(record.remnants.damage))})

    def _has_skipped(self) -> bool:
        """It wrote no data: at most notes, and those apart from what it found."""
        written = {name: seen for name, seen in self._written.items() if not is_side_file(name)}
        found_in = set(map(os.path.dirname, self._inherited))
        return all(
            seen[0] <= LARGEST_FLAG and os.path.dirname(name) not in found_in
            for name, seen in written.items()
        )

    def doubts(self) -> list[Doubt]:
        stage, record, root = self._stage, self._record, self._context.paths.root
        has_written = self._has_written or not self._is_listed
        found = list(_doubts_of_processes(stage, record.seen, self._background, has_written))
        cut_short = (said for said in record.seen.warnings if said.code == "cell_ended_early")
        found += [Doubt(said, False) for said in (record.seen.left_on_vm, *cut_short) if said]
        if name := missing_output(root, stage):
            found.append(Doubt(Reason("output_missing", name), fails=True))
        elif self._is_listed and not stage.per_vm and not stage.hf:
            if name := record.remnants.damage_left(self._written):
                found.append(Doubt(Reason("damage_remains", name), fails=True))
            found += self._doubts_of_skipping()
            made = self._written | self._inherited
            found += _doubts_of_outputs(root, stage, made, record.is_edited)
            if not stage.outputs and all(map(is_side_file, made)):
                left = (name for name in record.outdated_files if (root / name).exists())
                if name := next(left, None):
                    found.append(Doubt(Reason("output_stale", stage.id, name), fails=False))
            found += self._doubts_of_record(made)
        return found

    def _doubts_of_skipping(self) -> Iterator[Doubt]:
        """Where no flag can be moved: setting its data aside might discard finished work."""
        record = self._record
        if record.seen.writes.is_complete and record.follows_a_drop and not self._has_written:
            left = self._inherited | record.outputs.unclaimed(record.lost_since)
            if name := record.remnants.unchecked(left, record.seen.writes.looked):
                yield Doubt(Reason("skipped_unchecked", name), fails=True)

    def _doubts_of_record(self, made: dict[str, Stamp]) -> Iterator[Doubt]:
        stage, seen = self._stage, self._record.seen
        if not self._context.store.uploads_late or stage.outputs:
            return
        if not seen.writes.is_complete:
            yield Doubt(Reason("writes_unobserved", stage.id), fails=False)
        elif seen.machine_folders and not seen.left_on_vm and all(map(is_side_file, made)):
            folder = min(seen.machine_folders, key=len)
            yield Doubt(Reason("wrote_only_to_vm", stage.id, folder), fails=False)


def _doubts_of_processes(
    stage: Stage, seen: Observations, background: BackgroundWatch, has_written: bool
) -> Iterator[Doubt]:
    """A crash beside other work that left a result may have been of something optional."""
    ended_well = (p for p in seen.ended if p not in seen.exceptions and p not in seen.gave_up)
    is_alone = len(seen.programs) <= 1 or not any(ended_well)
    crashes = [command for command in seen.failed_commands if _is_crash(command)]
    for command in (crashes or list(filter(_matters, seen.failed_commands)))[:1]:
        reason = Reason("command_failed", stage.id, command.text, command.status, command.where)
        yield Doubt(reason, bool(crashes) and not stage.per_vm and (is_alone or not has_written))
    # Behind a pipe, or in a shell that is not bash.
    last = seen.programs[-1] if seen.programs else None
    if last and not crashes:
        is_piped = last in seen.piped and last.pid not in background.left
        if error := seen.exceptions.get(last) or (is_piped and seen.gave_up.get(last)):
            yield Doubt(Reason("program_crashed", stage.id, last.name, error), fails=False)
        elif is_piped and last not in seen.ended:
            yield Doubt(Reason("program_killed", stage.id, last.name), fails=False)
    if stage.per_vm:
        return
    scripts = background.scripts()
    began = {program.pid for program in seen.programs}
    # A forked worker has its parent's command line, and began no program.
    left = [name for pid, name in scripts.items() if pid in began or not began]
    if left:
        is_all = began <= scripts.keys() and not stage.is_notebook
        yield Doubt(Reason("left_in_background", stage.id, left[0]), is_all or not has_written)
    elif background.left and not began and not has_written and not stage.is_notebook:
        name = min(background.left.items())[1][0]
        yield Doubt(Reason("left_in_background", stage.id, name), fails=False)


def _doubts_of_outputs(
    root: Path, stage: Stage, made: dict[str, Stamp], is_edited: bool
) -> Iterator[Doubt]:
    """`made` is by this attempt and those it continues. `is_edited`: since its last result."""
    if not stage.outputs:
        return
    empty = [name for name in stage.outputs if _is_empty(root, name)]
    if empty:
        is_nothing = not scan(root, stage.outputs)
        yield Doubt(Reason("output_empty", stage.id, empty[0]), fails=is_nothing)
    elif not any(_is_output(root, stage, name) for name in made):
        yield Doubt(Reason("output_stale", stage.id, stage.outputs[0]), fails=is_edited)


def _is_output(root: Path, stage: Stage, name: str) -> bool:
    return name in stage.outputs or (covers(stage.outputs, root, name) and not is_side_file(name))


def _is_empty(root: Path, output: str) -> bool:
    files = scan(root, [output])
    if output in files:
        return not files[output][0] and not may_be_empty(output)
    return not any(size for name, (size, _) in files.items() if not is_side_file(name))


def _is_crash(command: FailedCommand) -> bool:
    was_killed = command.status > 128 and command.status != SIGPIPE_STATUS
    launches = LAUNCHES.search(command.text) or re.search(r"\.py\b", command.text.split(" ")[0])
    return bool(launches) or (was_killed and not command.text.startswith("wait"))


def _matters(command: FailedCommand) -> bool:
    is_answer = QUESTIONS.match(command.text) or command.text.startswith("wait")
    return command.status != SIGPIPE_STATUS and not is_answer
