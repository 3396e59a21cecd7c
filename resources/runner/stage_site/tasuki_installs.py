"""Runs `pip install` and `uv pip install` with the versions that the same command gave before.

Each command has constraints of its own. One set for a whole stage would break a script that
installs two versions in turn, or in two environments. tasuki_runner/packages/pins.py keeps the
record: it writes the brief that TASUKI_PACKAGES names, and reads the journal.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
import shutil
import signal
import site
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tasuki_versions import Versions, in_folders, in_freeze, is_release, with_commit

BRIEF = "TASUKI_PACKAGES"
PR_SET_PDEATHSIG = 1


class Command:
    def __init__(self, launcher: list[str], arguments: list[str], is_uv: bool) -> None:
        """`launcher` begins the installer, and `arguments` hold the word "install"."""
        self.launcher, self.arguments, self.is_uv = launcher, arguments, is_uv

    def values(self, *options: str) -> list[str]:
        found = []
        for word, following in zip(self.arguments, [*self.arguments[1:], ""]):
            for option in options:
                # Short options may be joined, as in -qr.
                name = option + "(?:=|$)" if option[1] == "-" else f"-[qvUI]*{option[1]}"
                if match := re.match(name, word):
                    found.append(word[match.end() :] or following)
        return found

    def lists(self) -> list[str]:
        names = ("--requirement", "--requirements", "--constraint", "--constraints")
        return self.values("-r", "-c", *names)

    def reads_a_pipe(self) -> bool:
        """A second try would find it empty, and succeed."""
        return any(name == "-" or name.startswith(("/dev/", "/proc/")) for name in self.lists())

    def installs_out_of_sight(self) -> bool:
        """Then `installed` would describe another environment than the one that it changes."""
        if self.is_uv:
            return bool(self.values("--prefix"))
        is_set = any(os.environ.get(f"PIP_{n}") for n in ("PREFIX", "ROOT", "PYTHON", "TARGET"))
        return is_set or bool(self.values("--prefix", "--root", "--python"))

    def key(self) -> str:
        """A hash, since a URL may hold a token. A list counts by its lines, and not by its name."""
        lists = [] if self.reads_a_pipe() else list(filter(os.path.isfile, self.lists()))
        words = [word for word in self.arguments if not word.endswith(tuple(lists))]
        words += [word for name in lists for word in _words_in(Path(name), set())]
        return hashlib.sha256(json.dumps(words).encode()).hexdigest()[:16]

    def installed(self) -> tuple[str, Versions]:
        """A name for the environment that it installs in, and what that holds."""
        if targets := self.values("-t", "--target"):
            return os.path.abspath(targets[-1]), in_folders(targets[-1:])
        if self.is_uv:
            return self._ask_uv()
        own = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
        return sys.prefix, in_folders([*own, *sys.path])

    def _ask_uv(self) -> tuple[str, Versions]:
        options = ["--system"] * ("--system" in self.arguments)
        options += [f"--python={value}" for value in self.values("-p", "--python")]
        line = [*self.launcher, "pip", "freeze", "--color=never", *options]
        answer = subprocess.run(line, capture_output=True, text=True, stdin=subprocess.DEVNULL)
        named = re.search("environment at: (.*)", answer.stderr)
        place = named[1] if named else os.environ.get("VIRTUAL_ENV", ".venv")
        return os.path.abspath(place), in_freeze(answer.stdout)

    def run(self, constraints: list[str], commits: Versions) -> int:
        arguments = [with_commit(word, commits) for word in self.arguments]
        with tempfile.NamedTemporaryFile("w", prefix="tasuki-", suffix=".txt") as file:
            print(*constraints, sep="\n", file=file, flush=True)
            files = [file.name] if constraints else []
            # pip adds the option to its variable's files. uv lets it replace them.
            if files and self.is_uv and not self.values("-c", "--constraint", "--constraints"):
                files += os.environ.get("UV_CONSTRAINT", "").split()
            at = arguments.index("install") + 1
            arguments[at:at] = [f"--constraint={name}" for name in files]
            line = [*self.launcher, *arguments]
            return subprocess.call(line, close_fds=False, preexec_fn=_die_with_parent)


class Install:
    def __init__(self, command: Command, brief: dict[str, Any]) -> None:
        self._command, self._brief = command, brief
        self._place, self._before = command.installed()
        earlier = list(_read_journal(brief["journal"]))
        key = command.key()
        repeats = sum(e["attempt"] == brief["attempt"] and e["key"][:16] == key for e in earlier)
        self._key = f"{key}-{repeats}"
        # What this machine's earlier commands have installed there.
        self._touched = {n for e in earlier if e["place"] == self._place for n in e["changed"]}
        self._recorded: dict[str, list[str]] | None = brief["commands"].get(self._key)
        # Where an earlier command has been edited, its choice stands.
        self._pins = {
            name: version
            for name, (found, version) in (self._recorded or {}).items()
            if name not in self._touched or self._before.get(name) in (found, version)
        }

    def run(self) -> int:
        for words, constraints, commits in self._tries():
            if words:
                print(f"[tasuki] {words}", file=sys.stderr, flush=True)
            status = self._command.run(constraints, commits)
            if status <= 0:
                break
        if status == 0:
            with contextlib.suppress(OSError, ValueError):
                self._note()
        return status if status >= 0 else 128 - status

    def _tries(self) -> Iterator[tuple[str, list[str], Versions]]:
        if self._recorded is None or self._command.reads_a_pipe():
            yield "", [], {}
            return
        # What it left alone is held too, or --upgrade would take a new release of that.
        held = {name: v for name, v in self._before.items() if name not in self._recorded}
        exact = [f"{name}=={v}" for name, v in (held | self._pins).items() if is_release(v)]
        words = "Using the versions that this command first installed. Force the stage to renew."
        yield words, exact, self._pins
        ceilings = [f"{n}<={v.partition('+')[0]}" for n, v in self._pins.items() if is_release(v)]
        if ceilings:
            yield "That failed. Trying those versions or older ones.", ceilings, self._pins
        yield "That failed. Trying the command as it was written.", [], {}

    def _note(self) -> None:
        before, (_, after) = self._before, self._command.installed()
        changed = [name for name in after if before.get(name) != after[name]]
        # After a retry on one machine, part of what it needs was there already.
        ours = sorted(self._touched.union(changed).intersection(after))
        first = before | {name: version for name, (_, version) in (self._recorded or {}).items()}
        entry = {
            "attempt": self._brief["attempt"],
            "key": self._key,
            "place": self._place,
            "changed": changed,
            "versions": {name: [before.get(name, ""), after[name]] for name in ours},
            "differences": {
                name: [first.get(name, ""), after[name]]
                for name in {*changed, *self._pins}.intersection(after)
                if self._recorded is not None and first.get(name) != after[name]
            },
        }
        with open(self._brief["journal"], "ab", 0) as journal:
            journal.write(json.dumps(entry).encode() + b"\n")


def _words_in(path: Path, seen: set[Path]) -> list[str]:
    """Of a requirements file and those that it includes, without comments."""
    if not path.is_file() or path.resolve() in seen:
        return []
    seen.add(path.resolve())
    text = re.sub(r"(^|\s)#.*", "", path.read_text(errors="replace"), flags=re.MULTILINE)
    included = Command([], text.split(), is_uv=False).lists()
    return text.split() + [w for name in included for w in _words_in(path.parent / name, seen)]


def _read_journal(path: str) -> Iterator[dict[str, Any]]:
    for line in Path(path).read_bytes().splitlines():
        with contextlib.suppress(ValueError):
            yield json.loads(line)


def _die_with_parent() -> None:
    """A script's time-out kills only the process that it started."""
    with contextlib.suppress(ImportError, OSError):
        import ctypes

        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def _is_install(arguments: list[str], is_uv: bool) -> bool:
    if "install" not in arguments or {"--dry-run", "--help", "-h"}.intersection(arguments):
        return False
    leading = arguments[: arguments.index("install")]
    # The word after an option may be its value.
    plain = [w for w, last in zip(leading, ["", *leading]) if "-" not in (w[:1], last[:1])]
    return "pip" in leading and plain in ([], ["pip"]) if is_uv else not plain


