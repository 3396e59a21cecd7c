"""One attempt at one stage: a child process between a `started` marker and an ending one."""

from __future__ import annotations

import os
import signal
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from .. import processes
from ..context import JobContext
from ..files import read_json
from ..protocol.events import AttemptEnded, AttemptStarted
from ..protocol.plan import Stage
from ..protocol.reasons import JobEnd, Json, Reason
from ..state.checkpoints import Checkpoints, paths_in, step_of
from ..state.markers import Marker
from ..state.outputs import OutputTracker
from ..state.planner import Planner
from ..state.root import OwnedRoot
from . import invocation
from .logs import StageLog
from .masking import Masker
from .monitor import StageMonitor
from .resuming import Resumption, resume
from .sampler import MachineSampler

POLL_SECONDS = 0.1


class Attempt:
    def __init__(
        self,
        context: JobContext,
        root: OwnedRoot,
        planner: Planner,
        stage: Stage,
        stop_request: Callable[[], JobEnd | None],
    ) -> None:
        self._context = context
        self._root = root
        self._planner = planner
        self._stop_request = stop_request
        self._stage = stage
        self._id = os.urandom(6).hex()
        self._is_forced = planner.is_forced(stage)
        self._checkpoints = Checkpoints(context.paths, stage)
        self._resumes_from: Path | None = None

    def run(self, publish: Callable[[], None]) -> Marker:
        """`publish` describes the stage to the app: as it begins, and at each new checkpoint."""
        context, root, stage = self._context, self._root, self._stage
        began = time.monotonic()
        fields = self._prepare()
        outputs = OutputTracker(context.paths, stage, root.markers, root.pipeline_files)
        root.add_marker(stage, self._id, "started", fields)

        def note_touched() -> None:
            """So that a death does not turn this attempt's edits into earlier stages' damage."""
            touched = outputs.touched()
            if touched != fields.get("touched", []):
                fields["touched"] = touched
                root.add_marker(stage, self._id, "started", fields)

        pieces = context.paths.records / "logs" / stage.id
        log = StageLog(context.paths.log(self._id), pieces, context.options.secrets.values())
        context.events.emit(AttemptStarted(stage.id, self._id))
        try:
            publish()
            context.paths.open_attempt.write_text(self._id)
            monitor = StageMonitor(
                context, root, stage, log, self._checkpoints, note_touched, publish
            )
            with MachineSampler(context.paths, context.events):
                kind, reason = self._execute(log, monitor)
            if kind == "done":
                # Before the attempt ends, since its history is stored with it.
                monitor.seal_checkpoints(quiet_seconds=0)
            context.paths.open_attempt.unlink()
        finally:
            log.close()
            context.events.emit(AttemptEnded(stage.id, self._id))
        # A stage that the store let down is interrupted, not failed.
        root.require_room() if kind == "failed" else root.require_writable()
        log.copy_pieces()

        if kind != "stopped" and (report := read_json(context.paths.child_report)):
            reason = self._masked(report["reason"]) if "reason" in report else reason
            fields |= {"result": report["commit"]} if "commit" in report else {}
        if kind == "done":
            reason = outputs.missing_output() or outputs.damage_left(fields["damage"])
            kind = "failed" if reason else "done"
        fields |= {"seconds": time.monotonic() - began, "touched": outputs.touched()}
        fields |= {"reason": reason.to_json()} if reason else {"files": outputs.files()}
        return root.add_marker(stage, self._id, kind, fields)

    def _masked(self, reported: Json) -> Reason:
        """An exception's text may quote a secret, and a reason is stored."""
        masker = Masker(self._context.options.secrets.values())
        args = [
            (masker.feed(arg.encode(errors="replace")) + masker.finish()).decode(errors="replace")
            for arg in reported["args"]
        ]
        return Reason.from_json(reported | {"args": [arg[:300] for arg in args]})

    def _prepare(self) -> Json:
        """Settles the checkpoints, and returns what the attempt's markers have in common."""
        context, root, stage = self._context, self._root, self._stage
        root.require_writable()
        now = self._file_clock()
        fields: Json = {"started_at": now, "damage": self._damage_to_mend()}
        resumption = Resumption(None, {})
        if stage.checkpoints:
            last, continues = root.markers.last_readable(stage), self._planner.continues(stage)
            resumption = resume(stage, self._checkpoints, last, continues, context.events, now)
        fields["disowned"] = resumption.disowned
        if checkpoint := resumption.checkpoint:
            self._resumes_from = checkpoint
            root.uploads.found(paths_in(checkpoint), stage.id, step_of(checkpoint))
        if stage.hf:
            # Later stages build on the commit, and stay done while it is fetched again.
            latest = root.markers.latest(stage)
            fields["result"] = latest.result if latest else self._id
        context.paths.child_report.unlink(missing_ok=True)
        return fields

    def _file_clock(self) -> float:
        """Now, as file times count it: they lag time.time() by up to a scheduler tick."""
        probe = self._context.paths.job_dir / "clock"
        probe.touch()
        return probe.stat().st_mtime_ns / 1e9

    def _damage_to_mend(self) -> list[str]:
        current = self._root.resolver.state_of(self._stage)
        if current.marker is None:
            return []
        if current.state == "damaged":
            return self._root.resolver.damage(self._stage, current.marker)
        unfinished = current.marker.kind != "done"
        same = current.marker.data.get("fingerprint") == self._stage.fingerprint
        return list(current.marker.data.get("damage", [])) if unfinished and same else []

    def _execute(self, log: StageLog, monitor: StageMonitor) -> tuple[str, Reason | None]:
        context, stage = self._context, self._stage
        try:
            child = subprocess.Popen(
                invocation.command(context, stage, self._resumes_from, repin=self._is_forced),
                cwd=context.paths.root,
                env=invocation.environment(context, stage, self._id, self._resumes_from),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        except OSError as error:
            return "failed", Reason("cannot_start", error)
        assert child.stdout is not None
        log.capture(child.stdout)
        kind = "failed"
        try:
            kind, reason = self._wait(child, monitor)
            return kind, reason
        finally:
            # Leftovers could write behind the marker's back. A per_vm stage's are its purpose.
            if not (stage.per_vm and kind == "done"):
                processes.end_all("TASUKI_ATTEMPT", self._id, group=child.pid)
            child.poll()

    def _wait(
        self, child: subprocess.Popen[bytes], monitor: StageMonitor
    ) -> tuple[str, Reason | None]:
        began = time.monotonic()
        hours = self._stage.timeout_hours
        while True:
            try:
                status = child.wait(POLL_SECONDS)
            except subprocess.TimeoutExpired:
                if end := self._stop_request():
                    return "stopped", end.reason or Reason("stopped")
                if hours and time.monotonic() - began > hours * 3600:
                    return "failed", Reason("timed_out", f"{hours:g}")
                monitor.poll()
                continue
            if status < 0:
                return "failed", Reason("killed", -status, signal.strsignal(-status))
            return ("failed", Reason("exit_status", status)) if status else ("done", None)
