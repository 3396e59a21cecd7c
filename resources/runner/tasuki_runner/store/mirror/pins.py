"""Keeps a file readable while it is sent, whatever a script does to its name.

A hard link would show: gzip and xz refuse a file that has two, and tar fails if one is made while
it reads. So a pin is a symbolic link to a descriptor of this process.
"""

from __future__ import annotations

import os
import stat
from pathlib import Path

# select(), which reads a stage's output, takes no descriptor past 1,023.
MOST_DESCRIPTORS = 500


class Pins:
    def __init__(self) -> None:
        self._descriptors: dict[Path, int] = {}

    def pin(self, file: Path, pin: Path) -> os.stat_result:
        """Past MOST_DESCRIPTORS it leads to the file's name, and so does not outlast that."""
        descriptor = self._descriptors[pin] = os.open(file, os.O_PATH | os.O_NOFOLLOW)
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode):
            raise FileNotFoundError(file)
        if len(self._descriptors) > MOST_DESCRIPTORS:
            os.close(self._descriptors.pop(pin))
            pin.symlink_to(file)
        else:
            pin.symlink_to(f"/proc/{os.getpid()}/fd/{descriptor}")
        return status

    def release(self, pin: Path) -> None:
        pin.unlink(missing_ok=True)
        if pin in self._descriptors:
            os.close(self._descriptors.pop(pin))

    def release_all(self) -> None:
        for pin in list(self._descriptors):
            self.release(pin)
