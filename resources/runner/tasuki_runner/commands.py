"""The runner's command line. Every answer is a frame, since exit codes do not cross a kernel."""

from __future__ import annotations

import argparse
import json
import os
import sys
import time
from pathlib import Path

from . import frames, locks
from .follow import Follower, Window
from .hub import Fetch
from .job import Job
from .launch import launch
from .markers import Markers
from .place import Place
from .plan import Plan
from .reasons import Halt, because
from .states import Judge
from .workshop import Terms

COMMANDS = ["launch", "run", "fetch", "follow", "status", "cancel"]


def main() -> None:
    options = _parser().parse_args()
    place = Place(options.root, options.work, options.job, options.mount)
    bundle = Path(sys.argv[0])
    try:
        if options.command == "launch":
            launch(place, bundle, options.wind_down, options.seconds_left, options.secrets)
        elif options.command == "run":
            deadline = options.seconds_left and time.monotonic() + options.seconds_left
            terms = Terms(json.loads(sys.stdin.buffer.read() or "{}"), deadline)
            Job(place, Plan.read(place.bundle), terms).run()
        elif options.command == "fetch":
            stage = next(s for s in Plan.read(place.bundle).stages if s.id == options.stage)
            sys.exit(Fetch(place, stage).run(options.repin))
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
        if options.command in ("run", "fetch"):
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
    parser.add_argument("--repin", action="store_true")
    parser.add_argument("--token", default="")
    parser.add_argument("--events", type=int, default=0)
    parser.add_argument("--offset", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--rate", type=int, default=0)
    return parser


def _status(place: Place, plan: Plan) -> None:
    live = locks.is_held(place.root_lock)
    judge = Judge(place, plan, Markers(place))
    stages = [judge.verdict(stage, live).to_json(stage) for stage in plan.stages]
    frames.send({"type": "status", "stages": stages})
