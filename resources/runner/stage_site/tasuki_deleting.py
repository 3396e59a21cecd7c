"""Turns a script's deletion of a checkpoint into a note, for the runner's store/deletions.py.

The note has the checkpoint's name, and a line for each file or folder in it that was deleted.
Python's listings leave those out, so the script finds what it expects. Run as a program, this is
the stage's `rm`.
"""

from __future__ import annotations

import contextlib
import functools
import json
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

NAME = re.compile(r"checkpoint-(\d+)")
# Every name that may be a numbered checkpoint's.
NUMBERED = os.environ.get("TASUKI_NUMBERED", NAME.pattern)
# A file written again this soon could not be told from the one that was deleted.
YOUNG_SECONDS = 2
NOTES = os.environ.get("TASUKI_DELETIONS", "")
FOLDER = os.environ.get("TASUKI_CHECKPOINTS", "")

real_listdir, real_unlink, real_rmdir = os.listdir, os.unlink, os.rmdir


def locate(path: Any, follows: bool = False) -> tuple[str, str] | None:
    """The checkpoint that a path is in, and the path from there."""
    whole = "" if isinstance(path, int) else os.path.abspath(os.fsdecode(path))
    if not any(map(is_numbered, whole.split("/"))):
        return None
    folder, last = os.path.split(whole)
    real = os.path.realpath(whole) if follows else os.path.join(os.path.realpath(folder), last)
    name, _, inside = os.path.relpath(real, os.path.realpath(FOLDER)).partition("/")
    return (name, inside or ".") if is_numbered(name) else None


@functools.lru_cache(maxsize=1000)
def is_numbered(name: str) -> bool:
    return bool(re.fullmatch(NUMBERED, name))


def step_of(name: str) -> int:
    """It only orders them. Other names' numbers may count different things."""
    match = NAME.fullmatch(name)
    return int(match[1]) if match else os.lstat(f"{FOLDER}/{name}").st_mtime_ns


def place_of(name: str, inside: str) -> str:
    return os.path.normpath(f"{FOLDER}/{name}/{inside}")


def family_of(name: str) -> str:
    return re.sub(r"\d+", "#", name)


def noted(name: str) -> dict[str, Any]:
    try:
        with open(f"{NOTES}/{name}") as note:
            return dict(json.loads(line) for line in note if line.endswith("\n"))
    except FileNotFoundError:
        return {}


def entry_for(name: str, inside: str) -> list[Any]:
    status = os.lstat(place_of(name, inside))
    if stat.S_ISLNK(status.st_mode):
        raise OSError("A link is deleted at once.")
    return [inside, None if stat.S_ISDIR(status.st_mode) else [status.st_size, status.st_mtime_ns]]


def note(name: str, paths: list[str]) -> None:
    known = noted(name)
    entries = (entry_for(name, inside) for inside in paths)
    lines = [json.dumps(e) + "\n" for e in entries if e[0] not in known or known[e[0]] != e[1]]
    with open(f"{NOTES}/{name}", "ab", buffering=0) as file:
        file.write("".join(lines).encode())


def tree(name: str, inside: str) -> list[str]:
    """Each folder after what it holds."""
    path = place_of(name, inside)
    children = real_listdir(path) if os.path.isdir(path) and not os.path.islink(path) else []
    below = (tree(name, os.path.normpath(f"{inside}/{child}")) for child in children)
    return [*(path for paths in below for path in paths), inside]


def is_deleted(name: str, inside: str, known: dict[str, Any]) -> bool:
    """And not written since."""
    try:
        return inside in known and all(
            (seen := entry_for(name, path)[1]) is None
            or (path in known and is_same(seen, known[path]))
            for path in tree(name, inside)
        )
    except OSError:
        return False


def is_same(seen: list[int], deleted: list[int]) -> bool:
    """Drive may round a file's time as it uploads it."""
    return seen[0] == deleted[0] and seen[1] <= deleted[1] + 10**9


