"""Goes through the selected stages in order, running those that need it."""

from __future__ import annotations

from .attempt import Attempt, Workshop
from .plan import Stage
from .reasons import Halt, Json, because

KEEPABLE = ("outdated", "damaged", "failed")


class Sequence:
    def __init__(self, shop: Workshop) -> None:
        self._shop = shop
        self._published: dict[str, Json] = {}

    def run(self) -> None:
        self._publish()
        self._shop.events.emit("step", step="stages")
        stages = self._shop.plan.selected()
        for index, stage in enumerate(stages):
            self._halt_if_cancelled()
            self._keep_if_asked(stage)
            if not self._is_due(stage):
                continue
            work = [s for s in stages[index:] if not s.per_vm]
            if stage.per_vm and work and not self._is_forced(stage):
                due = next((s for s in work if self._is_due(s) and not self._is_kept(s)), None)
                if due is None:
                    continue
                # Refused before the installs, which would otherwise be paid for in vain.
                self._halt_if_a_person_must_decide(due)
            self._halt_if_a_person_must_decide(stage)
            self._attempt(stage)

    def _attempt(self, stage: Stage) -> None:
        marker = Attempt(self._shop, stage).run(lambda: self._publish(running=stage))
        self._publish()
        if marker.kind == "failed":
            raise Halt("failed", because("stage_failed", stage.id))
        if marker.kind == "stopped":
            raise Halt("stopped")
        if not stage.per_vm:
            self._shop.events.emit("progress", id=stage.id)

    def _is_due(self, stage: Stage) -> bool:
        return self._is_forced(stage) or self._shop.judge.verdict(stage).state != "done"

    def _is_forced(self, stage: Stage) -> bool:
        return self._shop.plan.forces(stage) and not self._seen_since_start(stage)

    def _is_kept(self, stage: Stage) -> bool:
        asked = stage.id in self._shop.plan.keep and not self._seen_since_start(stage)
        return asked and self._shop.judge.verdict(stage).state in KEEPABLE

    def _seen_since_start(self, stage: Stage) -> bool:
        history = self._shop.markers.history(stage)
        return any(marker.data.get("start") == self._shop.plan.start for marker in history)

    def _keep_if_asked(self, stage: Stage) -> None:
        marker = self._shop.markers.latest(stage)
        if marker and self._is_kept(stage):
            self._shop.keep(stage, marker)
            self._publish()

    def _halt_if_a_person_must_decide(self, stage: Stage) -> None:
        if self._is_forced(stage):
            return
        judge = self._shop.judge
        state = judge.verdict(stage).state
        if state == "failed" and self._seen_since_start(stage):
            raise Halt("failed", because("stage_failed", stage.id))
        if state == "damaged" and not stage.per_vm:
            later = [s for s in self._shop.plan.after(stage) if judge.verdict(s).state == "done"]
            if later:
                raise Halt("decision", because("damage_decision", stage.id, later[0].id))

    def _halt_if_cancelled(self) -> None:
        if self._shop.place.cancel_flag.exists():
            raise Halt("stopped")

    def _publish(self, running: Stage | None = None) -> None:
        changed = []
        for stage in self._shop.plan.stages:
            now = self._shop.judge.verdict(stage, stage is running).to_json(stage)
            if self._published.get(stage.id) != now:
                self._published[stage.id] = now
                changed.append(now)
        if changed:
            self._shop.events.emit("stages", stages=changed)
