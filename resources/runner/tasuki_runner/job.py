"""The detached runner: checks, stages, flush, and a release if nobody else does it."""

from __future__ import annotations

import contextlib
import time
import traceback

from . import colab, machine, processes
from .events import Events
from .inventory import Stocktaker
from .leftovers import Leftovers
from .links import make_links
from .markers import Markers
from .outbox import Outbox
from .owner import Ownership
from .place import Place
from .plan import Plan
from .reasons import Halt, because
from .sequence import Sequence
from .shipping import Shipment
from .states import Judge
from .uploads import Uploads
from .workshop import NO_ROOM, Terms, Workshop

# How long the app gets to come back from a network gap and release the VM itself.
GRACE_SECONDS = 45
NAMED_FILES = 5


def _some_of(names: list[str]) -> str:
    return ", ".join(names[:NAMED_FILES]) + (", …" if len(names) > NAMED_FILES else "")


class Job:
    def __init__(self, place: Place, plan: Plan, terms: Terms) -> None:
        self._terms = terms
        self._place = place
        self._plan = plan
        self._events = Events(place.events)
        self._ownership = Ownership(place, plan)

    def run(self) -> bool:
        """Whether it ended as it was asked to."""
        ending = self.work()
        # With a full disk the events are lost, but Drive and the bill still matter.
        with contextlib.suppress(OSError):
            self._events.emit("step", step="flush")
        mount = self._place.mount
        flushed = colab.flush_drive(mount) if mount else True
        if flushed:
            self._place.unflushed_writes.unlink(missing_ok=True)
        reason = ending.reason.to_json() if ending.reason else None
        with contextlib.suppress(OSError):
            if mount and flushed:
                self._events.emit("flushed")
            self._events.emit("finished", result=ending.result, reason=reason, flushed=flushed)
        if mount:
            self._release_when_abandoned(ended_well=ending.result == "ok", flushed=flushed)
        return ending.result in ("ok", "stopped")

    def work(self) -> Halt:
        try:
            self._run_stages()
        except Halt as halt:
            return halt
        except Exception as error:
            traceback.print_exc()
            if not self._place.root_is_durable():
                return Halt("drive_lost", because("drive_lost"))
            on_drive = self._place.mount and isinstance(error, OSError) and error.errno in NO_ROOM
            if on_drive and machine.disk_room(self._place) > machine.GIB:
                return Halt("refused", because("drive_quota"))
            code = "storage_error" if isinstance(error, OSError) else "runner_error"
            return Halt("refused", because(code, f"{type(error).__name__}: {error}"))
        finally:
            self._ownership.leave()
        return Halt("ok")

    def _run_stages(self) -> None:
        place, plan = self._place, self._plan
        self._events.emit("step", step="checks")
        if not place.root_is_durable():
            self._end_survivors()
            raise Halt("drive_lost", because("drive_lost"))
        if plan.download:
            Outbox(place, plan, self._events, self._terms.deadline).serve()
            return
        # Before anything is written: a folder of that name would be in the shortcut's way.
        if plan.continues and not (place.records / "markers").is_dir():
            raise Halt("refused", because("root_missing", place.root))
        self._ownership.take()
        self._end_survivors()
        if place.cancel_flag.exists():
            raise Halt("stopped")
        place.prepare_scratch()
        if place.unflushed_writes.exists():
            place.inherited_writes.touch()
        place.unflushed_writes.touch()
        markers = Markers(place)
        shipment = Shipment(place, plan, markers)
        if in_the_way := shipment.in_the_way():
            raise Halt("refused", because("files_in_the_way", place.root, _some_of(in_the_way)))
        unnoticed = shipment.deliver()
        for code, names in (("files_changed", unnoticed), ("files_withheld", shipment.withheld())):
            if names:
                self._events.warn(because(code, _some_of(names)))
        make_links(place, plan)
        judge = Judge(place, plan, markers)
        helpers = (judge, shipment, self._events, Uploads(place, self._events), self._ownership)
        stock = Stocktaker(place, plan, self._events)
        leftovers = Leftovers(place, self._events)
        if plan.gpus:
            leftovers.report()
        try:
            Sequence(Workshop(place, plan, self._terms, markers, *helpers, stock, leftovers)).run()
        finally:
            stock.look(now=True)

    def _end_survivors(self) -> None:
        """A killed runner leaves its stage going."""
        note = self._place.open_attempt
        if note.exists():
            processes.end_all("TASUKI_ATTEMPT", note.read_text())
            note.unlink()

    def _release_when_abandoned(self, ended_well: bool, flushed: bool) -> None:
        ended = time.time()
        beat = self._place.follower_beat
        while self._place.newest_job.read_text() == self._place.job:
            followed = beat.stat().st_mtime if beat.exists() else 0
            # Time may still bring unflushed files to Drive, or a person to a failure they saw.
            app_may_hold = not ended_well and followed > ended - 10
            hold = self._plan.hold_seconds if app_may_hold or not flushed else 0
            if time.time() > max(ended, followed) + hold + GRACE_SECONDS and colab.release_vm():
                return
            time.sleep(1)