def other_steps(name: str) -> tuple[list[int], list[int]]:
    """Of all the others of its kind, and of those that the script has not deleted."""
    others = [o for o in real_listdir(FOLDER) if family_of(o) == family_of(name) and o != name]
    return [*map(step_of, others)], [step_of(other) for other in others if "." not in noted(other)]


def hold(path: Any, kind: str) -> bool:
    """Whether the deletion is left to the runner. `kind` is file, folder, tree or rm.

    A script that deletes its newest checkpoint and keeps an older one has given that one up, and
    must not resume it. Of the last folder left, only Python's rmtree is held, since only Python's
    mkdir is seen if the script then makes it again.
    """
    try:
        if not (found := locate(path)):
            return False
        name, inside = found
        steps, kept = other_steps(name)
        is_single = os.path.isfile(place_of(name, "."))
        if is_single and time.time() - os.path.getmtime(place_of(name, ".")) < YOUNG_SECONDS:
            return False
        is_last = ((kind, inside) == ("tree", ".") or is_single) and not kept
        if not is_last and max(steps, default=-1) < step_of(name) and "." not in noted(name):
            return False
        paths = tree(name, inside)
        is_folder = entry_for(name, inside)[1] is None
        if kind != "rm" and is_folder == (kind == "file"):
            return False
        if kind == "folder" and not {*paths[:-1]} <= noted(name).keys():
            return False
        note(name, paths)
        return True
    except (OSError, TypeError, ValueError):
        # The real call says what is wrong, or does the deletion at once.
        return False


def delete_now(name: str) -> None:
    for inside, seen in noted(name).items():
        path = place_of(name, inside)
        with contextlib.suppress(OSError):
            if seen is None:
                real_rmdir(path)
            elif is_same(entry_for(name, inside)[1] or [-1, 0], seen):
                real_unlink(path)
    with contextlib.suppress(FileNotFoundError):
        real_unlink(f"{NOTES}/{name}")


def before_making(path: Any) -> None:
    """A script that saves a step again, or an earlier one, has started over."""
    with contextlib.suppress(OSError, TypeError, ValueError):
        if found := locate(path):
            for name in real_listdir(NOTES):
                are_steps = NAME.fullmatch(name) and NAME.fullmatch(found[0])
                is_behind = are_steps and found[1] == "." and step_of(name) >= step_of(found[0])
                if name == found[0] and {".", found[1]} & noted(name).keys():
                    delete_now(name)
                    # The script has just seen that these are there.
                    os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
                elif is_behind and "." in noted(name):
                    delete_now(name)


def before_removing(path: Any) -> None:
    """With a folder really going, what is held in it must not be in the way."""
    with contextlib.suppress(OSError, TypeError, ValueError):
        names = real_listdir(NOTES)
        top = os.path.realpath(os.fsdecode(path)) if names else ""
        if names and os.path.commonpath([top, os.path.realpath(FOLDER)]) == top:
            for name in names:
                delete_now(name)
        elif names and (found := locate(path)) and found[0] in names:
            delete_now(found[0])


def hidden_in(path: Any) -> set[str]:
    with contextlib.suppress(OSError, TypeError, ValueError):
        names = real_listdir(NOTES)
        if names and not isinstance(path, int):
            if os.path.samefile(path or ".", FOLDER):
                return {name for name in names if is_deleted(name, ".", noted(name))}
            if (found := locate(path or ".", follows=True)) and (known := noted(found[0])):
                here = (p for p in known if p != "." and (os.path.dirname(p) or ".") == found[1])
                return {os.path.basename(p) for p in here if is_deleted(found[0], p, known)}
    return set()


class Listing:
    """What os.scandir gives, without some names."""

    def __init__(self, entries: Any, hidden: set[str]) -> None:
        self._entries = entries
        self._hidden = hidden

    def __iter__(self) -> Iterator[Any]:
        return self

    def __next__(self) -> Any:
        return next(e for e in self._entries if os.fsdecode(e.name) not in self._hidden)

    def __enter__(self) -> Listing:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._entries.close()


