"""The runner's command line. Every answer is a frame, since exit codes do not cross a kernel."""

from __future__ import annotations

import argparse
import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from . import frames, locks
from .follow import Follower, Window
from .job import Job
from .markers import Markers
from .place import Place
from .plan import Plan
from .reasons import Halt, because
from .shipping import Shipment
from .states import Judge


def main() -> None:
    options = _parser().parse_args()
    place = Place(options.root, options.work, options.job, options.mount)
    bundle = Path(sys.argv[0])
    try:
        if options.command == "launch":
            _launch(place, bundle, options.wind_down)
        elif options.command == "run":
            Job(place, Plan.read(place.bundle)).run()
        elif options.command == "status":
            _status(place, Plan.read(bundle))
        elif options.command == "cancel":
            place.cancel_flag.touch()
        else:
            window = Window(
                options.token, options.events, options.offset, options.seconds, options.rate
            )
            Follower(place, window).run()
    except Halt as halt:
        frames.send({"type": "refused", "reason": halt.reason and halt.reason.to_json()})
    except BrokenPipeError:
        os._exit(1)
    except OSError as error:
        frames.send({"type": "refused", "reason": because("storage_error", error).to_json()})


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tasuki-runner")
    parser.add_argument("command", choices=["launch", "run", "follow", "status", "cancel"])
    parser.add_argument("--root", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--job", default="")
    parser.add_argument("--mount", type=Path)
    parser.add_argument("--wind-down", action="store_true", help="run no stage; only flush")
    parser.add_argument("--token", default="")
    parser.add_argument("--events", type=int, default=0)
    parser.add_argument("--offset", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--rate", type=int, default=0)
    return parser


def _launch(place: Place, bundle: Path, wind_down: bool) -> None:
    """Safe to repeat: the app asks again when an answer is lost."""
    if not place.events.exists():
        place.work.mkdir(parents=True, exist_ok=True)
        _copy_bundles(place, bundle)
        if wind_down:
            place.cancel_flag.touch()
        elif _lacks_files(place):
            frames.send({"type": "need_files"})
            return
        _detach_runner(place)
    frames.send({"type": "launched"})


def _copy_bundles(place: Place, bundle: Path) -> None:
    """On this PC the app's copy is replaced at the next Start, so the job takes its own."""
    if bundle == place.bundle:
        return
    for old in place.work.glob("*.zip"):
        job = place.work / "jobs" / old.name.partition(".")[0]
        if not locks.is_held(job / place.alive_lock.name):
            old.unlink()
            shutil.rmtree(job, ignore_errors=True)
    shutil.copyfile(bundle, place.bundle)
    with contextlib.suppress(FileNotFoundError):
        shutil.copyfile(bundle.with_suffix(".files.zip"), place.files_bundle)


def _lacks_files(place: Place) -> bool:
    """Large pipelines send their files apart, and only to a root that needs them."""
    plan = Plan.read(place.bundle)
    if not plan.files_apart or place.files_bundle.exists() or not place.root_is_durable():
        return False
    return bool(Shipment(place, plan, Markers(place)).due())


def _detach_runner(place: Place) -> None:
    # Taken here and handed over, so that no follower finds the job without a live runner.
    alive = locks.take(place.alive_lock)
    if alive is None:
        return
    place.events.touch()
    place.newest_job.write_text(place.job)
    place.follower_flag.unlink(missing_ok=True)
    command = [sys.executable, str(place.bundle), "run", f"--job={place.job}"]
    command += [f"--root={place.root}", f"--work={place.work}"]
    command += [f"--mount={place.mount}"] if place.mount else []
    with (place.job_dir / "runner.txt").open("ab") as output:
        subprocess.Popen(
            command,
            cwd="/",
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            pass_fds=[alive],
            start_new_session=True,
        )


def _status(place: Place, plan: Plan) -> None:
    live = locks.is_held(place.root_lock)
    judge = Judge(place, plan, Markers(place))
    stages = [judge.verdict(stage, live).to_json(stage) for stage in plan.stages]
    frames.send({"type": "status", "stages": stages})
