"""run_pipeline.py: a job in the foreground, with a terminal in the app's place."""

from __future__ import annotations

import argparse
import contextlib
import hashlib
import os
import shutil
import signal
import sys
import tempfile
import threading
from pathlib import Path

from . import locks
from .follow import Follower, Window
from .job import Job
from .markers import Markers
from .package import Package, mount_of
from .place import Place
from .plan import Plan
from .reasons import Halt, Json, because
from .states import Judge
from .terminal import Terminal
from .workshop import Terms, deadline_in

BAD_INPUT = 2
PERSON_NEEDED = 3


def main(folder: Path) -> int:
    options = _parser().parse_args()
    package = Package(folder)
    terminal = Terminal(package.read("words.json"), options.lang)
    root = package.root(options.root)
    place = Place(root, _work_folder(root), os.urandom(6).hex(), mount_of(root))
    try:
        choices = _choices(package, options)
        _check_ground(package, place, needs_secrets=not options.list)
        place.work.mkdir(mode=0o700, parents=True, exist_ok=True)
        package.write_bundle(place.bundle, choices)
        plan = Plan.read(place.bundle)
        terminal.say(because("bare_root", root))
        ending = None if options.list else _run(package, place, plan, terminal)
        if place.root_is_durable():
            judge, live = Judge(place, plan, Markers(place)), locks.is_held(place.root_lock)
            terminal.list_stages([judge.verdict(s, live).to_json(s) for s in plan.stages])
        return terminal.conclude(ending) if ending else 0
    except Halt as halt:
        terminal.complain(halt.reason)
        return BAD_INPUT if halt.result == "bad_input" else PERSON_NEEDED
    except OSError as error:
        terminal.complain(because("storage_error", error))
        return PERSON_NEEDED
    finally:
        with contextlib.suppress(OSError):
            place.bundle.unlink()
            shutil.rmtree(place.job_dir)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Runs the stages that are not done yet.")
    parser.add_argument("--list", action="store_true", help="show the stages, and run nothing")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--from", dest="first", metavar="N", help="run again from this stage")
    which.add_argument("--only", metavar="N", help="run just this stage, even if done")
    parser.add_argument("--keep", action="append", default=[], metavar="N", help="accept as done")
    parser.add_argument("--resume", action="store_true", help="continue from old checkpoints")
    parser.add_argument("--fresh", action="store_true", help="do without the sender's results")
    parser.add_argument("--root", type=Path, metavar="DIR", help="where results and markers go")
    system = "ja" if os.environ.get("LANG", "").startswith("ja") else "en"
    parser.add_argument("--lang", choices=["en", "ja", "ja,en"], default=system)
    return parser


def _work_folder(root: Path) -> Path:
    if mount_of(root):
        return Path("/content/tasuki-vm")
    key = hashlib.sha256(os.fsencode(root)).hexdigest()[:12]
    return Path(tempfile.gettempdir(), f"tasuki-{os.getuid()}-{key}")


def _choices(package: Package, options: argparse.Namespace) -> Json:
    stages = package.plan["stages"]

    def id_of(typed: str | None) -> str:
        for number, stage in enumerate(stages, 1):
            if typed in (stage["id"], str(number)):
                if not stage["enabled"]:
                    raise Halt("bad_input", because("disabled_stage_chosen", stage["id"]))
                return str(stage["id"])
        if typed is None:
            return ""
        raise Halt("bad_input", because("unknown_stage", typed, len(stages), stages[0]["id"]))

    return {
        "start": os.urandom(6).hex(),
        "client": Path("/proc/sys/kernel/random/boot_id").read_text()[:8],
        "first": id_of(options.first),
        "only": id_of(options.only),
        "keep": [id_of(typed) for typed in options.keep],
        "resume": options.resume,
        "chosen_root": package.plan["chosen_root"] or bool(options.root),
        "continues": package.plan["continues"] and not options.fresh,
    }


def _check_ground(package: Package, place: Place, needs_secrets: bool) -> None:
    if edited := package.edited_file():
        raise Halt("bad_input", because("bare_edited", edited))
    if not place.root_is_durable():
        raise Halt("refused", because("bare_no_drive"))
    missing = [name for name in package.record["secrets"] if not os.environ.get(name)]
    if missing and needs_secrets:
        raise Halt("refused", because("bare_secret", ", ".join(missing)))


def _run(package: Package, place: Place, plan: Plan, terminal: Terminal) -> Halt:
    """It neither flushes nor releases: the mount and the VM are the person's own."""
    alive = locks.take(place.alive_lock)
    assert alive is not None
    place.events.touch()
    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda *_: place.cancel_flag.touch())
    follower = Follower(place, Window("", 0, 0, sys.maxsize, 0), terminal.show)
    showing = threading.Thread(target=follower.run)
    showing.start()
    secrets = {name: os.environ[name] for name in package.record["secrets"]}
    try:
        return Job(place, plan, Terms(secrets, deadline_in(package.record["hours"] * 3600))).work()
    finally:
        os.close(alive)
        showing.join()
