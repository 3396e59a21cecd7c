"""The files through which the runner and stage_site/tasuki_training/channel.py talk.

They are on the machine's own disk, so a Stop can use them while the store hangs.
"""

from __future__ import annotations

import contextlib
import json
import time
from collections.abc import Callable, Iterator

from .. import processes
from ..paths import Paths
from ..protocol.reasons import Json

POLL_SECONDS = 0.05


class TrainingChannel:
    def __init__(self, paths: Paths, attempt: str) -> None:
        self.folder = paths.job_dir / f"{attempt}.trainings"
        self._attempt = attempt
        self._read_to = 0

    def open(self, brief: Json) -> None:
        for name in ("claims", "holders"):
            (self.folder / name).mkdir(parents=True)
        (self.folder / "notes.jsonl").touch()
        (self.folder / "brief.json").write_text(json.dumps(brief))

    def notes(self) -> Iterator[Json]:
        """One that the caller fails on comes again."""
        with (self.folder / "notes.jsonl").open("rb") as file:
            file.seek(self._read_to)
            lines = file.read().split(b"\n")[:-1]
        for line in lines:
            try:
                note = json.loads(line)
            except ValueError:
                # A full disk cut it short.
                note = None
            if note:
                yield note
            self._read_to += len(line) + 1

    def ask_to_save(self, seconds: float, must_hurry: Callable[[], bool]) -> bool:
        """Waits until each training has saved. False if one took too long."""
        deadline = time.monotonic() + seconds
        with contextlib.suppress(OSError):
            (self.folder / "stop").touch()
            while self._is_held() and not must_hurry():
                if time.monotonic() > deadline:
                    return False
                if time.monotonic() > deadline - seconds / 2:
                    (self.folder / "overdue").touch()
                time.sleep(POLL_SECONDS)
        return True

    def say_signalled(self) -> None:
        with contextlib.suppress(OSError):
            (self.folder / "signalled").touch()

    def _is_held(self) -> bool:
        holders = {int(path.name) for path in (self.folder / "holders").iterdir()}
        return bool(holders and holders & processes.of_attempt(self._attempt, None))
