"""Sees whether a script takes up the checkpoint that it is given, and whether it can read it."""

from __future__ import annotations

import contextlib
import ctypes
import os
import re
import struct
import time
from pathlib import Path

from ..state.checkpoint_names import Rank, Series
from ..state.checkpoints import Checkpoints

IN_ACCESS, IN_MODIFY, IN_CLOSE_NOWRITE, IN_OPEN, IN_ISDIR = 0x1, 0x2, 0x10, 0x20, 0x40000000
EVENT = struct.Struct("iIII")
LOSS = re.compile(rb"\bloss['\"]?[ :=]{1,3}'?\d+\.\d", re.IGNORECASE)
# A numbered step, a bar with no title (Trainer's), or a loss.
STEP = re.compile(
    rb"\b(?:step|iter|iteration)\b[ :=\[]{1,3}(?P<named>\d+)\b"
    rb"|(?:^|[\r\n]) *\d+%\|[^|\r\n]*\| *(?P<counted>[1-9]\d*)/(?P<total>\d+) \["
    rb"|" + LOSS.pattern,
    re.IGNORECASE,
)
# How pickle, torch, safetensors, NumPy, HDF5 and json say that a file is cut short or garbled.
UNREADABLE = re.compile(
    rb"UnpicklingError: (?!Weights only)|EOFError|PytorchStreamReader failed|unexpected EOF"
    rb"|SafetensorError|BadZipFile|JSONDecodeError|truncated file|file signature not found"
)
NOT_THERE = "No such file or directory"
TAIL_BYTES = 8192
LISTING_SECONDS = 5


class ResumeWatch:
    """Make one just before the script starts: the runner's own reading must not count."""

    def __init__(self, checkpoints: Checkpoints, checkpoint: Path, log: Path, began: float) -> None:
        # The first checkpoint that it saves says for good where it began.
        self.is_settled = False
        self._checkpoints = checkpoints
        self._checkpoint = checkpoint
        self._rank = checkpoints.rank_of(checkpoint)
        self._is_a_step = self._rank.series >= Series.STEP
        self._step = self._rank.number
        self._log = log
        self._began = began
        self._read_to = 0
        self._listed_at = 0.0
        self._has_trained = False
        self._has_trained_below = False
        self._was_opened = False
        libc = ctypes.CDLL(None)
        self._opens = libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
        self._was_overwritten = False
        # A script that overwrites its checkpoint opens it as well.
        is_trainers = self._rank.series == Series.TRAINER
        events = IN_OPEN if is_trainers else IN_ACCESS | IN_CLOSE_NOWRITE | IN_MODIFY
        parts = checkpoints.parts_of(checkpoint)
        folders = (folder for part in parts for folder, _, _ in os.walk(part))
        watches = [
            libc.inotify_add_watch(self._opens, os.fsencode(place), events)
            for place in (*map(Path, folders), *filter(Path.is_file, parts))
        ]
        self._sees_opens = min(watches, default=-1) >= 0

    def close(self) -> None:
        if self._opens >= 0:
            os.close(self._opens)

    def has_resumed(self, has_ended: bool = False) -> bool | None:
        """None until there is evidence either way."""
        # The log first: whatever was opened before a line was printed is then in the queue.
        self._read_log()
        self._read_opens()
        saved = []
        if has_ended or time.monotonic() > self._listed_at + LISTING_SECONDS:
            saved, self._listed_at = self._saved(), time.monotonic()
        if saved:
            self.is_settled = True
            alike = [rank.order for rank in saved if rank.series == self._rank.series]
            if alike and min(alike) != self._rank.order:
                return min(alike) > self._rank.order
            return self._was_opened if self._sees_opens or self._rank.order else None
        if not self._sees_opens:
            return None
        if self._was_opened:
            return True
        return False if has_ended or self._has_trained_below else None

    def forget_opens(self) -> None:
        """For after the runner has read the checkpoint itself."""
        with contextlib.suppress(OSError):
            while os.read(self._opens, 1 << 16):
                pass

    def has_progressed(self) -> bool:
        self._read_log()
        return self._has_trained or bool(self._saved())

    def failed_to_read(self) -> bool:
        """For a script that has failed: it had opened the checkpoint, and got no further."""
        self._read_opens()
        if not self._was_opened or self.has_progressed():
            return False
        return bool(UNREADABLE.search(self._tail()))

    def file_it_missed(self) -> str | None:
        """For a script that has failed: a file that it needed, and the checkpoint lacks."""
        named = re.compile(rf"\b{re.escape(self._checkpoint.name)}/([^\s'\":,]+)")
        lines = [] if self.has_progressed() else os.fsdecode(self._tail()).splitlines()
        names = (name for line in lines if NOT_THERE in line for name in named.findall(line))
        return next((name for name in names if not (self._checkpoint / name).exists()), None)

    def _tail(self) -> bytes:
        with self._log.open("rb") as log:
            log.seek(max(0, self._log.stat().st_size - TAIL_BYTES))
            return log.read()

    def _saved(self) -> list[Rank]:
        return list(map(self._checkpoints.rank_of, self._checkpoints.written_since(self._began)))

    def _read_log(self) -> None:
        if self._has_trained:
            return
        with self._log.open("rb") as log:
            log.seek(self._read_to)
            text = log.read()
        # A number at the very end may be half of one.
        text = text[: max(text.rfind(b"\n"), text.rfind(b"\r"), text.rfind(b"]")) + 1]
        self._read_to += len(text)
        for line in re.split(rb"[\r\n]", text):
            match = (STEP if self._is_a_step else LOSS).search(line)
            if match and not self._is_a_step:
                self._has_trained = self._has_trained_below = True
                return
            if not match or (match["total"] and int(match["total"]) <= self._step):
                continue
            number = match["named"] or match["counted"]
            # "Resuming from step 300" is no step.
            if not number or int(number) != self._step:
                self._has_trained = True
                self._has_trained_below = not number or int(number) < self._step
                return

    def _read_opens(self) -> None:
        while self._sees_opens and not self._was_opened:
            try:
                data = os.read(self._opens, 1 << 16)
            except BlockingIOError:
                return
            while data and not self._was_opened:
                _, mask, _, length = EVENT.unpack_from(data)
                # From then on, whoever reads it is the runner.
                self._was_overwritten |= bool(mask & IN_MODIFY)
                is_read = mask & (IN_OPEN | IN_ACCESS | IN_CLOSE_NOWRITE) and not mask & IN_ISDIR
                self._was_opened = bool(is_read) and not self._was_overwritten
                data = data[EVENT.size + length :]
