"""One attempt at one stage: a child process between a `started` marker and an ending one."""

from __future__ import annotations

import os
import signal
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from . import invocation, processes
from .checkpoints import Checkpoints, paths_in, step_of
from .files import read_json
from .health import Health
from .logs import StageLog
from .markers import Marker
from .masking import Masker
from .plan import Stage
from .reasons import Json, Reason, because
from .results import Results
from .resuming import resume
from .sensors import Sensors
from .workshop import Workshop

POLL_SECONDS = 0.1


class Attempt:
    def __init__(self, shop: Workshop, stage: Stage) -> None:
        self._shop = shop
        self._stage = stage
        self._id = os.urandom(6).hex()
        self._is_forced = shop.is_forced(stage)
        self._checkpoints = Checkpoints(shop.place, stage)
        self._resumes_from: Path | None = None

    def run(self, on_started: Callable[[], None]) -> Marker:
        shop, stage = self._shop, self._stage
        began = time.monotonic()
        fields = self._prepare()
        results = Results(shop.place, stage, shop.markers, shop.shipment)
        shop.record(stage, self._id, "started", fields)

        def note_touched() -> None:
            """So that a death does not turn this attempt's edits into earlier stages' damage."""
            touched = results.touched()
            if touched != fields.get("touched", []):
                fields["touched"] = touched
                shop.record(stage, self._id, "started", fields)

        pieces = shop.place.records / "logs" / stage.id
        log = StageLog(shop.place.log(self._id), pieces, shop.terms.secrets.values())
        shop.events.emit("attempt_started", id=stage.id, attempt=self._id)
        try:
            on_started()
            shop.place.open_attempt.write_text(self._id)
            health = Health(shop, stage, log, self._checkpoints, note_touched)
            with Sensors(shop.place, shop.events):
                kind, reason = self._execute(log, health)
            if kind == "done":
                # Before the attempt ends, since its history is stored with it.
                health.seal_checkpoints(quiet_seconds=0)
            shop.place.open_attempt.unlink()
        finally:
            log.close()
            shop.events.emit("attempt_ended", id=stage.id, attempt=self._id)
        # A stage that Drive let down is interrupted, not failed.
        shop.require_room() if kind == "failed" else shop.require_drive()
        log.copy_pieces()

        if kind != "stopped" and (report := read_json(shop.place.child_report)):
            reason = self._masked(report["reason"]) if "reason" in report else reason
            fields |= {"result": report["commit"]} if "commit" in report else {}
        if kind == "done":
            reason = results.missing_output() or results.damage_left(fields["damage"])
            kind = "failed" if reason else "done"
        fields |= {"seconds": time.monotonic() - began, "touched": results.touched()}
        fields |= {"reason": reason.to_json()} if reason else {"files": results.files()}
        return shop.record(stage, self._id, kind, fields)

    def _masked(self, reported: Json) -> Reason:
        """An exception's text may quote a secret, and a reason goes to Drive."""
        masker = Masker(self._shop.terms.secrets.values())
        args = (
            masker.feed(arg.encode(errors="replace")) + masker.finish() for arg in reported["args"]
        )
        return because(reported["code"], *(arg.decode(errors="replace")[:300] for arg in args))

    def _prepare(self) -> Json:
        """Settles the checkpoints, and returns what the attempt's markers have in common."""
        shop, stage = self._shop, self._stage
        shop.require_drive()
        now = self._file_clock()
        fields: Json = {"started_at": now, "damage": self._damage_to_mend()}
        resumption = resume(shop, stage, self._checkpoints, now)
        fields["disowned"] = resumption.disowned
        if checkpoint := resumption.checkpoint:
            self._resumes_from = checkpoint
            shop.uploads.found(paths_in(checkpoint), id=stage.id, step=step_of(checkpoint))
        if stage.hf:
            # Later stages build on the commit, and stay done while it is fetched again.
            latest = shop.markers.latest(stage)
            fields["result"] = latest.result if latest else self._id
        shop.place.child_report.unlink(missing_ok=True)
        return fields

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

    def _execute(self, log: StageLog, health: Health) -> tuple[str, Reason | None]:
        shop, stage = self._shop, self._stage
        try:
            child = subprocess.Popen(
                invocation.command(shop, stage, self._resumes_from, repin=self._is_forced),
                cwd=shop.place.root,
                env=invocation.environment(shop, stage, self._id, self._resumes_from),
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
            kind, reason = self._wait(child, health)
            return kind, reason
        finally:
            # Leftovers could write behind the marker's back. A per_vm stage's are its purpose.
            if not (stage.per_vm and kind == "done"):
                processes.end_all("TASUKI_ATTEMPT", self._id, group=child.pid)
            child.poll()

    def _wait(self, child: subprocess.Popen[bytes], health: Health) -> tuple[str, Reason | None]:
        began = time.monotonic()
        hours = self._stage.timeout_hours
        while True:
            try:
                status = child.wait(POLL_SECONDS)
            except subprocess.TimeoutExpired:
                if halt := self._shop.reason_to_stop():
                    return "stopped", halt.reason or because("stopped")
                if hours and time.monotonic() - began > hours * 3600:
                    return "failed", because("timed_out", f"{hours:g}")
                health.poll()
                continue
            if status < 0:
                return "failed", because("killed", -status, signal.strsignal(-status))
            return ("failed", because("exit_status", status)) if status else ("done", None)
