"""A job on a thread of the test's, in a store whose every answer the test decides."""

import errno
import json
import threading
import time
from fnmatch import fnmatch

from tasuki_runner import files
from tasuki_runner.context import JobOptions
from tasuki_runner.job.job import Job
from tasuki_runner.paths import Paths
from tasuki_runner.protocol.plan import Plan
from tasuki_runner.store.drive import DriveStore

from . import PATIENCE, wait_until


class ToldDrive(DriveStore):
    def __init__(self, root):
        super().__init__(root, root)
        # Patterns of the files that have arrived, or None for a Drive that does not say.
        self.arrived = []
        self.free = None
        self.refuses = False
        self.answers = threading.Event()
        self.answers.set()

    def ping(self):
        self.answers.wait()

    def is_durable(self):
        return self.answers.wait()

    def flush(self):
        return True

    def bytes_sent(self):
        return 0

    def room(self, path, disk_room):
        return self.free

    def probe(self):
        if self.refuses:
            raise OSError(errno.EIO, "refused")
        super().probe()

    def is_uploaded(self, file):
        if files.stamp(file) is None:
            raise FileNotFoundError(file)
        return None if self.arrived is None else any(fnmatch(file, p) for p in self.arrived)


class LiveJob:
    def __init__(self, runner, store, on_colab_vm=False, stopped=False, **choices):
        self.paths = paths = Paths(runner.root, runner.root.with_name("work"), next(runner._jobs))
        paths.job_dir.mkdir(parents=True)
        paths.events.touch()
        runner._write_bundle(paths.bundle, {"start": paths.job, **choices})
        if stopped:
            self.stop()
        # Superseded from the first, so that it does not stay to release a VM.
        paths.newest_job.write_text("later")
        self._options = JobOptions({}, on_colab_vm=on_colab_vm)
        job = Job(paths, store, Plan.read(paths.bundle), self._options)
        self._bystanders = set(threading.enumerate())
        self._thread = threading.Thread(target=job.run, daemon=True)
        self._thread.start()

    def events(self, kind, **fields):
        lines = self.paths.events.read_text().split("\n")[:-1]
        wanted = {"event": kind, **fields}.items()
        return [event for event in map(json.loads, lines) if wanted <= event.items()]

    def said(self, kind="warning"):
        return {e["reason"]["code"]: e["reason"]["args"] for e in self.events(kind)}

    def log(self):
        return "".join(path.read_text() for path in self.paths.job_dir.glob("*.log"))

    def until(self, condition):
        wait_until(lambda: condition() or not self._thread.is_alive())
        assert condition(), (self.events("finished"), self.log())

    def stop(self):
        self.paths.cancel_flag.touch()

    def reach_limit(self):
        vars(self._options)["deadline"] = time.monotonic()

    def finish(self):
        """The result, and the code of its reason."""
        self._thread.join(PATIENCE)
        # The test may fork next.
        for thread in set(threading.enumerate()) - self._bystanders:
            thread.join(0.2)
        (ending,) = self.events("finished")
        self.flushed = ending["flushed"]
        return ending["result"], ending["reason"] and ending["reason"]["code"]
