"""A whole job in one process, for a service that cannot be logged in to.

It talks to the app through the folder that holds its zip. A bucket shows a file only once it is
closed, so frames go out in small numbered files, and flags come in as files too.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import signal
import sys
import threading
from pathlib import Path

from .. import locks
from ..context import JobOptions, deadline_in
from ..paths import Paths
from ..protocol import frames
from ..protocol.events import EventLog, Finished
from ..protocol.follow import Follower, Window
from ..protocol.plan import Plan
from ..protocol.reasons import JobEnd, Json
from ..store.base import Store
from . import secret_manager
from .job import Job
from .launch import copy_bundles

POST_SECONDS = 2


class FileChannel:
    def __init__(self, folder: Path, paths: Paths) -> None:
        self._folder = folder
        self._paths = paths
        self._lines: list[str] = []
        self._lock = threading.Lock()
        self._number = 0
        self._posted: set[str] = set()

    def collect(self, header: Json, payload: bytes) -> int:
        if header["type"] in ("log", "event"):
            with self._lock:
                self._lines.append(frames.encode(header, payload))
        return 0

    def exchange(self) -> None:
        """What cannot be posted now is tried again next time."""
        with self._lock:
            lines = list(self._lines)
        with contextlib.suppress(OSError):
            self._post_pieces()
            if lines:
                self._post(lines)
        # Listed, because a bucket remembers for a while that a name was absent.
        with contextlib.suppress(OSError):
            for name in os.listdir(self._folder / "flags"):
                (self._paths.work / name).touch()
                (self._folder / name.removesuffix(".taken")).unlink(missing_ok=True)
                (self._folder / "flags" / name).unlink()

    def _post_pieces(self) -> None:
        for path in self._paths.work.glob("*.piece*"):
            if path.name[-1].isdigit() and path.name not in self._posted:
                shutil.copyfile(path, self._folder / path.name)
                self._posted.add(path.name)

    def _post(self, lines: list[str]) -> None:
        opening = frames.encode({"type": "file", "number": self._number})
        text = "".join([opening, *lines, frames.encode({"type": "file_end"})])
        (self._folder / "frames" / f"{self._number:07}").write_text(text)
        self._number += 1
        with self._lock:
            del self._lines[: len(lines)]


def run_batch(paths: Paths, store: Store, bundle: Path, seconds_left: float) -> None:
    # The service has started this job again, or twice. The app makes a new one instead.
    if (bundle.parent / "frames").exists():
        sys.exit("This job has run before.")
    (bundle.parent / "frames").mkdir()
    paths.job_dir.mkdir(parents=True)
    copy_bundles(paths, bundle)
    alive = locks.take(paths.alive_lock)
    assert alive is not None
    paths.events.touch()
    channel = FileChannel(bundle.parent, paths)
    following = threading.Thread(
        target=Follower(paths, Window("", 0, 0, sys.maxsize, 0), channel.collect).run
    )
    posting = threading.Thread(target=_keep_posting, args=(channel, following))
    following.start()
    posting.start()
    # A pre-emption is no request to stop: the stage must read as cut off, and be resumed.
    signal.signal(signal.SIGTERM, lambda *_: os._exit(128 + signal.SIGTERM))
    try:
        plan = Plan.read(paths.bundle)
        secrets = secret_manager.fetch_all(plan.secret_entries)
        has_succeeded = Job(
            paths, store, plan, JobOptions(secrets, deadline_in(seconds_left))
        ).run()
    except JobEnd as end:
        EventLog(paths.events).emit(Finished(end.result, end.reason, flushed=True))
        has_succeeded = False
    finally:
        os.close(alive)
        posting.join()
    sys.exit(0 if has_succeeded else 1)


def _keep_posting(channel: FileChannel, following: threading.Thread) -> None:
    while following.is_alive():
        following.join(POST_SECONDS)
        channel.exchange()
    channel.exchange()
