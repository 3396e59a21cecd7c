"""Sees a cell ask to "restart the runtime", and leaves word of where the next one goes on."""

from __future__ import annotations

import ast
import dis
import json
import linecache
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from types import FrameType
from typing import Any, NoReturn

from ..paths import Paths

ENDING_SIGNALS = (signal.SIGKILL, signal.SIGTERM, signal.SIGQUIT, signal.SIGHUP, signal.SIGABRT)


@dataclass(frozen=True)
class Handover:
    next_cell: int = 1
    # The cell that asked. Where it is also the next, that runs for the second time.
    asked_by: int = 0
    # No cell is left to run.
    is_last: bool = False
    # The rest of the cell that asked is never going to run.
    is_cut: bool = False
    lost_names: list[str] = field(default_factory=list)
    uploads: str = ""

    @staticmethod
    def read(paths: Paths) -> Handover:
        path = paths.job_dir / "restart.json"
        return Handover(**json.loads(path.read_bytes())) if path.exists() else Handover()

    @staticmethod
    def discard(paths: Paths) -> None:
        (paths.job_dir / "restart.json").unlink(missing_ok=True)

    def write(self, paths: Paths) -> None:
        (paths.job_dir / "restart.json").write_text(json.dumps(asdict(self)))


class Restarts:
    def __init__(self, paths: Paths, last_cell: int, names: dict[str, Any]) -> None:
        """`names` are the notebook's variables."""
        self.earlier = Handover.read(paths)
        self.is_asked = False
        # Raises if the cell has already failed, which its death would hide.
        self.check_cell: Callable[[], None] = lambda: None
        self._paths = paths
        self._last_cell = last_cell
        self._names = names
        self._pid = os.getpid()
        self._leave = os._exit
        self._expects_kill = False
        self._cell = 0
        self._uploads = ""

    def begin_cell(self, number: int) -> None:
        self._cell, self._uploads = number, os.environ.get("TASUKI_UPLOADS", "")

    def ask(self, caller: FrameType, ends_cell: bool = True) -> None:
        """A restart behind a condition is passed by running the cell again, as a person would."""
        self.check_cell()
        is_cut = ends_cell and any(map(_has_more_to_run, self._own_frames(caller)))
        is_again = is_cut and self.earlier.asked_by != self._cell and not self._is_plain(caller)
        Handover(
            next_cell=self._cell + (not is_again),
            asked_by=self._cell,
            is_last=self._cell == self._last_cell and not is_again,
            is_cut=is_cut and not is_again,
            lost_names=[name for name in self._names if isinstance(name, str)],
            uploads=self._uploads if is_again else os.environ.get("TASUKI_UPLOADS", ""),
        ).write(self._paths)
        self.is_asked = True

    def expect_kill(self, caller: FrameType) -> None:
        """For a command that names this process."""
        if not self.is_asked:
            self.ask(caller)
            self._expects_kill = True

    def survived(self) -> None:
        if self._expects_kill:
            self.earlier.write(self._paths)
            self.is_asked = self._expects_kill = False

    def exit(self, code: object = None, keep_kernel: bool = False) -> None:
        """As in Colab, the rest of the cell still runs; but `if x: exit()` means it not to."""
        if code:
            raise SystemExit(code)
        is_plain = self._is_plain(caller := sys._getframe(1))
        if os.getpid() == self._pid:
            self.ask(caller, ends_cell=not is_plain)
        if not is_plain:
            raise SystemExit

    def do_shutdown(self, restart: bool = False) -> NoReturn:
        self.ask(sys._getframe(1))
        raise SystemExit

    def watch(self) -> None:
        kill, kill_group, leave, raise_signal = os.kill, os.killpg, os._exit, signal.raise_signal

        def ask_and_kill(pid: int, sent: int, /) -> None:
            if pid in (self._pid, 0) and self._is_request(caller := sys._getframe(1), sent):
                self.end_now(caller)
            kill(pid, sent)

        def ask_and_kill_group(group: int, sent: int, /) -> None:
            if group in (os.getpgrp(), 0) and self._is_request(caller := sys._getframe(1), sent):
                self.end_now(caller)
            kill_group(group, sent)

        def ask_and_raise(sent: int, /) -> None:
            if self._is_request(caller := sys._getframe(1), sent):
                self.end_now(caller)
            raise_signal(sent)

        def ask_and_leave(status: int) -> NoReturn:
            if not status and self._is_request(caller := sys._getframe(1), signal.SIGKILL):
                self.ask(caller)
            leave(status)

        os.kill, os.killpg, os._exit = ask_and_kill, ask_and_kill_group, ask_and_leave
        signal.raise_signal = ask_and_raise

    def end_now(self, caller: FrameType) -> NoReturn:
        self.ask(caller)
        self._leave(0)

    def _is_request(self, caller: FrameType, sent: int) -> bool:
        """Not a worker's end, a library's watchdog, or a handler that passes on a Stop."""
        if os.getpid() != self._pid or sent not in ENDING_SIGNALS:
            return False
        is_main = threading.current_thread() is threading.main_thread()
        return is_main and (caller.f_globals is self._names or sent == signal.SIGKILL)

    def _own_frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        while frame:
            if frame.f_globals is self._names:
                yield frame
            frame = frame.f_back

    def _is_plain(self, caller: FrameType) -> bool:
        """Whether the cell itself makes the call, under no condition."""
        if caller.f_globals is not self._names or not _is_cell(caller):
            return False
        plain = (node for node in _source_of(caller).body if isinstance(node, ast.Expr))
        return any(node.lineno <= caller.f_lineno <= (node.end_lineno or 0) for node in plain)


def _is_cell(frame: FrameType) -> bool:
    """Some releases of IPython name it "<cell line: 3>"."""
    return frame.f_code.co_name.startswith(("<module>", "<cell line"))


def _source_of(frame: FrameType) -> ast.Module:
    """IPython keeps each cell, as plain Python, where tracebacks look for it."""
    try:
        return ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))
    except SyntaxError:
        return ast.Module([], [])


def _has_more_to_run(frame: FrameType) -> bool:
    """A cell is compiled a statement at a time, so its code object does not tell."""
    if not _is_cell(frame):
        return any(line and line > frame.f_lineno for _, line in dis.findlinestarts(frame.f_code))
    statements = (node for node in ast.walk(_source_of(frame)) if isinstance(node, ast.stmt))
    return any(node.lineno > frame.f_lineno and not _is_idle(node) for node in statements)


def _is_idle(statement: ast.stmt) -> bool:
    """What is written after a restart to pass the time until it comes."""
    if not isinstance(statement, ast.Expr) or not isinstance(call := statement.value, ast.Call):
        return False
    is_constant = all(isinstance(argument, ast.Constant) for argument in call.args)
    return is_constant and ast.unparse(call.func) in ("print", "time.sleep", "sleep")
