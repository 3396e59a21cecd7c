"""What every attempt of a job works with."""

from __future__ import annotations

import errno
import io
import os
import time
from dataclasses import dataclass

from .events import Events
from .files import write_whole
from .inventory import Stocktaker
from .leftovers import Leftovers
from .markers import Marker, Markers
from .owner import Ownership
from .place import Place
from .plan import Plan, Stage
from .reasons import Halt, Json, because
from .shipping import Shipment
from .states import Judge
from .uploads import Uploads

# Drive answers a used-up quota with a plain I/O error.
NO_ROOM = (errno.EIO, errno.ENOSPC, errno.EDQUOT)


@dataclass(frozen=True)
class Terms:
    """What the app adds to the frozen plan each time that it submits it."""

    secrets: dict[str, str]
    # By time.monotonic(); 0 for no limit.
    deadline: float = 0


def deadline_in(seconds: float) -> float:
    return seconds and time.monotonic() + seconds


@dataclass(frozen=True)
class Workshop:
    place: Place
    plan: Plan
    terms: Terms
    markers: Markers
    judge: Judge
    shipment: Shipment
    events: Events
    uploads: Uploads
    ownership: Ownership
    stock: Stocktaker
    leftovers: Leftovers

    def record(self, stage: Stage, attempt: str, kind: str, fields: Json) -> Marker:
        # Without the mount, the write would make a look-alike folder that blocks the next one.
        self.require_drive()
        common = {
            "start": self.plan.start,
            "fingerprint": stage.fingerprint,
            "built_on": self.judge.built_on(stage),
        }
        marker = self.markers.add(stage, attempt, kind, {**common, **fields})
        self.judge.trust(marker)
        return marker

    def seen_since_start(self, stage: Stage) -> bool:
        return any(m.data.get("start") == self.plan.start for m in self.markers.history(stage))

    def is_forced(self, stage: Stage) -> bool:
        return self.plan.forces(stage) and not self.seen_since_start(stage)

    def reason_to_stop(self) -> Halt | None:
        """Asked wherever the job waits, so this is also where a person's other flag is seen."""
        self.leftovers.end_if_asked()
        if self.place.cancel_flag.exists():
            return Halt("stopped")
        if self.terms.deadline and time.monotonic() > self.terms.deadline:
            return Halt("stopped", because("budget"))
        return None

    def halt_if_told_to(self) -> None:
        if halt := self.reason_to_stop():
            raise halt

    def require_drive(self) -> None:
        if not self.place.root_is_durable():
            raise Halt("drive_lost", because("drive_lost"))
        self.ownership.require()

    def require_room(self) -> None:
        if not self.place.mount:
            return
        self.require_drive()
        try:
            write_whole(self.place.records / "probe", io.BytesIO(bytes(4096)))
        except OSError as error:
            self.require_drive()
            if error.errno in NO_ROOM:
                raise Halt("refused", because("drive_quota")) from error

    def environment(self) -> dict[str, str]:
        return {
            # With SSH_CLIENT set, bash would read .bashrc, which may undo the conda environment.
            **{name: value for name, value in os.environ.items() if name != "SSH_CLIENT"},
            "PYTHONUNBUFFERED": "1",
            **self.plan.env,
            "TASUKI_ROOT": str(self.place.root),
            "TASUKI_SCRATCH": str(self.place.scratch),
            "TASUKI_RUNNER": str(self.place.alive_lock),
        }
