"""Runs and watches the commands of a notebook's cells, however they are launched."""

from __future__ import annotations

import codecs
import functools
import os
import re
import select
import shlex
import subprocess
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from . import command_text
from .command_text import LAUNCHES
from .launches import KINDS, NOTE_STATUSES, Launch, programs_in
from .notes import end_of_notes, notes_between
from .restarts import Restarts

FILTERED = re.compile(r"\|\s*[ef]?grep\s[^;&]*$")
OUTPUT_KEPT = 8000
INSTALLED = os.path.dirname(os.__file__)


class CommandCrashed(subprocess.CalledProcessError):
    def __init__(self, command: str, how: str, status: int = 1) -> None:
        super().__init__(status, command)
        self.how = how

    def __str__(self) -> str:
        line = " ".join(self.cmd.split())
        return f"{line[:200]}{'…' * (len(line) > 200)} ({self.how})"

    def _render_traceback_(self) -> list[str]:
        """For IPython. The error that matters is the command's own, just above."""
        return [f"CalledProcessError: {self}"]


class CellCommands:
    def __init__(self, restarts: Restarts) -> None:
        self._restarts = restarts
        self._pid = os.getpid()
        # Launched from Python. They are judged as the cell ends, since it may try again.
        self._unjudged: list[Launch] = []
        self._running: dict[subprocess.Popen[Any], Launch] = {}
        # Where the notes stood as each command was sent to the background.
        self._background: list[int] = []
        self._waited_for: set[int] = set()

    def escape(self, command: str, caller: FrameType, show: Callable[[str], object]) -> int:
        """IPython gives `!command` a terminal, where a question would wait for ever."""
        launch = Launch(command, is_escape=True)
        status = self._run_in_bash(launch, caller, show)
        # That grep found nothing is no failure of the program's.
        is_one_list = len(command_text.lists_of(command)) == 1
        if status and is_one_list and LAUNCHES.search(command) and not FILTERED.search(command):
            raise CommandCrashed(command, f"status {status}", status)
        self._raise_if_crashed(launch)
        return status

    def capture(self, command: str, caller: FrameType, keep: Callable[[str], object]) -> None:
        """`x = !command`, which often asks a question."""
        launch = Launch(command, is_escape=False)
        self._run_in_bash(launch, caller, keep)
        self._raise_if_crashed(launch)

    def _run_in_bash(self, launch: Launch, caller: FrameType, show: Callable[[str], object]) -> int:
        def keep_and_show(text: str) -> None:
            launch.output = (launch.output + text)[-OUTPUT_KEPT:]
            show(text)

        return self._run(launch, caller, lambda line: _stream(line + NOTE_STATUSES, keep_and_show))

    def shell_cell(self, text: str, run: Callable[[str], object], is_bash: bool = True) -> None:
        launch = Launch(text, is_escape=True)
        self._before(text, sys._getframe())
        # For tasuki_rerun_tools, since bash gets the cell on its standard input.
        os.environ["TASUKI_SHELL_CELL"] = text[:OUTPUT_KEPT]
        try:
            run(text + NOTE_STATUSES * is_bash)
        except subprocess.CalledProcessError as error:
            raise subprocess.CalledProcessError(error.returncode, text.strip()) from None
        finally:
            del os.environ["TASUKI_SHELL_CELL"]
        self._end(launch, 0)
        self._raise_if_crashed(launch)

    def check_cell(self) -> None:
        """As it ends. Raises if a command crashed, and no later try of the same went well."""
        for child in list(self._running):
            child.poll()
        launches, self._unjudged = self._unjudged, []
        # It has gone on in the background, where the notebook may end it as it likes.
        self._background += [launch.start for launch in self._running.values()]
        self._running.clear()
        made_good: list[list[str]] = []
        for launch in reversed(launches):
            if not (how := launch.crash()):
                made_good += [] if launch.status else [launch.programs()]
            elif launch.programs() not in made_good:
                print(launch.output, end="")
                raise CommandCrashed(launch.text, how)
        self._check_background()

    def watch(self) -> None:
        system, popen = os.system, subprocess.Popen

        def watched_system(command: Any) -> int:
            if not self._is_the_notebooks(caller := sys._getframe(1)):
                return system(command)
            launch, waited = Launch(os.fsdecode(command), is_escape=False), [0]

            def run(line: str) -> int:
                waited[0] = system(line)
                return os.waitstatus_to_exitcode(waited[0])

            self._run(launch, caller, run)
            self._unjudged.append(launch)
            return waited[0]

        os.system = watched_system
        self._watch_start(popen)
        for name in ("wait", "poll", "communicate", "send_signal"):
            self._watch_method(popen, name)

    def _watch_start(self, popen: Any) -> None:
        start = popen.__init__

        @functools.wraps(start)
        def watched(child: Any, args: Any, *more: Any, **named: Any) -> None:
            if not self._is_the_notebooks(caller := sys._getframe(1)):
                return start(child, args, *more, **named)  # type: ignore[no-any-return]
            is_one = isinstance(args, (str, bytes, os.PathLike))
            args = args if is_one else list(args)
            text = os.fsdecode(args) if is_one else shlex.join(map(os.fsdecode, args))
            launch = Launch(text, is_escape=False)
            self._before(text, caller)
            start(child, args, *more, **named)
            self._running[child] = launch
            return None

        popen.__init__ = watched

    def _watch_method(self, popen: Any, name: str) -> None:
        method = getattr(popen, name)

        @functools.wraps(method)
        def watched(child: Any, *more: Any, **named: Any) -> Any:
            launch = self._running.get(child)
            result = method(child, *more, **named)
            if launch and name == "send_signal":
                launch.was_stopped = child.returncode is None
            if launch and name == "communicate":
                launch.output = "".join(_end_of(output) for output in result if output)
            if launch and child.returncode is not None and self._running.pop(child, None):
                self._end(launch, child.returncode)
                self._unjudged.append(launch)
            return result

        setattr(popen, name, watched)

    def _is_the_notebooks(self, caller: FrameType) -> bool:
        """A library's own probes fail as a matter of course."""
        while caller.f_globals.get("__name__") in ("subprocess", "os") and caller.f_back:
            caller = caller.f_back
        path, module = caller.f_code.co_filename, caller.f_globals.get("__name__", "")
        is_installed = path.startswith((INSTALLED, "<frozen")) or "-packages/" in path
        return os.getpid() == self._pid and not is_installed and not module.startswith("tasuki_")

    def _run(self, launch: Launch, caller: FrameType, run: Callable[[str], int]) -> int:
        self._before(launch.text, caller)
        status = run(launch.text)
        self._end(launch, status)
        return status

    def _before(self, text: str, caller: FrameType) -> None:
        commands = command_text.commands_of(text)
        if len(commands) == 1 and command_text.ENDS_KERNEL.fullmatch(" ".join(commands[0])):
            self._restarts.end_now(caller)
        for program, *words in commands[-1:]:
            if program == "kill" and {"$PPID", "${PPID}", str(self._pid)} & set(words):
                self._restarts.expect_kill(caller)

    def _end(self, launch: Launch, status: int) -> None:
        self._restarts.survived()
        launch.end(status)
        if launch.text.rstrip().endswith("&"):
            self._background.append(launch.start)
        else:
            self._waited_for |= launch.finished_pids()

    def _raise_if_crashed(self, launch: Launch) -> None:
        if how := launch.crash():
            raise CommandCrashed(launch.text, how, launch.status or 1)

    def _check_background(self) -> None:
        if not self._background:
            return
        for program in programs_in(notes_between(min(self._background), end_of_notes(), KINDS)):
            if program.is_work and program.exception and program.pid not in self._waited_for:
                raise CommandCrashed(program.name, program.exception)


def _end_of(output: str | bytes) -> str:
    end = output[-OUTPUT_KEPT:]
    return end if isinstance(end, str) else end.decode(errors="replace")


def _stream(line: str, show: Callable[[str], None]) -> int:
    decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
    with subprocess.Popen(
        ["bash", "-c", line], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as child:
        assert child.stdout is not None
        pipe = child.stdout.fileno()
        # Not until the pipe closes: `!server &` keeps it open.
        while True:
            has_ended = child.poll() is not None
            data = os.read(pipe, 1 << 16) if select.select([pipe], [], [], 0.05)[0] else None
            show(decoder.decode(data or b""))
            if data == b"" or (has_ended and data is None):
                break
        if data is None:
            subprocess.Popen(["cat"], stdin=pipe)
    return child.returncode
