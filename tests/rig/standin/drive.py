"""Drive as a VM sees it: writes land on the VM's disk, and upload later in any order."""

import contextlib
import json
import os
import resource
import shutil
import threading
import time
from fnmatch import fnmatch

# Drive shows a file this large as empty while its bytes are on their way.
LARGE = 256 * 1024

# A descriptor is kept for each uploaded file.
resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)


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


def bytes_in(top):
    return sum(stamp[0] for stamp in listing(top).values() if stamp != "folder")


class DriveCache:
    def __init__(self, world, folder):
        self._world = world
        self._folder = folder
        self._uploaded = None
        self._waiting = {}
        # The file that each name was uploaded from. It tells a move from a deletion and an
        # overwrite from a replacement, and how large the file was when it went.
        self._sources = {}
        self._lock = threading.Lock()

    def mount(self):
        with self._lock:
            if self._uploaded is None:
                shutil.copytree(self._world.cloud, self._folder)
                self._uploaded = listing(self._folder)
                for name, stamp in self._uploaded.items():
                    self._hint(name, uploaded=True)
                    if stamp != "folder":
                        self._sources[name] = os.open(self._folder / name, os.O_PATH)
            self._tell_the_mount()

    def pending(self):
        with self._lock:
            return sorted(self._changes())

    def discard(self):
        with self._lock:
            if self._world.knobs.twins:
                self._leave_twins()
            self._uploaded = None
            while self._sources:
                os.close(self._sources.popitem()[1])
            shutil.rmtree(self._folder, ignore_errors=True)

    def upload(self, everything=False):
        """Whether Drive had room for all that was due."""
        with self._lock:
            changes = self._changes()
            if self._world.knobs.deletions_first:
                self._apply_deletions(changes)
            had_room = True
            for name, stamp in sorted(changes.items()):
                if self._is_due(name, stamp) or everything:
                    if self._has_room_for(name, stamp):
                        # The VM may rename or delete the file meanwhile; the next pass sees that.
                        with contextlib.suppress(OSError):
                            self._send(name, stamp)
                    else:
                        had_room = False
            if self._uploaded is not None:
                self._tell_the_mount()
            return had_room

    def _changes(self):
        if self._uploaded is None:
            return {}
        now = listing(self._folder)
        names = now.keys() | self._uploaded.keys()
        return {n: now.get(n) for n in names if now.get(n) != self._uploaded.get(n)}

    def _apply_deletions(self, changes):
        """At once, while what was written before them still waits. A move takes its turn."""
        for name in sorted((name for name, stamp in changes.items() if not stamp), reverse=True):
            target = self._world.cloud / name
            is_gone = self._was_unlinked(name) or self._uploaded[name] == "announced"
            if is_gone or (target.is_dir() and not any(target.iterdir())):
                with contextlib.suppress(OSError):
                    self._send(name, changes.pop(name))

    def _is_due(self, name, stamp):
        knobs = self._world.knobs
        if self._waiting.get(name, ("unseen",))[0] != stamp:
            delay = self._world.random.uniform(0, knobs.upload_seconds)
            self._waiting[name] = (stamp, time.monotonic() + delay)
            self._announce(name, stamp)
        held = any(fnmatch(name, pattern) for pattern in knobs.hold_uploads)
        return not held and time.monotonic() >= self._waiting[name][1]

    def _has_room_for(self, name, stamp):
        knobs, target = self._world.knobs, self._world.cloud / name
        if not (knobs.drive_quota and knobs.full_drive_takes_writes and isinstance(stamp, tuple)):
            return True
        growth = stamp[0] - (target.stat().st_size if target.is_file() else 0)
        used = bytes_in(self._world.cloud) + sum(size for _, size in self._world.trash)
        return used + growth <= knobs.drive_quota

    def _announce(self, name, stamp):
        if isinstance(stamp, tuple):
            self._hint(name, uploaded=not self._world.knobs.honest_hints)
            target = self._world.cloud / name
            if stamp[0] > LARGE and target.parent.is_dir() and not target.exists():
                target.touch()
                self._uploaded[name] = "announced"

    def _send(self, name, stamp):
        target = self._world.cloud / name
        if stamp is None:
            self._let_go_of(name)
            if target.is_dir():
                shutil.rmtree(target)
            target.unlink(missing_ok=True)
            del self._uploaded[name]
        else:
            if stamp == "folder":
                target.mkdir(parents=True, exist_ok=True)
            else:
                source = os.open(self._folder / name, os.O_PATH)
                self._let_go_of(name)
                self._sources[name] = source
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(self._folder / name, target)
                os.utime(target, ns=(stamp[1], stamp[1]))
                self._hint(name, uploaded=True)
            self._uploaded[name] = stamp
        self._waiting.pop(name, None)

    def _was_unlinked(self, name):
        return name in self._sources and os.fstat(self._sources[name]).st_nlink == 0

    def _let_go_of(self, name):
        """A file that was deleted or replaced goes to Trash, as large as it was at that moment."""
        knobs = self._world.knobs
        if self._was_unlinked(name) and knobs.trash:
            size = os.fstat(self._sources[name]).st_size
            kept = size if knobs.truncating_frees else self._uploaded[name][0]
            self._world.trash.append((name, kept))
        elif name in self._sources and not knobs.overwriting_is_free:
            self._world.trash.append((name, self._uploaded[name][0]))
        if name in self._sources:
            os.close(self._sources.pop(name))

    def _leave_twins(self):
        for name, stamp in self._changes().items():
            target = self._world.cloud / name
            is_rewritten = self._was_unlinked(name) or name.endswith(".json")
            if isinstance(stamp, tuple) and name in self._sources and is_rewritten:
                with contextlib.suppress(OSError):
                    shutil.copy2(self._folder / name, target.with_stem(f"{target.stem} (1)"))

    def _tell_the_mount(self):
        """For vm_image/quota_drive.py."""
        knobs = self._world.knobs
        facts = {
            "quota": knobs.drive_quota,
            "trash": sum(size for _, size in self._world.trash),
            "takes_writes": knobs.full_drive_takes_writes,
            "tells_room": knobs.drive_tells_room,
        }
        partial = self._folder.with_name("drive.partial")
        partial.write_text(json.dumps(facts))
        partial.replace(self._folder.with_name("drive.json"))

    def _hint(self, name, uploaded):
        if not self._world.knobs.upload_hints:
            return
        known = uploaded or self._uploaded.get(name, "announced") != "announced"
        with contextlib.suppress(OSError):
            os.setxattr(self._folder / name, "user.drive.uncommitted", b"0" if uploaded else b"1")
            os.setxattr(self._folder / name, "user.drive.id", b"1AbC" if known else b"local-1")
