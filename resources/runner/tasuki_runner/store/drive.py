"""What the runner asks of a Colab VM: the Drive mount, its flush, and release."""

from __future__ import annotations

import http.client
import os
import subprocess
import sys
from pathlib import Path

FLUSH = "from google.colab import drive; drive.flush_and_unmount()"
FLUSH_TRIES = 3
STALL_SECONDS = 600
STALL_BYTES = 5_000_000


def drive_is_mounted(mount: Path) -> bool:
    """A MyDrive folder alone is no proof: one made by mistake dies with the VM."""
    entries = (line.split() for line in Path("/proc/mounts").read_text().splitlines())
    if not any(entry[1:3] == [str(mount), "fuse.drive"] for entry in entries):
        return False
    try:
        # statvfs always reaches the Drive process, where stat may come from the kernel's cache.
        os.statvfs(mount)
    except OSError:
        return False
    return (mount / "MyDrive").is_dir()


def flush_drive(mount: Path) -> bool:
    """Uploads everything and unmounts. A child does it, so the runner never imports IPython."""
    for _ in range(FLUSH_TRIES):
        if not drive_is_mounted(mount):
            return False
        with subprocess.Popen([sys.executable, "-c", FLUSH], cwd="/") as flush:
            if not _ends_while_sending(flush):
                flush.kill()
                return False
        if flush.returncode == 0:
            return True
    return False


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


def release_vm() -> bool:
    address = os.environ.get("TBE_RUNTIME_ADDR")
    if not address:
        return False
    connection = http.client.HTTPConnection(address, timeout=30)
    try:
        connection.request("POST", "/unassign")
        return connection.getresponse().status == http.HTTPStatus.OK
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