def listdir(real: Any, path: Any = None) -> Any:
    hidden, names = hidden_in(path), real(path)
    return [name for name in names if os.fsdecode(name) not in hidden] if hidden else names


def scandir(real: Any, path: Any = None) -> Any:
    hidden = hidden_in(path)
    return Listing(real(path), hidden) if hidden else real(path)


def unlink(real: Any, path: Any, *, dir_fd: int | None = None) -> None:
    if dir_fd is not None or not hold(path, "file"):
        real(path, dir_fd=dir_fd)


def rmdir(real: Any, path: Any, *, dir_fd: int | None = None) -> None:
    if dir_fd is None:
        if hold(path, "folder"):
            return
        # Unless it looks empty, this is a try that is meant to fail.
        with contextlib.suppress(OSError, TypeError, ValueError):
            if real_listdir(NOTES) and not os.listdir(path):
                before_removing(path)
    real(path, dir_fd=dir_fd)


def rmtree(real: Any, path: Any, *more: Any, **named: Any) -> None:
    if named.get("dir_fd") is None:
        if hold(path, "tree"):
            return
        before_removing(path)
    real(path, *more, **named)


def mkdir(real: Any, path: Any, *more: Any, **named: Any) -> None:
    if named.get("dir_fd") is None and not is_kept_folder(path):
        before_making(path)
    real(path, *more, **named)


def is_kept_folder(path: Any) -> bool:
    """makedirs(exist_ok=True) of a checkpoint that the script still has begins nothing."""
    with contextlib.suppress(OSError, TypeError, ValueError):
        found = locate(path)
        return bool(found and os.path.isdir(path) and found[1] not in noted(found[0]))
    return False


def rename(real: Any, src: Any, dst: Any, **named: Any) -> None:
    if named.get("dst_dir_fd") is None:
        before_making(dst)
    real(src, dst, **named)


class Patched:
    """Like a built-in function, it is not bound as a method, and is pickled by its name."""

    def __init__(self, module: Any, name: str, hook: Callable[..., Any]) -> None:
        self.__wrapped__ = real = getattr(module, name)
        self._hook = hook
        vars(self).update(getattr(real, "__dict__", {}), __doc__=real.__doc__)
        self.__module__, self.__name__, self.__qualname__ = module.__name__, name, name
        for able in (os.supports_dir_fd, os.supports_fd):
            if real in able:
                able.add(self)

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self._hook(self.__wrapped__, *arguments, **named)

    def __reduce__(self) -> str:
        return self.__name__


def install() -> None:
    hooks: dict[str, Callable[..., Any]] = {"remove": unlink, "replace": rename}
    hooks |= {hook.__name__: hook for hook in (listdir, scandir, unlink, rmdir, mkdir, rename)}
    for name, hook in hooks.items():
        setattr(os, name, Patched(os, name, hook))
    shutil.rmtree = Patched(shutil, "rmtree", rmtree)  # type: ignore[assignment]


def rm(arguments: list[str]) -> None:
    """With an option that this does not know, the real rm does it all."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    options = [word for word in arguments[:end] if word.startswith("-") and word != "-"]
    paths = [word for word in arguments[:end] if word not in options] + arguments[end + 1 :]
    if NOTES and all(re.fullmatch(r"-[rRfv]+|--(recursive|force|verbose)", o) for o in options):
        is_recursive = any(re.fullmatch(r"-\w*[rR]\w*|--recursive", word) for word in options)
        left = [path for path in paths if not hold(path, "rm" if is_recursive else "file")]
        if paths and not left:
            return
        arguments = [*options, "--", *left]
    own = os.path.join(os.path.dirname(os.path.dirname(__file__)), "deleting")
    search = os.pathsep.join(folder for folder in os.get_exec_path() if folder != own)
    os.execv(shutil.which("rm", path=search) or "/bin/rm", ["rm", *arguments])


if __name__ == "__main__":
    rm(sys.argv[1:])
