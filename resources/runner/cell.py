"""The only code that Tasuki runs in a Colab kernel; the app appends one call to serve().

It starts the runner as a child and relays its frames, so the kernel holds no state.

Pro+ keeps a VM that nobody is connected to only while a cell is executing. So the cell that
launches a job goes on as its waiting cell: it does nothing, and ends when the job's work does.
"""

import base64
import contextlib
import fcntl
import json
import os
import re
import select
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

BEAT_SECONDS = 2
POLL_SECONDS = 0.25


def serve(encoded_request: str) -> None:
    request = json.loads(base64.b64decode(encoded_request))
    work = Path(request["work"])
    work.mkdir(exist_ok=True)
    found = re.search(r"kernel-([0-9a-f-]{36})\.json", " ".join(sys.argv))
    kernel = found[1] if found else ""
    if not request.get("wait_for"):
        # Without an id, every `colab exec` would start another kernel and leave it running.
        say(type="kernel", id=kernel)
        answer(work, request)
        return
    job = WatchedJob(work, request["wait_for"])
    newest = work / "waiting-kernel"
    with job.waiting_lock.open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_SH)
        # The last waiting cell gives way to this one, so later cells can have its kernel.
        freed = text_of(newest)
        with contextlib.suppress(OSError):
            newest.write_text(kernel)
        say(type="kernel", id=freed if freed != kernel else "")
        answer(work, request)
        while job.is_working() and text_of(newest) in ("", kernel):
            time.sleep(POLL_SECONDS)


def text_of(path: Path) -> str:
    return path.read_text() if path.exists() else ""


def answer(work: Path, request: dict[str, Any]) -> None:
    job = WatchedJob(work, request["check_waiting"]) if request.get("check_waiting") else None

    def beat() -> None:
        is_missing = job and not is_locked(job.waiting_lock, fcntl.LOCK_EX) and job.is_working()
        say(type="no_cell_waits" if is_missing else "cell_alive")

    if "mount" in request:
        say(type="mount", mounted=is_mounted(request["mount"]))
    if "bundle" in request:
        for name, count in request["pieces"].items():
            join_pieces(work / name, count)
        relay(work / request["bundle"], request["arguments"], beat)
    say(type="cell_done")


class WatchedJob:
    """Reads only what every release of the runner leaves, since a live job keeps its own."""

    def __init__(self, work: Path, job: str) -> None:
        self.waiting_lock = work / f"{job}.waiting"
        self._folder = work / "jobs" / job
        self._unflushed = work / "unflushed"
        self._read_to = 0
        self._has_finished = False

    def is_working(self) -> bool:
        """A runner outlives its work, to release the VM. After a failed flush, uploads go on."""
        if not is_locked(self._folder / "alive.lock", fcntl.LOCK_SH):
            return False
        self._read_events()
        return not self._has_finished or self._unflushed.exists()

    def _read_events(self) -> None:
        with contextlib.suppress(OSError), (self._folder / "events.jsonl").open("rb") as events:
            events.seek(self._read_to)
            for line in events:
                if line.endswith(b"\n"):
                    self._read_to += len(line)
                    # A full disk can leave a torn line.
                    with contextlib.suppress(ValueError):
                        self._has_finished |= json.loads(line)["event"] == "finished"


def is_locked(path: Path, against: int) -> bool:
    try:
        with path.open("rb") as file:
            fcntl.flock(file, against | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False


def say(**header: Any) -> None:
    print("@tasuki0 " + json.dumps(header), flush=True)


def is_mounted(mount: str) -> bool:
    entries = (line.split() for line in Path("/proc/mounts").read_text().splitlines())
    listed = any(entry[1:3] == [mount, "fuse.drive"] for entry in entries)
    try:
        return listed and bool(os.statvfs(mount)) and Path(mount, "MyDrive").is_dir()
    except OSError:
        return False


def join_pieces(whole: Path, count: int) -> None:
    pieces = [whole.with_name(f"{whole.name}.{index}") for index in range(count)]
    if not all(piece.exists() for piece in pieces):
        return
    partial = whole.with_name(whole.name + ".partial")
    with partial.open("wb") as target:
        for piece in pieces:
            with piece.open("rb") as source:
                shutil.copyfileobj(source, target)
            piece.unlink()
    partial.replace(whole)


def relay(bundle: Path, arguments: list[str], beat: Callable[[], None]) -> None:
    if not bundle.exists():
        say(type="end", why="no_job")
        return
    command = [sys.executable, str(bundle), *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as child:
        assert child.stdout is not None
        partial = b""
        next_beat = 0.0
        while True:
            # The app takes a silent cell for a hung one, and the runner may be reading Drive.
            if time.monotonic() >= next_beat:
                next_beat = time.monotonic() + BEAT_SECONDS
                beat()
            if select.select([child.stdout], [], [], POLL_SECONDS)[0]:
                data = os.read(child.stdout.fileno(), 1 << 20)
                if not data:
                    return
                lines, end, partial = (partial + data).rpartition(b"\n")
                print((lines + end).decode(errors="replace"), end="", flush=True)
