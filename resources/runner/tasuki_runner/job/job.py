"""The detached runner: checks, stages, flush, and a release if nobody else does it."""

from __future__ import annotations

import contextlib
import traceback

from .. import machine, processes
from ..context import JobContext, JobOptions
from ..paths import Paths
from ..protocol.events import EventLog, Finished, Flushed, StepBegan
from ..protocol.plan import Plan
from ..protocol.reasons import JobEnd, Reason
from ..state.ownership import RootOwnership
from ..state.pipeline_files import PipelineFiles
from ..state.root import OwnedRoot
from ..store.base import Store
from .download import DownloadServer
from .leftovers import LeftoverProcesses
from .links import make_links
from .release import release_when_abandoned
from .sequence import StageSequence
from .stopping import StopRequests

NAMED_FILES = 5


def _some_of(names: list[str]) -> str:
    return ", ".join(names[:NAMED_FILES]) + (", …" if len(names) > NAMED_FILES else "")


class Job:
    def __init__(self, paths: Paths, store: Store, plan: Plan, options: JobOptions) -> None:
        self._paths = paths
        self._store = store
        self._plan = plan
        self._options = options
        self._events = EventLog(paths.events)
        self._ownership = RootOwnership(paths, store, plan)

    def run(self) -> bool:
        """Whether it ended as it was asked to."""
        end = self.work()
        # With a full disk the events are lost, but the store and the bill still matter.
        with contextlib.suppress(OSError):
            self._events.emit(StepBegan("flush"))
        flushed = self._store.flush()
        if flushed:
            self._paths.unflushed_writes.unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            if self._store.uploads_late and flushed:
                self._events.emit(Flushed())
            self._events.emit(Finished(end.result, end.reason, flushed))
        if self._options.on_colab_vm:
            release_when_abandoned(
                self._paths, self._plan.hold_seconds, ended_well=end.result == "ok", flushed=flushed
            )
        return end.result in ("ok", "stopped")

    def work(self) -> JobEnd:
        try:
            self._run_stages()
        except JobEnd as end:
            return end
        except Exception as error:
            traceback.print_exc()
            return self._explain(error)
        finally:
            self._ownership.leave()
        return JobEnd("ok")

    def _explain(self, error: Exception) -> JobEnd:
        if not self._store.is_durable():
            return self._store.loss()
        text = f"{type(error).__name__}: {error}"
        if not isinstance(error, OSError):
            return JobEnd("refused", Reason("runner_error", text))
        # The machine's own disk, when it is full, gives the same errors.
        reason = self._store.out_of_room(error)
        if reason and machine.disk_room(self._paths) > machine.GIB:
            return JobEnd("refused", reason)
        return JobEnd("refused", Reason("storage_error", text))

    def _run_stages(self) -> None:
        paths, plan = self._paths, self._plan
        self._events.emit(StepBegan("checks"))
        if not self._store.is_durable():
            self._end_survivors()
            raise self._store.loss()
        if plan.download:
            stop = StopRequests(paths, self._options.deadline)
            DownloadServer(paths, plan, self._events, stop).serve()
            return
        context = JobContext(paths, self._store, plan, self._options, self._events)
        self._take_root()
        root = OwnedRoot(context, self._ownership)
        self._unpack(root.pipeline_files)
        # Elsewhere the machine outlives the run, and is not ours to alter.
        if self._options.on_colab_vm:
            make_links(paths, plan)
        leftovers = LeftoverProcesses(paths, self._events)
        if plan.gpus:
            leftovers.report()
        stop = StopRequests(paths, self._options.deadline, leftovers)
        try:
            StageSequence(context, root, stop).run()
        finally:
            root.inventory.report(now=True)

    def _take_root(self) -> None:
        paths = self._paths
        # Before anything is written: a folder of that name would be in the shortcut's way.
        if self._plan.continues and not (paths.records / "markers").is_dir():
            raise JobEnd("refused", Reason("root_missing", paths.root))
        self._ownership.take()
        self._end_survivors()
        if paths.cancel_flag.exists():
            raise JobEnd("stopped")
        paths.prepare_scratch()
        if paths.unflushed_writes.exists():
            paths.inherited_writes.touch()
        paths.unflushed_writes.touch()

    def _unpack(self, files: PipelineFiles) -> None:
        if names := files.in_the_way():
            raise JobEnd("refused", Reason("files_in_the_way", self._paths.root, _some_of(names)))
        if names := files.unpack():
            self._events.warn(Reason("files_changed", _some_of(names)))
        if names := files.withheld():
            self._events.warn(Reason("files_withheld", _some_of(names)))

    def _end_survivors(self) -> None:
        """A killed runner leaves its stage going."""
        note = self._paths.open_attempt
        if note.exists():
            processes.end_all("TASUKI_ATTEMPT", note.read_text())
            note.unlink()
