"""One command that a cell ran, and whether its failure was a crash of the notebook's work.

Colab goes on after any failing command, but a crashed training must not be marked done.
"""

from __future__ import annotations

import os
import re
import signal
import time
from dataclasses import dataclass, field

from . import command_text
from .command_text import LAUNCHES, Words, is_chore, says_training
from .notes import end_of_notes, note, notes_between

OF_PROGRAMS = ("launched", "began", "computes", "piped", "raised", "gave_up", "ended")
KINDS = ("status", "statuses", *OF_PROGRAMS)
# Appended to what bash runs. It changes no status.
NOTE_STATUSES = r"""

set -- $? "${PIPESTATUS[*]}"
{ printf 'statuses\0%s\0\n' "$2" >>"$TASUKI_NOTES"; } 2>/dev/null
exit "$1"
"""
FRAMEWORK_ERROR = re.compile(
    r'File "[^"]*-packages/(torch|tensorflow|jax|keras|transformers)/|CUDA (out of memory|error)'
)
HANDLED = re.compile(r"\|\||\b(if|elif|until|while) (?!\[|test )")
FATAL = (signal.SIGKILL, signal.SIGSEGV, signal.SIGABRT, signal.SIGBUS, signal.SIGILL)
# A reader that had enough, and the time limit that the notebook itself set.
NO_FAILURE = (0, 128 + signal.SIGPIPE, -signal.SIGPIPE, 124)


@dataclass
class Program:
    """A Python process that the cell itself started, and not one of that one's helpers."""

    pid: int
    name: str
    # A file or a module, and not a tool's own command.
    is_script: bool = False
    # It imported a framework, or tried to.
    computes: bool = False
    is_piped: bool = False
    has_ended: bool = False
    exception: str = ""
    gave_up: str = ""

    @property
    def is_chore(self) -> bool:
        name = os.path.basename(self.name)
        return name in ("-c", "-m", "", "setup.py") or is_chore([name])

    @property
    def is_work(self) -> bool:
        return not self.is_chore and (self.computes or says_training([os.path.basename(self.name)]))

    def is_run_by(self, commands: list[Words]) -> bool:
        named = {os.path.basename(word) for words in commands for word in words}
        return os.path.basename(self.name) in named

    def crash(self) -> str:
        if self.is_chore or self.exception == "BrokenPipeError":
            return ""
        if self.exception:
            return self.exception if self.is_work or self.is_script else ""
        was_killed = self.is_piped and not self.has_ended and not _is_alive(self.pid)
        return (self.gave_up or "killed" * was_killed) if self.is_work else ""


@dataclass
class Launch:
    text: str
    # By `!` or a shell cell, where nothing in Python is going to look at the status.
    is_escape: bool
    status: int | None = None
    # The end of what it printed, where that was seen.
    output: str = ""
    was_stopped: bool = False
    # Where the notes stood as it began and ended.
    start: int = field(default_factory=end_of_notes)
    _end: int = 0
    _began: float = field(default_factory=time.time)

    def end(self, status: int) -> None:
        if self.status is not None:
            return
        self.status, self._end = status, end_of_notes()
        commands = command_text.commands_of(self.text)
        if all(map(is_chore, commands)) and any(map(command_text.fetches, commands)):
            note("fetched", str(self._began), str(time.time()))

    def programs(self) -> list[str]:
        """What it runs, without the arguments that a second try might change."""
        commands = (words for words in command_text.commands_of(self.text) if not is_chore(words))
        return [w for words in commands for w in words if w is words[0] or w.endswith(".py")]

    def finished_pids(self) -> set[int]:
        programs = programs_in(notes_between(self.start, self._end, KINDS))
        return {program.pid for program in programs if program.has_ended}

    def crash(self) -> str:
        """How it crashed, or nothing if it did not."""
        lists = command_text.lists_of(self.text)
        is_left_running = self.text.rstrip().endswith("&") and len(lists) == 1
        if self.was_stopped or is_left_running:
            return ""
        if all(is_chore(words) for commands in lists for words in commands):
            return ""
        notes = notes_between(self.start, self._end, KINDS)
        programs = programs_in(notes)
        for text, commands, status in self._failures(lists[-1], notes):
            if status not in NO_FAILURE and self._is_crash(text, commands, status, programs):
                return f"status {status}"
        # Behind a pipe, or in a shell that tells nothing of the commands before its last.
        if self.status == 124 or (HANDLED.search(self.text) and not self.status):
            return ""
        last_tries = {program.name: program for program in programs}.values()
        return next(filter(None, (program.crash() for program in last_tries)), "")

    def _failures(
        self, last: list[Words], notes: list[list[str]]
    ) -> list[tuple[str, list[Words], int]]:
        """Each with its text, and the commands that it may be of."""
        # Only the cell's own lines: an installer's fail all the time.
        trapped = (n for n in notes if n[0] == "status" and len(n) == 6 and n[2] == "bash")
        found = [(n[5], command_text.commands_of(n[5]), int(n[4])) for n in trapped]
        if self.status and not (found and found[-1][2] == self.status):
            found.append((" && ".join(map(" ".join, last)), last, self.status))
        piped = [int(word) for n in notes if n[0] == "statuses" for word in n[1].split()]
        for words, status in list(zip(last[::-1], piped[::-1]))[1:]:
            found.append((" ".join(words), [words], status))
        return found

    def _is_crash(
        self, text: str, commands: list[Words], status: int, programs: list[Program]
    ) -> bool:
        commands = [words for words in commands if not is_chore(words)]
        if any(map(says_training, commands)):
            return True
        if not commands or status in (-signal.SIGTERM, 128 + signal.SIGTERM):
            return False
        if self.is_escape and LAUNCHES.search(text):
            return True
        if -status in FATAL or status - 128 in FATAL:
            return True
        own = (p for p in programs if p.is_run_by(commands) and not p.is_chore)
        if any(p.is_work or (self.is_escape and p.is_script) for p in own):
            return True
        is_probe = all("-c" in words[1:3] for words in commands)
        return not is_probe and bool(FRAMEWORK_ERROR.search(self.output))


def programs_in(notes: list[list[str]]) -> list[Program]:
    found: dict[str, Program] = {}
    for kind, pid, *more in notes:
        if kind == "launched":
            found[pid] = Program(int(pid), more[0])
        elif program := found.get(pid):
            program.is_script |= kind == "began"
            program.computes |= kind == "computes"
            program.is_piped |= kind == "piped"
            program.has_ended |= kind == "ended"
            program.exception = more[1] if kind == "raised" else program.exception
            program.gave_up = more[1] if kind == "gave_up" else program.gave_up
    return list(found.values())


def _is_alive(pid: int) -> bool:
    return os.path.exists(f"/proc/{pid}/exe")
