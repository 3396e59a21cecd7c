"""Drive as a VM sees it: writes land on the VM's disk, and upload later in any order."""

import contextlib
import os
import shutil
import threading
import time
from fnmatch import fnmatch

# Drive shows a file this large as empty while its bytes are on their way.
LARGE = 256 * 1024


def listing(top):
    found = {}
    for folder, children, names in os.walk(top):
        for name in children + names:
            path = f"{folder}/{name}"
            with contextlib.suppress(FileNotFoundError):
                status = os.stat(path)
                stamp = "folder" if name in children else (status.st_size, status.st_mtime_ns)
                found[path.removeprefix(f"{top}/")] = stamp
    return found


class DriveCache:
    def __init__(self, world, folder):
        self._world = world
        self._folder = folder
        self._uploaded = None
        self._waiting = {}
        self._lock = threading.Lock()

    def mount(self):
        with self._lock:
            if self._uploaded is None:
                shutil.copytree(self._world.cloud, self._folder)
                self._uploaded = listing(self._folder)
                for name in self._uploaded:
                    self._hint(name, uploaded=True)

    def pending(self):
        with self._lock:
            return sorted(self._changes())

    def discard(self):
        with self._lock:
            self._uploaded = None
            shutil.rmtree(self._folder, ignore_errors=True)

    def upload(self, everything=False):
        knobs = self._world.knobs
        with self._lock:
            for name, stamp in sorted(self._changes().items()):
                if self._waiting.get(name, ("unseen",))[0] != stamp:
                    delay = self._world.random.uniform(0, knobs.upload_seconds)
                    self._waiting[name] = (stamp, time.monotonic() + delay)
                    self._announce(name, stamp)
                held = any(fnmatch(name, pattern) for pattern in knobs.hold_uploads)
                if everything or (not held and time.monotonic() >= self._waiting[name][1]):
                    # The VM may rename or delete the file meanwhile; the next pass sees that.
                    with contextlib.suppress(OSError):
                        self._send(name, stamp)

    def _changes(self):
        if self._uploaded is None:
            return {}
        now = listing(self._folder)
        names = now.keys() | self._uploaded.keys()
        return {n: now.get(n) for n in names if now.get(n) != self._uploaded.get(n)}

    def _announce(self, name, stamp):
        if isinstance(stamp, tuple):
            self._hint(name, uploaded=False)
            target = self._world.cloud / name
            if stamp[0] > LARGE and target.parent.is_dir() and not target.exists():
                target.touch()
                self._uploaded[name] = "announced"

    def _send(self, name, stamp):
        target = self._world.cloud / name
        if stamp is None:
            if target.is_dir():
                shutil.rmtree(target)
            target.unlink(missing_ok=True)
            del self._uploaded[name]
        else:
            if stamp == "folder":
                target.mkdir(parents=True, exist_ok=True)
            else:
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(self._folder / name, target)
                os.utime(target, ns=(stamp[1], stamp[1]))
                self._hint(name, uploaded=True)
            self._uploaded[name] = stamp
        del self._waiting[name]

    def _hint(self, name, uploaded):
        if not self._world.knobs.upload_hints:
            return
        known = uploaded or self._uploaded.get(name, "announced") != "announced"
        with contextlib.suppress(OSError):
            os.setxattr(self._folder / name, "user.drive.uncommitted", b"0" if uploaded else b"1")
            os.setxattr(self._folder / name, "user.drive.id", b"1AbC" if known else b"local-1")
