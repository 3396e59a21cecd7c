"""Goes through the selected stages in order, running those that need it."""

from __future__ import annotations

import time

from . import gpus, needs
from .attempt import Attempt
from .checkpoints import Checkpoints
from .markers import Marker
from .plan import Stage
from .reasons import Halt, Json, because
from .results import Results
from .workshop import Workshop

KEEPABLE = ("outdated", "damaged", "failed")


class Sequence:
    def __init__(self, shop: Workshop) -> None:
        self._shop = shop
        self._published: dict[str, Json] = {}
        self._needs_are_met = False
        self._has_gpus = False

    def run(self) -> None:
        shop = self._shop
        self._publish()
        for stage in shop.plan.stages:
            verdict = shop.judge.verdict(stage)
            if verdict.state == "done" and verdict.marker and not stage.per_vm:
                shop.uploads.found(verdict.marker.paths(shop.place.root), id=stage.id)
        shop.events.emit("step", step="stages")
        selected = shop.plan.selected()
        for stage in shop.plan.stages:
            shop.halt_if_told_to()
            self._keep_if_asked(stage)
            if stage not in selected or not self._is_due(stage):
                continue
            if self._is_worth_it(stage, selected[selected.index(stage) :]):
                self._halt_if_a_person_must_decide(stage)
                self._attempt(stage)

    def _is_worth_it(self, stage: Stage, remaining: list[Stage]) -> bool:
        """Installs are paid for only when some work after them is going to run."""
        work = [s for s in remaining if not s.per_vm]
        if not stage.per_vm or not work or self._shop.is_forced(stage):
            return True
        due = next((s for s in work if self._is_due(s) and not self._is_kept(s)), None)
        if due:
            self._halt_if_a_person_must_decide(due)
        return due is not None

    def _attempt(self, stage: Stage) -> None:
        shop = self._shop
        if shop.plan.gpus and not self._has_gpus:
            gpus.take(shop.plan.gpus, shop.place.root, shop.events, shop.halt_if_told_to)
            self._has_gpus = True
        if not stage.per_vm and not self._needs_are_met:
            needs.require(self._shop)
            self._needs_are_met = True
        marker = Attempt(self._shop, stage).run(lambda: self._publish(running=stage))
        self._publish()
        if marker.kind == "failed":
            raise Halt("failed", because("stage_failed", stage.id))
        if marker.kind == "stopped":
            self._shop.halt_if_told_to()
        self._announce_done(stage, marker)

    def _announce_done(self, stage: Stage, marker: Marker) -> None:
        self._shop.stock.look()
        if not stage.per_vm:
            self._shop.events.emit("progress", id=stage.id)
            self._shop.uploads.expect(marker.paths(self._shop.place.root), id=stage.id)

    def _is_due(self, stage: Stage) -> bool:
        return self._shop.is_forced(stage) or self._shop.judge.verdict(stage).state != "done"

    def _is_kept(self, stage: Stage) -> bool:
        asked = stage.id in self._shop.plan.keep and not self._shop.seen_since_start(stage)
        return asked and self._shop.judge.verdict(stage).state in KEEPABLE

    def _keep_if_asked(self, stage: Stage) -> None:
        """Accepts what is there. The attempt id stays, so later stages are not outdated."""
        shop = self._shop
        marker = shop.markers.latest(stage)
        if not marker or not self._is_kept(stage):
            return
        results = Results(shop.place, stage, shop.markers, shop.shipment)
        if missing := results.missing_output():
            raise Halt("refused", because("cannot_keep", stage.id, *missing.args))
        fields = {
            "started_at": marker.data.get("started_at", time.time()),
            "seconds": marker.data.get("seconds", 0),
            "result": marker.result,
            "files": results.files(),
            "kept": True,
        }
        kept = shop.record(stage, marker.attempt, "done", fields)
        self._publish()
        self._announce_done(stage, kept)

    def _halt_if_a_person_must_decide(self, stage: Stage) -> None:
        shop = self._shop
        if shop.is_forced(stage):
            return
        verdict = shop.judge.verdict(stage)
        if shop.seen_since_start(stage):
            if verdict.state == "failed":
                raise Halt("failed", because("stage_failed", stage.id))
            # The app was away when an earlier VM reached the limit, so it cannot know.
            if verdict.reason == because("budget"):
                raise Halt("stopped", verdict.reason)
        # Fetching the same commit again outdates nothing.
        if verdict.state == "damaged" and not stage.per_vm and not stage.hf:
            later = next(filter(self._has_work_to_lose, shop.plan.after(stage)), None)
            if later:
                raise Halt("decision", because("damage_decision", stage.id, later.id))

    def _has_work_to_lose(self, stage: Stage) -> bool:
        verdict = self._shop.judge.verdict(stage)
        if verdict.state not in ("interrupted", "failed") or self._shop.plan.resume:
            return verdict.state == "done"
        return bool(Checkpoints(self._shop.place, stage).all())

    def _publish(self, running: Stage | None = None) -> None:
        changed = []
        for stage in self._shop.plan.stages:
            now = self._shop.judge.verdict(stage, stage is running).to_json(stage)
            if self._published.get(stage.id) != now:
                self._published[stage.id] = now
                changed.append(now)
        if changed:
            self._shop.events.emit("stages", stages=changed)
