"""Names a training so that a rerun knows it again, and takes no other for it.

Counting trainings is not enough, since a script may skip those that it finds finished. So the name
is made of the command, the statements that led to the call, and the variables of their loops.
"""

from __future__ import annotations

import ast
import contextlib
import hashlib
import linecache
import os
import re
import sys
from collections.abc import Iterator
from types import FrameType

from . import channel

# What differs at each run: dates and times, temporary folders, and a launcher's rank.
PASSING = re.compile(
    r"20\d\d[-_./]?[01]\d[-_./]?[0-3]\d([-_T ]?[0-2]\d([-_:.]?[0-5]\d){1,2}([._]\d+)?)?"
    r"|(?<!\d)[12]\d{9}(\.\d+|\d{3})?(?!\d)|[A-Z][a-z]{2}\d\d_\d\d-\d\d-\d\d"
    r"|/tmp[a-z0-9_]{8}\b|--local[-_]rank=\d+"
)
OURS = os.path.dirname(os.path.dirname(__file__))


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def lasting(text: object) -> str:
    """Another operator has the same root under another path."""
    return PASSING.sub("", str(text).replace(os.environ["TASUKI_ROOT"], ""))


def command() -> list[str]:
    """Without the stage's `resume_args`, which a first attempt does not have."""
    program, *words = sys.argv or [""]
    added = channel.brief()["resume_args"]
    if added and words[-len(added) :] == added:
        del words[-len(added) :]
    return [os.path.basename(program), *filter(None, map(lasting, words))]


def call_site() -> list[str]:
    found = command()
    frame: FrameType | None = sys._getframe()
    while frame:
        if _is_users(frame.f_code.co_filename):
            found += _place_of(frame)
        frame = frame.f_back
    return found


def _is_users(file: str) -> bool:
    is_installed = "-packages/" in file or file.startswith(os.path.dirname(os.__file__))
    return not (is_installed or file.startswith(OURS) or "/tasuki_runner/" in file)


def _place_of(frame: FrameType) -> Iterator[str]:
    """By its syntax, since comments and line numbers may change without outdating a stage."""
    with contextlib.suppress(SyntaxError, ValueError):
        tree = ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))
        around = [node for node in ast.walk(tree) if _spans(node, frame.f_lineno)]
        statements = [node for node in around if isinstance(node, ast.stmt)]
        yield from map(ast.unparse, statements[-1:])
        variables = {**frame.f_globals, **frame.f_locals}
        for node in around:
            # In its heading, a loop's variables are still those of some earlier loop.
            if isinstance(node, ast.For) and frame.f_lineno < node.body[0].lineno:
                continue
            for loop in [node] if isinstance(node, ast.For) else getattr(node, "generators", []):
                names = (part.id for part in ast.walk(loop.target) if isinstance(part, ast.Name))
                yield from (_shown(variables.get(name)) for name in names)


def _spans(node: ast.AST, line: int) -> bool:
    return getattr(node, "lineno", line + 1) <= line <= getattr(node, "end_lineno", 0)


def _shown(value: object) -> str:
    """Only what reads the same in every run."""
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, (list, tuple)):
        return str([_shown(item) for item in value[:20]])
    is_plain = isinstance(value, (str, int, float, os.PathLike))
    return str(value).replace(os.environ["TASUKI_ROOT"], "") if is_plain else ""
