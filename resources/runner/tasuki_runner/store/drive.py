"""Google Drive, as a Colab VM mounts it."""

from __future__ import annotations

import argparse
import errno
import functools
import os
import subprocess
import sys
import threading
from pathlib import Path

from .. import liveness
from ..files import overwrite_records_in, write_json
from ..protocol.reasons import Reason
from ..retrying import PASSING, patiently
from .base import Store

USUAL_MOUNT = Path("/content/drive")
# Drive answers a used-up quota with a plain I/O error.
NO_ROOM = (errno.EIO, errno.ENOSPC, errno.EDQUOT)
# google.colab runs this same program, but importing it loads packages that a stage can break. So
# it serves only where the program has moved.
FLUSHES = {
    "program": [
        "/opt/google/drive/drive",
        *("--push_changes_and_quit", "--single_process", "--timeout_sec=86400"),
    ],
    "library": [sys.executable, "-c", "from google.colab import drive; drive.flush_and_unmount()"],
}
FLUSH_TRIES = 3
STALL_SECONDS = 600
STALL_BYTES = 5_000_000


class DriveStore(Store):
    is_shared = True
    uploads_late = True
    implies_colab_vm = True

    def __init__(self, root: Path, mount: Path) -> None:
        super().__init__(root)
        self._mount = mount
        overwrite_records_in(mount)

    @classmethod
    def detect(cls, root: Path) -> Store | None:
        return cls(root, USUAL_MOUNT) if root.is_relative_to(USUAL_MOUNT) else None

    @classmethod
    def add_options(cls, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--mount", type=Path)

    @classmethod
    def from_options(cls, options: argparse.Namespace) -> Store | None:
        return cls(options.root, options.mount) if options.mount else None

    def arguments(self) -> list[str]:
        return [f"--mount={self._mount}"]

    def is_durable(self) -> bool:
        return drive_is_mounted(self._mount)

    def is_present(self) -> bool:
        return self.is_durable()

    def flush(self) -> bool:
        self.flushed_by = flush_drive(self._mount)
        return self.flushed_by is not None

    def name(self) -> str:
        return "Drive"

    def ping(self) -> None:
        os.statvfs(self._mount)

    def bytes_sent(self) -> int:
        return _bytes_sent()

    def is_uploaded(self, file: Path) -> bool | None:
        """By undocumented attributes of Drive's files, which may be absent."""
        try:
            is_local = os.getxattr(file, "user.drive.id").startswith(b"local-")
        except FileNotFoundError:
            raise
        except OSError:
            return None
        return not is_local and not _is_dirty(file)

    def room(self, path: Path, disk_room: int) -> int | None:
        """Drive's answer may be only the size of its cache, which is the VM's disk."""
        room = patiently(functools.partial(super().room, path, disk_room))
        return room if room is not None and room < 0.9 * disk_room else None

    def probe(self) -> None:
        write_json(self.root / ".tasuki/probe", {"format": 1, "filler": " " * 4096})

    def out_of_room(self, error: OSError) -> Reason | None:
        return Reason("drive_quota") if error.errno in NO_ROOM else None

    def own_folders(self) -> list[Path]:
        return [self._mount, Path.home() / ".config"]

    def stage_variables(self) -> dict[str, str]:
        return {"TASUKI_DRIVE": str(self._mount)}

    def notebook_folder(self) -> Path | None:
        return self._mount.parent


def drive_is_mounted(mount: Path) -> bool:
    """A MyDrive folder alone is no proof: one made by mistake dies with the VM."""
    entries = (line.split() for line in Path("/proc/mounts").read_text().splitlines())
    if not any(entry[1:3] == [str(mount), "fuse.drive"] for entry in entries):
        return False
    try:
        # statvfs always reaches the Drive process, where stat may come from the kernel's cache.
        patiently(lambda: os.statvfs(mount))
        return patiently((mount / "MyDrive").is_dir)
    except OSError:
        return False


def flush_drive(mount: Path) -> str | None:
    """Uploads everything and unmounts. Says by what means, or None if it could not."""
    for _ in range(FLUSH_TRIES):
        for means, command in FLUSHES.items():
            if not _answers_as_mounted(mount):
                return None
            nowhere = subprocess.DEVNULL
            try:
                flush = subprocess.Popen(command, cwd="/", stdout=nowhere, stderr=nowhere)
            except OSError:
                continue
            if not _ends_while_sending(flush):
                # Not waited for: on a hung mount it may not even die.
                flush.kill()
                return None
            if flush.returncode == 0:
                return means
            # The library would only run the same program.
            break
    return None


def _answers_as_mounted(mount: Path) -> bool:
    answers: list[bool] = []
    asking = threading.Thread(target=lambda: answers.append(drive_is_mounted(mount)), daemon=True)
    asking.start()
    asking.join(liveness.SILENT_SECONDS)
    return any(answers)


def _ends_while_sending(flush: subprocess.Popen[bytes]) -> bool:
    """A flush may rightly take hours, so it is judged by traffic: a stuck one bills for nothing."""
    while True:
        before = _bytes_sent()
        try:
            flush.wait(STALL_SECONDS)
            return True
        except subprocess.TimeoutExpired:
            if _bytes_sent() - before < STALL_BYTES:
                return False


def _bytes_sent() -> int:
    rows = (line.partition(":") for line in Path("/proc/net/dev").read_text().splitlines()[2:])
    return sum(int(counts.split()[8]) for name, _, counts in rows if name.strip() != "lo")


def _is_dirty(path: Path) -> bool:
    try:
        return os.getxattr(path, "user.drive.uncommitted").lower() not in (b"", b"0", b"false")
    except OSError as error:
        return error.errno in PASSING
