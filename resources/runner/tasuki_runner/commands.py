"""The runner's command line. Every answer is a frame, since exit codes do not cross a kernel.

Each command imports what it needs: following starts often, and should start quickly.
"""

from __future__ import annotations

import argparse
import json
import os
import sys
from pathlib import Path

from . import frames, locks
from .place import Place
from .plan import Plan, Stage
from .reasons import Halt, because

# These are processes that the runner starts, and whose errors belong in a log.
CHILDREN = ("run", "batch", "fetch", "notebook")


def main() -> None:
    options = _parser().parse_args()
    place = Place(options.root, options.work, options.job, options.mount)
    try:
        COMMANDS[options.command](place, options)
    except Halt as halt:
        frames.send({"type": "refused", "reason": halt.reason and halt.reason.to_json()})
    except BrokenPipeError:
        os._exit(1)
    except OSError as error:
        if options.command in CHILDREN:
            raise
        frames.send({"type": "refused", "reason": because("storage_error", error).to_json()})


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tasuki-runner")
    parser.add_argument("command", choices=COMMANDS)
    parser.add_argument("--root", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--job", default="")
    parser.add_argument("--mount", type=Path)
    parser.add_argument("--wind-down", action="store_true", help="run no stage; only flush")
    parser.add_argument("--seconds-left", type=float, default=0, help="until the run's limit")
    parser.add_argument("--secrets", type=Path, help="a JSON file, removed once it is read")
    parser.add_argument("--stage", default="")
    parser.add_argument("--args", type=json.loads, default=[])
    parser.add_argument("--repin", action="store_true")
    parser.add_argument("--token", default="")
    parser.add_argument("--events", type=int, default=0)
    parser.add_argument("--offset", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--rate", type=int, default=0)
    return parser


def _launch(place: Place, options: argparse.Namespace) -> None:
    from .launch import launch

    launch(place, Path(sys.argv[0]), options.wind_down, options.seconds_left, options.secrets)


def _run(place: Place, options: argparse.Namespace) -> None:
    from .job import Job
    from .workshop import Terms, deadline_in

    terms = Terms(json.loads(sys.stdin.buffer.read() or "{}"), deadline_in(options.seconds_left))
    Job(place, Plan.read(place.bundle), terms).run()


def _batch(place: Place, options: argparse.Namespace) -> None:
    from .batch import run_batch

    run_batch(place, Path(sys.argv[0]), options.seconds_left)


def _stage(place: Place, options: argparse.Namespace) -> Stage:
    return next(stage for stage in Plan.read(place.bundle).stages if stage.id == options.stage)


def _fetch(place: Place, options: argparse.Namespace) -> None:
    from .hub import Fetch

    sys.exit(Fetch(place, _stage(place, options)).run(options.repin))


def _notebook(place: Place, options: argparse.Namespace) -> None:
    from .notebook import run_notebook

    sys.exit(run_notebook(place, _stage(place, options), options.args))


def _follow(place: Place, options: argparse.Namespace) -> None:
    from .follow import Follower, Window

    window = Window(options.token, options.events, options.offset, options.seconds, options.rate)
    Follower(place, window).run()


def _status(place: Place, _options: argparse.Namespace) -> None:
    from .markers import Markers
    from .states import Judge

    plan = Plan.read(Path(sys.argv[0]))
    live = locks.is_held(place.root_lock)
    judge = Judge(place, plan, Markers(place))
    stages = [judge.verdict(stage, live).to_json(stage) for stage in plan.stages]
    frames.send({"type": "status", "stages": stages})


def _cancel(place: Place, _options: argparse.Namespace) -> None:
    place.cancel_flag.touch()


COMMANDS = {
    "launch": _launch,
    "run": _run,
    "batch": _batch,
    "fetch": _fetch,
    "notebook": _notebook,
    "follow": _follow,
    "status": _status,
    "cancel": _cancel,
}
