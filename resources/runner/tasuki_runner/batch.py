"""A whole job in one process, for a service that cannot be logged in to.

The folder that holds the job's zip is its mailbox. A bucket shows a file only once it is closed,
so frames go out in small numbered files, and flags come in as files too.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import signal
import sys
import threading
from pathlib import Path

from . import frames, locks, secret_manager
from .events import Events
from .follow import Follower, Window
from .job import Job
from .launch import copy_bundles
from .place import Place
from .plan import Plan
from .reasons import Halt, Json
from .workshop import Terms, deadline_in

POST_SECONDS = 2


class Mailbox:
    def __init__(self, folder: Path, place: Place) -> None:
        self._folder = folder
        self._place = place
        self._lines: list[str] = []
        self._turn = threading.Lock()
        self._number = 0
        self._posted: set[str] = set()

    def collect(self, header: Json, payload: bytes) -> int:
        if header["type"] in ("log", "event"):
            with self._turn:
                self._lines.append(frames.encode(header, payload))
        return 0

    def exchange(self) -> None:
        """What cannot be posted now is tried again next time."""
        with self._turn:
            lines = list(self._lines)
        with contextlib.suppress(OSError):
            self._post_pieces()
            if lines:
                self._post(lines)
        # Listed, because the mount remembers for a while that a name was absent.
        with contextlib.suppress(OSError):
            for name in os.listdir(self._folder / "flags"):
                (self._place.work / name).touch()
                (self._folder / name.removesuffix(".taken")).unlink(missing_ok=True)
                (self._folder / "flags" / name).unlink()

    def _post_pieces(self) -> None:
        for path in self._place.work.glob("*.piece*"):
            if path.name[-1].isdigit() and path.name not in self._posted:
                shutil.copyfile(path, self._folder / path.name)
                self._posted.add(path.name)

    def _post(self, lines: list[str]) -> None:
        opening = frames.encode({"type": "file", "number": self._number})
        text = "".join([opening, *lines, frames.encode({"type": "file_end"})])
        (self._folder / "frames" / f"{self._number:07}").write_text(text)
        self._number += 1
        with self._turn:
            del self._lines[: len(lines)]


def run_batch(place: Place, bundle: Path, seconds_left: float) -> None:
    # The service has started this job again, or twice. The app makes a new one instead.
    if (bundle.parent / "frames").exists():
        sys.exit("This job has run before.")
    (bundle.parent / "frames").mkdir()
    place.job_dir.mkdir(parents=True)
    copy_bundles(place, bundle)
    alive = locks.take(place.alive_lock)
    assert alive is not None
    place.events.touch()
    mailbox = Mailbox(bundle.parent, place)
    following = threading.Thread(
        target=Follower(place, Window("", 0, 0, sys.maxsize, 0), mailbox.collect).run
    )
    posting = threading.Thread(target=_keep_posting, args=(mailbox, following))
    following.start()
    posting.start()
    # A pre-emption is no request to stop: the stage must read as cut off, and be resumed.
    signal.signal(signal.SIGTERM, lambda *_: os._exit(128 + signal.SIGTERM))
    try:
        plan = Plan.read(place.bundle)
        secrets = secret_manager.fetch_all(plan.secret_entries)
        has_succeeded = Job(place, plan, Terms(secrets, deadline_in(seconds_left))).run()
    except Halt as halt:
        reason = halt.reason and halt.reason.to_json()
        Events(place.events).emit("finished", result=halt.result, reason=reason, flushed=True)
        has_succeeded = False
    finally:
        os.close(alive)
        posting.join()
    sys.exit(0 if has_succeeded else 1)


def _keep_posting(mailbox: Mailbox, following: threading.Thread) -> None:
    while following.is_alive():
        following.join(POST_SECONDS)
        mailbox.exchange()
    mailbox.exchange()
