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

from .. import locks
from ..context import JobOptions, deadline_in
from ..job.job import Job
from ..paths import Paths
from ..protocol.follow import Follower, Window
from ..protocol.plan import Plan
from ..protocol.reasons import JobEnd, Json, Reason
from ..state.markers import Markers
from ..state.resolver import StateResolver
from ..store.base import Store
from ..store.factory import detect_store
from .carried import CarriedResults
from .package import Package
from .terminal import Terminal

BAD_INPUT = 2
PERSON_NEEDED = 3


def main(folder: Path) -> int:
    options = _parser().parse_args()
    package = Package(folder)
    terminal = Terminal(package.read("words.json"), options.lang)
    root = package.root(options.root)
    store = detect_store(root)
    paths = Paths(root, _work_folder(store), os.urandom(6).hex())
    try:
        choices = _choices(package, options)
        _check_preconditions(package, store, needs_secrets=not options.list)
        if choices["continues"] and not options.list:
            _bring_senders_results(package, root, terminal)
        paths.work.mkdir(mode=0o700, parents=True, exist_ok=True)
        package.write_bundle(paths.bundle, choices)
        plan = Plan.read(paths.bundle)
        terminal.say(Reason("bare_root", root))
        ending = None if options.list else _run(package, paths, store, plan, terminal)
        if store.is_durable():
            resolver = StateResolver(paths, plan, Markers(paths))
            live = locks.is_held(store.root_lock(paths))
            terminal.list_stages([resolver.state_of(s, live).to_json(s) for s in plan.stages])
        return terminal.conclude(ending) if ending else 0
    except JobEnd as end:
        terminal.complain(end.reason)
        if end.reason and end.reason.code == "bare_bucket":
            terminal.complain(Reason("bare_fresh"))
        return BAD_INPUT if end.result == "bad_input" else PERSON_NEEDED
    except OSError as error:
        terminal.complain(Reason("storage_error", error))
        return PERSON_NEEDED
    finally:
        with contextlib.suppress(OSError):
            paths.bundle.unlink()
            shutil.rmtree(paths.job_dir)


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


def _work_folder(store: Store) -> Path:
    if store.implies_colab_vm:
        return Path("/content/tasuki-vm")
    key = hashlib.sha256(os.fsencode(store.root)).hexdigest()[:12]
    return Path(tempfile.gettempdir(), f"tasuki-{os.getuid()}-{key}")


def _choices(package: Package, options: argparse.Namespace) -> Json:
    stages = package.plan["stages"]

    def id_of(typed: str | None) -> str:
        for number, stage in enumerate(stages, 1):
            if typed in (stage["id"], str(number)):
                if not stage["enabled"]:
                    raise JobEnd("bad_input", Reason("disabled_stage_chosen", stage["id"]))
                return str(stage["id"])
        if typed is None:
            return ""
        raise JobEnd("bad_input", Reason("unknown_stage", typed, len(stages), stages[0]["id"]))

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


def _check_preconditions(package: Package, store: Store, needs_secrets: bool) -> None:
    if edited := package.edited_file():
        raise JobEnd("bad_input", Reason("bare_edited", edited))
    if not store.is_durable():
        raise JobEnd("refused", Reason("bare_no_drive"))
    missing = [name for name in package.record["secrets"] if not os.getenv(name, "").strip()]
    if missing and needs_secrets:
        raise JobEnd("refused", Reason("bare_secret", ", ".join(missing)))


def _bring_senders_results(package: Package, root: Path, terminal: Terminal) -> None:
    if package.record.get("carried_bytes"):
        carried = CarriedResults(package, root)
        if carried.are_due():
            terminal.say(Reason("bare_carried", root))
            carried.put_in_place()
    elif package.record.get("store") == "hf" and not (root / ".tasuki/markers").is_dir():
        raise JobEnd("refused", Reason("bare_bucket"))


def _run(package: Package, paths: Paths, store: Store, plan: Plan, terminal: Terminal) -> JobEnd:
    """It neither flushes nor releases: the store and the VM are the person's own."""
    alive = locks.take(paths.alive_lock)
    assert alive is not None
    paths.events.touch()
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda *_: paths.cancel_flag.touch())
    # A second Ctrl+C does not wait for a script to save.
    flags = iter([paths.cancel_flag])
    signal.signal(signal.SIGINT, lambda *_: next(flags, paths.hurry_flag).touch())
    follower = Follower(paths, Window("", 0, 0, sys.maxsize, 0), terminal.show)
    showing = threading.Thread(target=follower.run)
    showing.start()
    secrets = {name: os.environ[name] for name in package.record["secrets"]}
    deadline = deadline_in(package.record["hours"] * 3600)
    try:
        return Job(paths, store, plan, JobOptions(secrets, deadline, store.implies_colab_vm)).work()
    finally:
        os.close(alive)
        showing.join()
