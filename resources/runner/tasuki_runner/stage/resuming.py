"""Decides whether an attempt continues from a checkpoint, and from which."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ..context import JobContext
from ..protocol.plan import Stage
from ..protocol.reasons import Json, Reason
from ..state.checkpoints import Checkpoints, step_of


@dataclass(frozen=True)
class Resumption:
    checkpoint: Path | None
    # For the attempt's markers: the checkpoints that the last fresh start moved aside, and when.
    # Drive can lose the move and keep the marker, which brings them back.
    disowned: Json


def resume(context: JobContext, stage: Stage, checkpoints: Checkpoints, now: float) -> Resumption:
    if not stage.checkpoints:
        return Resumption(None, {})
    last = next((m for m in reversed(context.markers.history(stage)) if m.data), None)
    disowned: Json = last.data.get("disowned", {}) if last else {}
    if context.plan.resume and not context.seen_since_start(stage):
        continues = True
    elif last is None:
        continues = not checkpoints.are_of_other_settings()
    else:
        continues = not context.is_forced(stage) and context.resolver.change(stage, last) is None

    if not continues:
        names = checkpoints.set_all_aside()
        if names:
            context.events.warn(Reason("checkpoints_set_aside", stage.id))
        disowned = {"names": sorted({*names, *disowned.get("names", [])}), "at": now}
    chosen = _newest_intact(context, checkpoints, disowned)
    context.events.emit("resumed", id=stage.id, step=step_of(chosen) if chosen else 0)
    return Resumption(chosen, disowned)


def _newest_intact(context: JobContext, checkpoints: Checkpoints, disowned: Json) -> Path | None:
    for checkpoint in checkpoints.all():
        has_returned = checkpoint.name in disowned.get("names", [])
        if has_returned and checkpoints.is_older_than(checkpoint, disowned["at"]):
            checkpoints.set_aside(checkpoint)
    # Torn ones go too, so that a script that picks the newest by itself picks a good one.
    for checkpoint in reversed(checkpoints.all()):
        flaw = checkpoints.flaw(checkpoint)
        if flaw is None:
            checkpoints.accept(checkpoint)
            return checkpoint
        context.events.warn(Reason("checkpoint_torn", checkpoint.name, flaw))
        checkpoints.set_aside(checkpoint)
    return None
