"""Starts a job's runner, detached from whatever asked for it."""

from __future__ import annotations

import contextlib
import shutil
import subprocess
from pathlib import Path

from . import frames, locks
from .markers import Markers
from .place import Place
from .plan import Plan
from .shipping import Shipment


def launch(
    place: Place, bundle: Path, wind_down: bool, seconds_left: float, secrets: Path | None
) -> None:
    """Safe to repeat: the app asks again when an answer is lost."""
    if not place.events.exists():
        place.work.mkdir(parents=True, exist_ok=True)
        copy_bundles(place, bundle)
        if wind_down:
            place.cancel_flag.touch()
        elif _lacks_files(place):
            frames.send({"type": "need_files"})
            return
        _detach_runner(place, seconds_left, secrets.read_bytes() if secrets else b"")
    if secrets:
        secrets.unlink(missing_ok=True)
    frames.send({"type": "launched"})


def copy_bundles(place: Place, bundle: Path) -> None:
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


def _detach_runner(place: Place, seconds_left: float, secrets: bytes) -> None:
    # Taken here and handed over, so that no follower finds the job without a live runner.
    alive = locks.take(place.alive_lock)
    if alive is None:
        return
    place.events.touch()
    place.newest_job.write_text(place.job)
    place.follower_flag.unlink(missing_ok=True)
    with (place.job_dir / "runner.txt").open("ab") as output:
        runner = subprocess.Popen(
            [*place.command("run"), f"--seconds-left={seconds_left}"],
            cwd="/",
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            pass_fds=[alive],
            start_new_session=True,
        )
    # By a pipe, so that from here on they are in the runner's memory alone.
    assert runner.stdin is not None
    with runner.stdin:
        runner.stdin.write(secrets)
