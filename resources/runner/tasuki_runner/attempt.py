"""One attempt at one stage: a child process between a `started` marker and an ending one."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass

from . import processes
from .events import Events
from .logs import StageLog
from .markers import Marker, Markers
from .place import Place
from .plan import Plan, Stage
from .reasons import Halt, Json, Reason, because
from .results import Results
from .shipping import Shipment
from .states import Judge

POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Workshop:
    """What every attempt of a job works with."""

    place: Place
    plan: Plan
    markers: Markers
    judge: Judge
    shipment: Shipment
    events: Events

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

    def require_drive(self) -> None:
        if not self.place.root_is_durable():
            raise Halt("drive_lost", because("drive_lost"))

    def keep(self, stage: Stage, marker: Marker) -> None:
        """Accepts what is there. The attempt id stays, so later stages are not outdated."""
        results = Results(self.place, stage, self.markers, self.shipment)
        missing = results.missing_output()
        if missing:
            raise Halt("refused", because("cannot_keep", stage.id, *missing.args))
        fields = {
            "started_at": marker.data.get("started_at", time.time()),
            "seconds": marker.data.get("seconds", 0),
            "files": results.files(),
            "kept": True,
        }
        self.record(stage, marker.attempt, "done", fields)


class Attempt:
    def __init__(self, shop: Workshop, stage: Stage) -> None:
        self._shop = shop
        self._stage = stage
        self._id = os.urandom(6).hex()

    def run(self, on_started: Callable[[], None]) -> Marker:
        shop, stage = self._shop, self._stage
        results = Results(shop.place, stage, shop.markers, shop.shipment)
        began = time.monotonic()
        fields: Json = {"started_at": self._file_clock(), "damage": self._damage_to_mend()}
        shop.record(stage, self._id, "started", fields)
        log = StageLog(shop.place.log(self._id), shop.place.records / "logs" / stage.id)
        shop.events.emit("attempt_started", id=stage.id, attempt=self._id)
        try:
            on_started()
            shop.place.open_attempt.write_text(self._id)
            kind, reason = self._execute(log)
            shop.place.open_attempt.unlink()
        finally:
            log.close()
            shop.events.emit("attempt_ended", id=stage.id, attempt=self._id)
        shop.require_drive()
        log.copy_pieces()

        if kind == "done":
            reason = results.missing_output() or results.damage_left(fields["damage"])
            kind = "failed" if reason else "done"
        fields |= {"seconds": time.monotonic() - began, "touched": results.touched()}
        fields |= {"reason": reason.to_json()} if reason else {"files": results.files()}
        return shop.record(stage, self._id, kind, fields)

    def _file_clock(self) -> float:
        """Now, as file times count it: they lag time.time() by up to a scheduler tick."""
        probe = self._shop.place.job_dir / "clock"
        probe.touch()
        return probe.stat().st_mtime_ns / 1e9

    def _damage_to_mend(self) -> list[str]:
        verdict = self._shop.judge.verdict(self._stage)
        if verdict.marker is None:
            return []
        if verdict.state == "damaged":
            return self._shop.judge.damage(self._stage, verdict.marker)
        unfinished = verdict.marker.kind != "done"
        same = verdict.marker.data.get("fingerprint") == self._stage.fingerprint
        return list(verdict.marker.data.get("damage", [])) if unfinished and same else []

    def _execute(self, log: StageLog) -> tuple[str, Reason | None]:
        try:
            child = subprocess.Popen(
                self._command(),
                cwd=self._shop.place.root,
                env=self._environment(),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        except OSError as error:
            return "failed", because("cannot_start", error)
        assert child.stdout is not None
        log.capture(child.stdout)
        kind = "failed"
        try:
            kind, reason = self._wait(child, log)
            return kind, reason
        finally:
            # Leftovers could write behind the marker's back. A per_vm stage's are its purpose.
            if not (self._stage.per_vm and kind == "done"):
                processes.end_all("TASUKI_ATTEMPT", self._id, group=child.pid)
            child.poll()

    def _wait(self, child: subprocess.Popen[bytes], log: StageLog) -> tuple[str, Reason | None]:
        began = time.monotonic()
        hours = self._stage.timeout_hours
        while True:
            try:
                status = child.wait(POLL_SECONDS)
            except subprocess.TimeoutExpired:
                if self._shop.place.cancel_flag.exists():
                    return "stopped", because("stopped")
                if hours and time.monotonic() - began > hours * 3600:
                    return "failed", because("timed_out", f"{hours:g}")
                self._shop.require_drive()
                log.copy_piece_if_due()
                continue
            if status < 0:
                return "failed", because("killed", -status, signal.strsignal(-status))
            return ("failed", because("exit_status", status)) if status else ("done", None)

    def _command(self) -> list[str]:
        stage = self._stage
        if stage.run:
            line = stage.run.rstrip() + ' "$@"' if stage.args else stage.run
            return ["bash", "-c", line, stage.id, *stage.args]
        program = "bash" if stage.script.lower().endswith(".sh") else sys.executable
        return [program, str(self._shop.place.root / stage.script), *stage.args]

    def _environment(self) -> dict[str, str]:
        place = self._shop.place
        return {
            **os.environ,
            "PYTHONUNBUFFERED": "1",
            **self._shop.plan.env,
            "TASUKI_ROOT": str(place.root),
            "TASUKI_SCRATCH": str(place.scratch),
            "TASUKI_STAGE": self._stage.id,
            "TASUKI_ATTEMPT": self._id,
        }
