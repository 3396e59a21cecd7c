"""The detached runner: checks, stages, flush, and a release if nobody else does it."""

from __future__ import annotations

import contextlib
import time
import traceback

from .. import machine, processes
from ..context import NO_ROOM, JobContext, JobOptions
from ..paths import Paths
from ..protocol.events import EventLog
from ..protocol.plan import Plan
from ..protocol.reasons import JobEnd, Reason
from ..state.inventory import InventoryScanner
from ..state.markers import Markers
from ..state.ownership import RootOwnership
from ..state.pipeline_files import PipelineFiles
from ..state.resolver import StateResolver
from ..store import drive
from ..store.uploads import UploadTracker
from .download import DownloadServer
from .leftovers import LeftoverProcesses
from .links import make_links
from .sequence import StageSequence

# How long the app gets to come back from a network gap and release the VM itself.
GRACE_SECONDS = 45
NAMED_FILES = 5


def _some_of(names: list[str]) -> str:
    return ", ".join(names[:NAMED_FILES]) + (", …" if len(names) > NAMED_FILES else "")


class Job:
    def __init__(self, paths: Paths, plan: Plan, job_options: JobOptions) -> None:
        self._options = job_options
        self._paths = paths
        self._plan = plan
        self._events = EventLog(paths.events)
        self._ownership = RootOwnership(paths, plan)

    def run(self) -> bool:
        """Whether it ended as it was asked to."""
        ending = self.work()
        # With a full disk the events are lost, but Drive and the bill still matter.
        with contextlib.suppress(OSError):
            self._events.emit("step", step="flush")
        mount = self._paths.mount
        flushed = drive.flush_drive(mount) if mount else True
        if flushed:
            self._paths.unflushed_writes.unlink(missing_ok=True)
        reason = ending.reason.to_json() if ending.reason else None
        with contextlib.suppress(OSError):
            if mount and flushed:
                self._events.emit("flushed")
            self._events.emit("finished", result=ending.result, reason=reason, flushed=flushed)
        if mount:
            self._release_when_abandoned(ended_well=ending.result == "ok", flushed=flushed)
        return ending.result in ("ok", "stopped")

    def work(self) -> JobEnd:
        try:
            self._run_stages()
        except JobEnd as end:
            return end
        except Exception as error:
            traceback.print_exc()
            if not self._paths.root_is_durable():
                return JobEnd("drive_lost", Reason("drive_lost"))
            on_drive = self._paths.mount and isinstance(error, OSError) and error.errno in NO_ROOM
            if on_drive and machine.disk_room(self._paths) > machine.GIB:
                return JobEnd("refused", Reason("drive_quota"))
            code = "storage_error" if isinstance(error, OSError) else "runner_error"
            return JobEnd("refused", Reason(code, f"{type(error).__name__}: {error}"))
        finally:
            self._ownership.leave()
        return JobEnd("ok")

    def _run_stages(self) -> None:
        paths, plan = self._paths, self._plan
        self._events.emit("step", step="checks")
        if not paths.root_is_durable():
            self._end_survivors()
            raise JobEnd("drive_lost", Reason("drive_lost"))
        if plan.download:
            DownloadServer(paths, plan, self._events, self._options.deadline).serve()
            return
        # Before anything is written: a folder of that name would be in the shortcut's way.
        if plan.continues and not (paths.records / "markers").is_dir():
            raise JobEnd("refused", Reason("root_missing", paths.root))
        self._ownership.take()
        self._end_survivors()
        if paths.cancel_flag.exists():
            raise JobEnd("stopped")
        paths.prepare_scratch()
        if paths.unflushed_writes.exists():
            paths.inherited_writes.touch()
        paths.unflushed_writes.touch()
        markers = Markers(paths)
        pipeline_files = PipelineFiles(paths, plan, markers)
        if in_the_way := pipeline_files.in_the_way():
            raise JobEnd("refused", Reason("files_in_the_way", paths.root, _some_of(in_the_way)))
        unnoticed = pipeline_files.unpack()
        for code, names in (
            ("files_changed", unnoticed),
            ("files_withheld", pipeline_files.withheld()),
        ):
            if names:
                self._events.warn(Reason(code, _some_of(names)))
        make_links(paths, plan)
        resolver = StateResolver(paths, plan, markers)
        helpers = (
            resolver,
            pipeline_files,
            self._events,
            UploadTracker(paths, self._events),
            self._ownership,
        )
        inventory = InventoryScanner(paths, plan, self._events)
        leftovers = LeftoverProcesses(paths, self._events)
        if plan.gpus:
            leftovers.report()
        try:
            StageSequence(
                JobContext(paths, plan, self._options, markers, *helpers, inventory, leftovers)
            ).run()
        finally:
            inventory.report(now=True)

    def _end_survivors(self) -> None:
        """A killed runner leaves its stage going."""
        note = self._paths.open_attempt
        if note.exists():
            processes.end_all("TASUKI_ATTEMPT", note.read_text())
            note.unlink()

    def _release_when_abandoned(self, ended_well: bool, flushed: bool) -> None:
        ended = time.time()
        beat = self._paths.follower_beat
        while self._paths.newest_job.read_text() == self._paths.job:
            followed = beat.stat().st_mtime if beat.exists() else 0
            # Time may still bring unflushed files to Drive, or a person to a failure they saw.
            app_may_hold = not ended_well and followed > ended - 10
            hold = self._plan.hold_seconds if app_may_hold or not flushed else 0
            if time.time() > max(ended, followed) + hold + GRACE_SECONDS and drive.release_vm():
                return
            time.sleep(1)