def _take_over(launcher: list[str], arguments: list[str], is_uv: bool) -> None:
    """Returns only if it has run nothing, and the caller must."""
    if BRIEF not in os.environ or not _is_install(arguments, is_uv):
        return
    # Taken out, so that the installer that this starts, or any that it starts, is left alone.
    path, command = Path(os.environ.pop(BRIEF)), Command(launcher, arguments, is_uv)
    if command.installs_out_of_sight():
        return
    try:
        brief = json.loads(path.read_bytes())
        install = Install(command, brief)
    except (OSError, ValueError):
        return
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    status = install.run()
    # It may have installed uv, which the runner found no need to wrap.
    if _real_uv():
        with contextlib.suppress(OSError):
            os.symlink(brief["wrapper"], brief["link"])
    os._exit(status)


def take_over_installer() -> None:
    """For a Python that is starting, perhaps in order to run pip or uv."""
    words = [os.fsdecode(w) for w in Path("/proc/self/cmdline").read_bytes().split(b"\0")[:-1]]
    arguments = sys.argv[1:]
    launcher = [sys.executable, *words[1 : len(words) - len(arguments)]]
    name = os.path.basename(launcher[-1]).removeprefix("-m")
    if re.fullmatch(r"pip[\d.]*|uv", name):
        _take_over(launcher, arguments, is_uv=name == "uv")


def _real_uv() -> str | None:
    """The wrapper is known by its text, since a script may have copied `which uv` elsewhere."""
    for found in filter(None, (shutil.which("uv", path=p) for p in os.get_exec_path())):
        with contextlib.suppress(OSError), open(found, "rb") as program:
            if b"/tasuki_installs.py" not in program.read(8192):
                return found
    return None


def _run_as_uv(arguments: list[str]) -> None:
    if not (uv := _real_uv()):
        print("uv: command not found", file=sys.stderr)
        sys.exit(127)
    _take_over([uv], arguments, is_uv=True)
    # Python ignores it, and uv would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv(uv, [uv, *arguments])


if __name__ == "__main__":
    _run_as_uv(sys.argv[1:])
