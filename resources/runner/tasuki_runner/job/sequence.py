"""Goes through the selected stages in order, running those that need it."""

from __future__ import annotations

import time

from ..context import JobContext
from ..protocol.plan import Stage
from ..protocol.reasons import JobEnd, Json, Reason
from ..stage.attempt import Attempt
from ..state.checkpoints import Checkpoints
from ..state.markers import Marker
from ..state.outputs import OutputTracker
from . import gpus, needs

KEEPABLE = ("outdated", "damaged", "failed")


class StageSequence:
    def __init__(self, context: JobContext) -> None:
        self._context = context
        self._published: dict[str, Json] = {}
        self._needs_are_met = False
        self._has_gpus = False

    def run(self) -> None:
        context = self._context
        self._publish()
        for stage in context.plan.stages:
            current = context.resolver.state_of(stage)
            if current.state == "done" and current.marker and not stage.per_vm:
                context.uploads.found(current.marker.paths(context.paths.root), id=stage.id)
        context.events.emit("step", step="stages")
        selected = context.plan.selected()
        for stage in context.plan.stages:
            context.halt_if_told_to()
            self._keep_if_asked(stage)
            if stage not in selected or not self._is_due(stage):
                continue
            if self._is_worth_it(stage, selected[selected.index(stage) :]):
                self._halt_if_a_person_must_decide(stage)
                self._attempt(stage)

    def _is_worth_it(self, stage: Stage, remaining: list[Stage]) -> bool:
        """Installs are paid for only when some work after them is going to run."""
        work = [s for s in remaining if not s.per_vm]
        if not stage.per_vm or not work or self._context.is_forced(stage):
            return True
        due = next((s for s in work if self._is_due(s) and not self._is_kept(s)), None)
        if due:
            self._halt_if_a_person_must_decide(due)
        return due is not None

    def _attempt(self, stage: Stage) -> None:
        context = self._context
        if context.plan.gpus and not self._has_gpus:
            gpus.take(
                context.plan.gpus, context.paths.root, context.events, context.halt_if_told_to
            )
            self._has_gpus = True
        if not stage.per_vm and not self._needs_are_met:
            needs.require(self._context)
            self._needs_are_met = True
        marker = Attempt(self._context, stage).run(lambda: self._publish(running=stage))
        self._publish()
        if marker.kind == "failed":
            raise JobEnd("failed", Reason("stage_failed", stage.id))
        if marker.kind == "stopped":
            self._context.halt_if_told_to()
        self._announce_done(stage, marker)

    def _announce_done(self, stage: Stage, marker: Marker) -> None:
        self._context.inventory.report()
        if not stage.per_vm:
            self._context.events.emit("progress", id=stage.id)
            self._context.uploads.expect(marker.paths(self._context.paths.root), id=stage.id)

    def _is_due(self, stage: Stage) -> bool:
        return (
            self._context.is_forced(stage) or self._context.resolver.state_of(stage).state != "done"
        )

    def _is_kept(self, stage: Stage) -> bool:
        asked = stage.id in self._context.plan.keep and not self._context.seen_since_start(stage)
        return asked and self._context.resolver.state_of(stage).state in KEEPABLE

    def _keep_if_asked(self, stage: Stage) -> None:
        """Accepts what is there. The attempt id stays, so later stages are not outdated."""
        context = self._context
        marker = context.markers.latest(stage)
        if not marker or not self._is_kept(stage):
            return
        outputs = OutputTracker(context.paths, stage, context.markers, context.pipeline_files)
        if missing := outputs.missing_output():
            raise JobEnd("refused", Reason("cannot_keep", stage.id, *missing.args))
        fields = {
            "started_at": marker.data.get("started_at", time.time()),
            "seconds": marker.data.get("seconds", 0),
            "result": marker.result,
            "files": outputs.files(),
            "kept": True,
        }
        kept = context.record(stage, marker.attempt, "done", fields)
        self._publish()
        self._announce_done(stage, kept)

    def _halt_if_a_person_must_decide(self, stage: Stage) -> None:
        context = self._context
        if context.is_forced(stage):
            return
        current = context.resolver.state_of(stage)
        if context.seen_since_start(stage):
            if current.state == "failed":
                raise JobEnd("failed", Reason("stage_failed", stage.id))
            # The app was away when an earlier VM reached the limit, so it cannot know.
            if current.reason == Reason("budget"):
                raise JobEnd("stopped", current.reason)
        # Fetching the same commit again outdates nothing.
        if current.state == "damaged" and not stage.per_vm and not stage.hf:
            later = next(filter(self._has_work_to_lose, context.plan.after(stage)), None)
            if later:
                raise JobEnd("decision", Reason("damage_decision", stage.id, later.id))

    def _has_work_to_lose(self, stage: Stage) -> bool:
        current = self._context.resolver.state_of(stage)
        if current.state not in ("interrupted", "failed") or self._context.plan.resume:
            return current.state == "done"
        return bool(Checkpoints(self._context.paths, stage).all())

    def _publish(self, running: Stage | None = None) -> None:
        changed = []
        for stage in self._context.plan.stages:
            now = self._context.resolver.state_of(stage, stage is running).to_json(stage)
            if self._published.get(stage.id) != now:
                self._published[stage.id] = now
                changed.append(now)
        if changed:
            self._context.events.emit("stages", stages=changed)
