"""Goes through the stages in order, doing with each what the planner says."""

from __future__ import annotations

import time

from ..context import JobContext
from ..protocol.events import Progress, StagesChanged, StepBegan
from ..protocol.plan import Stage
from ..protocol.reasons import JobEnd, Json, Reason
from ..stage.attempt import Attempt
from ..state.evidence import StageDescriber
from ..state.markers import Marker
from ..state.outputs import OutputTracker
from ..state.planner import Planner
from ..state.root import OwnedRoot
from . import gpus, needs
from .stopping import StopRequests


class StageSequence:
    def __init__(self, context: JobContext, root: OwnedRoot, stop: StopRequests) -> None:
        self._context = context
        self._root = root
        self._stop = stop
        self._planner = Planner(context.paths, context.plan, root.markers, root.resolver)
        self._describer = StageDescriber(
            context.paths, root.markers, root.resolver, hashes_checkpoints=False
        )
        self._published: dict[str, Json] = {}
        self._needs_are_met = False
        self._has_gpus = False

    def run(self) -> None:
        context, root = self._context, self._root
        self._publish()
        for stage in context.plan.stages:
            current = root.resolver.state_of(stage)
            if current.state == "done" and current.marker and not stage.per_vm:
                root.uploads.found(current.marker.paths(context.paths.root), stage.id)
        context.events.emit(StepBegan("stages"))
        for stage in context.plan.stages:
            self._stop.raise_if_pending()
            if self._planner.keeps(stage):
                self._keep(stage)
            elif self._planner.runs(stage):
                self._attempt(stage)

    def _attempt(self, stage: Stage) -> None:
        context, stop = self._context, self._stop
        if context.plan.gpus and not self._has_gpus:
            gpus.take(context.plan.gpus, context.paths.root, context.events, stop.raise_if_pending)
            self._has_gpus = True
        if not stage.per_vm and not self._needs_are_met:
            needs.require(context, stop)
            self._needs_are_met = True
        attempt = Attempt(context, self._root, self._planner, stage, stop.pending)
        marker = attempt.run(lambda: self._publish(running=stage))
        self._publish()
        if marker.kind == "failed":
            raise JobEnd("failed", Reason("stage_failed", stage.id))
        if marker.kind == "stopped":
            stop.raise_if_pending()
        self._announce_done(stage, marker)

    def _keep(self, stage: Stage) -> None:
        """Accepts what is there. The attempt id stays, so later stages are not outdated."""
        root = self._root
        marker = root.markers.latest(stage)
        assert marker is not None
        outputs = OutputTracker(self._context.paths, stage, root.markers, root.pipeline_files)
        if missing := outputs.missing_output():
            raise JobEnd("refused", Reason("cannot_keep", stage.id, *missing.args))
        fields = {
            "started_at": marker.data.get("started_at", time.time()),
            "seconds": marker.data.get("seconds", 0),
            "result": marker.result,
            "files": outputs.files(),
            "kept": True,
        }
        kept = root.add_marker(stage, marker.attempt, "done", fields)
        self._publish()
        self._announce_done(stage, kept)

    def _announce_done(self, stage: Stage, marker: Marker) -> None:
        self._root.inventory.report()
        if not stage.per_vm:
            self._context.events.emit(Progress(stage.id))
            self._root.uploads.expect(marker.paths(self._context.paths.root), stage.id)

    def _publish(self, running: Stage | None = None) -> None:
        changed = []
        for stage in self._context.plan.stages:
            now = self._describer.describe(stage, stage is running)
            if self._published.get(stage.id) != now:
                self._published[stage.id] = now
                changed.append(now)
        if changed:
            self._context.events.emit(StagesChanged(changed))
