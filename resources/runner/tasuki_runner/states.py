"""Decides each stage's state from its markers and the files that they list."""

from __future__ import annotations

import time
from dataclasses import dataclass

from .files import sampled_hash, stamp
from .markers import Marker, Markers
from .place import Place
from .plan import Plan, Stage
from .reasons import Json, Reason, because

# Opening a cold file on Drive is slow and the GPU is billed meanwhile. Sizes are always all
# checked; hashes are checked largest first, for this long per stage.
HASHING_SECONDS = 60


@dataclass(frozen=True)
class Verdict:
    state: str
    reason: Reason | None = None
    marker: Marker | None = None

    def to_json(self, stage: Stage) -> Json:
        data = self.marker.data if self.marker else {}
        files = self.marker.files if self.marker else {}
        return {
            "id": stage.id,
            "state": self.state,
            "reason": self.reason.to_json() if self.reason else None,
            "attempt": self.marker.attempt if self.marker else "",
            "fingerprint": data.get("fingerprint", {}),
            "seconds": data.get("seconds", 0),
            "files": len(files),
            "bytes": sum(entry["size"] for entry in files.values()),
        }


class Judge:
    def __init__(self, place: Place, plan: Plan, markers: Markers) -> None:
        self._place = place
        self._plan = plan
        self._markers = markers
        self._enabled = {stage.id for stage in plan.stages if stage.enabled}
        self._damage: dict[int, list[str]] = {}

    def verdict(self, stage: Stage, runner_is_live: bool = False) -> Verdict:
        marker = self._markers.latest(stage)
        if marker is None:
            return Verdict("pending", None if stage.enabled else because("stage_disabled"))
        if marker.kind == "started":
            if runner_is_live and self._markers.is_newest(marker):
                return Verdict("running", None, marker)
            return Verdict("interrupted", because("cut_off"), marker)
        if marker.kind == "done":
            return self._check_claim(stage, marker)
        state = "failed" if marker.kind == "failed" else "interrupted"
        if "reason" not in marker.data:
            return Verdict(state, because("marker_unreadable", marker.path.name), marker)
        return Verdict(state, Reason.from_json(marker.data["reason"]), marker)

    def built_on(self, stage: Stage) -> dict[str, str]:
        """The attempt that each earlier stage's files now come from."""
        if stage.per_vm:
            return {}
        latest = ((s.id, self._markers.latest(s)) for s in self._plan.before(stage))
        return {stage_id: marker.result for stage_id, marker in latest if marker}

    def change(self, stage: Stage, marker: Marker) -> Reason | None:
        """How the stage's settings, or what it builds on, differ from the marker's."""
        if change := fingerprint_change(marker.data["fingerprint"], stage.fingerprint):
            return change
        for earlier, result in self.built_on(stage).items():
            if marker.data["built_on"].get(earlier) != result and earlier in self._enabled:
                return because("earlier_ran_again", earlier)
        return None

    def trust(self, marker: Marker) -> None:
        """For a marker that this runner has just written from the files themselves."""
        self._damage[marker.order] = []

    def damage(self, stage: Stage, marker: Marker) -> list[str]:
        if marker.order not in self._damage:
            self._damage[marker.order] = self._find_damage(stage, marker)
        return self._damage[marker.order]

    def _check_claim(self, stage: Stage, marker: Marker) -> Verdict:
        if not marker.data:
            return Verdict("damaged", because("marker_unreadable", marker.path.name), marker)
        if change := self.change(stage, marker):
            return Verdict("outdated", change, marker)
        for name in self.damage(stage, marker):
            code = "file_differs" if stamp(self._place.root / name) else "file_lost"
            return Verdict("damaged", because(code, name), marker)
        if marker.data.get("kept"):
            return Verdict("done", because("kept"), marker)
        verified = marker.files or stage.per_vm
        return Verdict("done", None if verified else because("nothing_verified"), marker)

    def _find_damage(self, stage: Stage, marker: Marker) -> list[str]:
        newer = [m for m in self._markers.everything() if m.order > marker.order]
        rewritten = {name for m in newer for name in m.data.get("touched", [])}
        deadline = time.monotonic() + HASHING_SECONDS
        damaged = []
        for name, entry in sorted(marker.files.items(), key=lambda item: -item[1]["size"]):
            if name in rewritten:
                continue
            path = self._place.root / name
            seen = stamp(path)
            intact = seen is not None and seen[0] == entry["size"]
            if intact and time.monotonic() < deadline:
                intact = sampled_hash(path) == entry["hash"]
            if not intact and not self._rewritten_by_cut_off_stage(stage, marker, name):
                damaged.append(name)
        return sorted(damaged)

    def _rewritten_by_cut_off_stage(self, stage: Stage, marker: Marker, name: str) -> bool:
        """An attempt that died may not have recorded all that it touched; the file's time tells.

        An overwrite that Drive lost leaves an older time, and a torn upload leaves no bytes.
        """
        seen = stamp(self._place.root / name)
        if seen is None or seen[0] == 0:
            return False
        for later in self._plan.after(stage):
            history = self._markers.history(later)
            ended = {m.attempt for m in history if m.kind != "started"}
            cut_off = (m for m in history if m.attempt not in ended and m.order > marker.order)
            if any(m.data and seen[1] / 1e9 >= m.data["started_at"] for m in cut_off):
                return True
        return False


def fingerprint_change(old: dict[str, str], new: dict[str, str]) -> Reason | None:
    for part, code in (("definition", "definition_changed"), ("env", "env_changed")):
        if old.get(part) != new.get(part):
            return because(code)
    for part in sorted(old.keys() | new.keys()):
        if old.get(part) != new.get(part):
            return because("input_changed", part.partition(":")[2])
    return None
