"""What every attempt of a job works with."""

from __future__ import annotations

import errno
import io
import os
import time
from dataclasses import dataclass

from .files import write_whole
from .job.leftovers import LeftoverProcesses
from .paths import Paths
from .protocol.events import EventLog
from .protocol.plan import Plan, Stage
from .protocol.reasons import JobEnd, Json, Reason
from .state.inventory import InventoryScanner
from .state.markers import Marker, Markers
from .state.ownership import RootOwnership
from .state.pipeline_files import PipelineFiles
from .state.resolver import StateResolver
from .store.uploads import UploadTracker

# Drive answers a used-up quota with a plain I/O error.
NO_ROOM = (errno.EIO, errno.ENOSPC, errno.EDQUOT)


@dataclass(frozen=True)
class JobOptions:
    """What the app adds to the frozen plan each time that it submits it."""

    secrets: dict[str, str]
    # By time.monotonic(); 0 for no limit.
    deadline: float = 0


def deadline_in(seconds: float) -> float:
    return seconds and time.monotonic() + seconds


@dataclass(frozen=True)
class JobContext:
    paths: Paths
    plan: Plan
    options: JobOptions
    markers: Markers
    resolver: StateResolver
    pipeline_files: PipelineFiles
    events: EventLog
    uploads: UploadTracker
    ownership: RootOwnership
    inventory: InventoryScanner
    leftovers: LeftoverProcesses

    def record(self, stage: Stage, attempt: str, kind: str, fields: Json) -> Marker:
        # Without the mount, the write would make a look-alike folder that blocks the next one.
        self.require_drive()
        common = {
            "start": self.plan.start,
            "fingerprint": stage.fingerprint,
            "built_on": self.resolver.built_on(stage),
        }
        marker = self.markers.add(stage, attempt, kind, {**common, **fields})
        self.resolver.trust(marker)
        return marker

    def seen_since_start(self, stage: Stage) -> bool:
        return any(m.data.get("start") == self.plan.start for m in self.markers.history(stage))

    def is_forced(self, stage: Stage) -> bool:
        return self.plan.forces(stage) and not self.seen_since_start(stage)

    def reason_to_stop(self) -> JobEnd | None:
        """Asked wherever the job waits, so this is also where a person's other flag is seen."""
        self.leftovers.end_if_asked()
        if self.paths.cancel_flag.exists():
            return JobEnd("stopped")
        if self.options.deadline and time.monotonic() > self.options.deadline:
            return JobEnd("stopped", Reason("budget"))
        return None

    def halt_if_told_to(self) -> None:
        if end := self.reason_to_stop():
            raise end

    def require_drive(self) -> None:
        if not self.paths.root_is_durable():
            raise JobEnd("drive_lost", Reason("drive_lost"))
        self.ownership.require()

    def require_room(self) -> None:
        if not self.paths.mount:
            return
        self.require_drive()
        try:
            write_whole(self.paths.records / "probe", io.BytesIO(bytes(4096)))
        except OSError as error:
            self.require_drive()
            if error.errno in NO_ROOM:
                raise JobEnd("refused", Reason("drive_quota")) from error

    def environment(self) -> dict[str, str]:
        return {
            # With SSH_CLIENT set, bash would read .bashrc, which may undo the conda environment.
            **{name: value for name, value in os.environ.items() if name != "SSH_CLIENT"},
            "PYTHONUNBUFFERED": "1",
            **self.plan.env,
            "TASUKI_ROOT": str(self.paths.root),
            "TASUKI_SCRATCH": str(self.paths.scratch),
            "TASUKI_RUNNER": str(self.paths.alive_lock),
        }
