"""Notes, for the runner, what a stage's Python programs run and import, and whether they crash.

tasuki_runner/stage/observations.py reads the notes.
"""

from __future__ import annotations

import atexit
import contextlib
import importlib.machinery
import os
import sys
from typing import Any, NoReturn

FRAMEWORKS = ("torch", "tensorflow", "jax", "keras", "transformers", "paddle", "xgboost")


def note(*fields: str) -> None:
    """One write, so that the notes of several processes do not mix."""
    with contextlib.suppress(OSError, KeyError), open(os.environ["TASUKI_NOTES"], "ab", 0) as file:
        file.write(b"\0".join(map(os.fsencode, fields)) + b"\0\n")


def watch() -> None:
    program, is_launched = _program(), _is_launched_by_cell()
    name = program or "".join(getattr(sys, "argv", [])[:1])
    if is_launched:
        note("launched", str(os.getpid()), name)
        sys.meta_path.insert(0, FrameworkWatch())
    if program:
        note("began", str(os.getpid()), program)
        note("module", os.path.abspath(program))
    if program or is_launched:
        if _is_piped():
            note("piped", str(os.getpid()), name)
        _note_ending(name)
    _note_imports()


def _is_launched_by_cell() -> bool:
    """And not by another Python program, which answers for its own helpers. It survives an exec."""
    if os.environ.get("TASUKI_LAUNCHED") not in ("next", str(os.getpid())):
        return False
    os.environ["TASUKI_LAUNCHED"] = str(os.getpid())
    return True


class FrameworkWatch:
    """A finder that finds nothing. It tells a program that computes from one that does chores."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        # importlib.util.find_spec only asks whether one is installed.
        if name in FRAMEWORKS and sys._getframe(2).f_code.co_name != "find_spec":
            note("computes", str(os.getpid()))


def _program() -> str:
    """The script, or the module of `python -m`. An installer is none of the stage's work."""
    first = sys.argv[0] if getattr(sys, "argv", None) else ""
    if first != "-m":
        return first if first.endswith(".py") else ""
    with contextlib.suppress(OSError), open("/proc/self/cmdline", "rb") as file:
        module = os.fsdecode(file.read().split(b"\0")[-len(sys.argv) - 1]).removeprefix("-m")
        return "" if module in ("pip", "uv", "venv", "ensurepip") else module
    return ""


def _is_piped() -> bool:
    with contextlib.suppress(OSError):
        ours, parents = os.readlink("/proc/self/fd/1"), os.readlink(f"/proc/{os.getppid()}/fd/1")
        is_shells = os.path.basename(os.readlink(f"/proc/{os.getppid()}/exe")).endswith("sh")
        return is_shells and ours.startswith("pipe:") and ours != parents
    return False


def _note_ending(program: str) -> None:
    show, leave, leave_at_once, pid = sys.excepthook, sys.exit, os._exit, os.getpid()

    def note_and_leave_at_once(status: int) -> NoReturn:
        if not status and os.getpid() == pid:
            note("ended", str(pid), program)
        leave_at_once(status)

    def note_and_leave(status: Any = None, /) -> NoReturn:
        if status:
            code = status if isinstance(status, int) else 1
            note("gave_up", str(os.getpid()), program, f"sys.exit({code})")
        leave(status)

    def note_and_show(kind: type[BaseException], *more: Any) -> None:
        note("raised", str(os.getpid()), program, kind.__name__)
        show(kind, *more)

    sys.excepthook, sys.exit, os._exit = note_and_show, note_and_leave, note_and_leave_at_once
    atexit.register(lambda: note("ended", str(os.getpid()), program))


def _note_imports() -> None:
    """As they happen, since a process that is killed has no chance to list them."""
    loader: Any = importlib.machinery.SourceFileLoader
    get_code, installed = loader.get_code, os.path.dirname(os.__file__)

    def note_and_get_code(self: Any, name: str) -> Any:
        path = os.fspath(self.path)
        if not path.startswith(installed) and "-packages/" not in path:
            note("module", os.path.abspath(path))
        return get_code(self, name)

    loader.get_code = note_and_get_code
