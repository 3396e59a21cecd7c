"""What the runner asks of a Colab VM: the Drive mount, its flush, and release."""

from __future__ import annotations

import http.client
import os
import subprocess
import sys
from pathlib import Path

FLUSH_TRIES = 3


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
    command = [sys.executable, "-c", "from google.colab import drive; drive.flush_and_unmount()"]
    for _ in range(FLUSH_TRIES):
        if not drive_is_mounted(mount):
            return False
        if subprocess.run(command, cwd="/", check=False).returncode == 0:
            return True
    return False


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
