"""Gets Python written for a fresh VM past what the stage's earlier attempts left.

Only an error that would end the program is spared it. Code that catches the error, as a lock or a
search for a free name does, still gets it.
"""

from __future__ import annotations

import errno
import functools
import os
import re
import shutil
import sys
from types import FrameType, ModuleType
from typing import Any

from tasuki_deleting import Patched
from tasuki_earlier import is_earlier_work
from tasuki_notes import note

INSTALLED = os.path.dirname(os.__file__)
PASSED_THROUGH = ("os", "pathlib", "shutil", "tasuki_rerun", "tasuki_deleting")
CATCHES = re.compile(r"\b(FileExistsError|(OS|IO|Environment)?Error|(Base)?Exception)\b")
IN_THE_WAY = re.compile(r"already exists|not empty|File exists")

# A second try at one of these would fail on a fresh VM too.
_passed: set[str] = set()


def mkdir(real: Any, path: Any, *more: Any, **named: Any) -> None:
    try:
        real(path, *more, **named)
    except FileExistsError:
        if named.get("dir_fd") is not None or not os.path.isdir(path) or not _may_pass(path):
            raise


def symlink(real: Any, src: Any, dst: Any, *more: Any, **named: Any) -> None:
    try:
        real(src, dst, *more, **named)
    except FileExistsError:
        if named.get("dir_fd") is not None or not os.path.islink(dst) or not _may_pass(dst):
            raise
        os.unlink(dst)
        real(src, dst, *more, **named)


def move(real: Any, src: Any, dst: Any, *more: Any, **named: Any) -> Any:
    try:
        return real(src, dst, *more, **named)
    except shutil.Error as error:
        target = os.path.join(dst, os.path.basename(os.fspath(src).rstrip("/")))
        is_alike = os.path.lexists(src) and os.path.isdir(src) == os.path.isdir(target)
        if "already exists" not in str(error) or not is_alike or os.path.samefile(src, target):
            raise
        if not _may_pass(target):
            raise
    _move_over(real, os.fspath(src), target)
    return target


def _move_over(real_move: Any, src: str, target: str) -> None:
    """Files of the same names are replaced, and no other is touched."""
    if os.path.isdir(src) and os.path.isdir(target) and not os.path.islink(src):
        for name in os.listdir(src):
            _move_over(real_move, os.path.join(src, name), os.path.join(target, name))
        os.rmdir(src)
    else:
        if os.path.islink(target):
            os.unlink(target)
        real_move(src, target)


def _may_pass(path: Any) -> bool:
    whole = os.path.abspath(os.fsdecode(path))
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in PASSED_THROUGH:
        if frame.f_locals.get("exist_ok"):
            return False
        frame = frame.f_back
    if frame is None or _is_installed(frame) or whole in _passed or not is_earlier_work(path):
        return False
    while frame:
        if not _is_installed(frame) and _is_guarded(frame.f_code.co_filename, frame.f_lineno):
            return False
        frame = frame.f_back
    _passed.add(whole)
    return True


def _is_installed(frame: FrameType) -> bool:
    path, module = frame.f_code.co_filename, frame.f_globals.get("__name__", "")
    is_runner = module.startswith("tasuki_") or path.endswith(".zip/__main__.py")
    return is_runner or path.startswith((INSTALLED, "<frozen")) or "-packages/" in path


def _is_guarded(path: str, line: int) -> bool:
    """Also where the source cannot be read."""
    import ast
    import linecache

    try:
        tree = ast.parse("".join(linecache.getlines(path)))
    except SyntaxError:
        return True
    for node in ast.walk(tree):
        if isinstance(node, ast.Try):
            caught = [ast.unparse(h.type) if h.type else "Exception" for h in node.handlers]
        elif isinstance(node, ast.With):
            caught = [ast.unparse(item.context_expr) for item in node.items]
        else:
            continue
        is_inside = node.body[0].lineno <= line <= (node.body[-1].end_lineno or line)
        if is_inside and any(map(CATCHES.search, caught)):
            return True
    return not tree.body


def obstacle_of(error: BaseException) -> str | None:
    """The earlier work that an error is about."""
    if isinstance(error, OSError) and error.errno in (errno.EEXIST, errno.ENOTEMPTY):
        names = [error.filename2 or error.filename]
    else:
        names = re.findall(r"[^\s'\"(),]+", str(error)) if IN_THE_WAY.search(str(error)) else []
        names = [name.rstrip(".") for name in names]
    return next((os.fsdecode(name) for name in names if name and is_earlier_work(name)), None)


def _note_obstacles() -> None:
    show = sys.excepthook

    def note_and_show(kind: type[BaseException], error: BaseException, trace: Any) -> None:
        from traceback import walk_tb

        own = [(frame, line) for frame, line in walk_tb(trace) if not _is_installed(frame)]
        if own and (path := obstacle_of(error)):
            frame, line = own[-1]
            note("obstacle", os.path.abspath(frame.f_code.co_filename), str(line), path)
        show(kind, error, trace)

    sys.excepthook = note_and_show


def accept_output_dir(module: ModuleType) -> None:
    """Scripts around Trainer refuse a folder that holds files and no checkpoint to resume."""
    finish = getattr(getattr(module, "TrainingArguments", None), "__post_init__", None)
    if finish is None:
        return

    @functools.wraps(finish)
    def finish_and_accept(self: Any, *more: Any) -> None:
        folder = getattr(self, "output_dir", None)
        is_own = bool(folder) and is_earlier_work(folder) and os.path.isdir(str(folder))
        finish(self, *more)
        refuses = is_own and getattr(self, "overwrite_output_dir", None) is False
        if refuses and not any(name.startswith("checkpoint-") for name in os.listdir(folder)):
            self.overwrite_output_dir = True

    module.TrainingArguments.__post_init__ = finish_and_accept


def install() -> None:
    for module, hook in ((os, mkdir), (os, symlink), (shutil, move)):
        setattr(module, hook.__name__, Patched(module, hook.__name__, hook))
    _note_obstacles()
