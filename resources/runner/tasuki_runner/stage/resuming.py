"""Carries out what the planner says about a stage's checkpoints, before an attempt."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ..protocol.events import EventLog, Resumed
from ..protocol.plan import Stage
from ..protocol.reasons import Json, Reason
from ..state.checkpoints import Checkpoints, step_of
from ..state.planner import Planner


@dataclass(frozen=True)
class Resumption:
    checkpoint: Path | None
    # For the attempt's markers: the checkpoints that the last fresh start moved aside, and when.
    # Drive can lose the move and keep the marker, which brings them back.
    disowned: Json


def resume(
    planner: Planner, stage: Stage, checkpoints: Checkpoints, events: EventLog, now: float
) -> Resumption:
    if not stage.checkpoints:
        return Resumption(None, {})
    disowned = planner.disowned(stage)
    if not planner.continues(stage):
        names = checkpoints.set_all_aside()
        if names:
            events.warn(Reason("checkpoints_set_aside", stage.id))
        disowned = {"names": sorted({*names, *disowned.get("names", [])}), "at": now}
    choice = planner.choose_checkpoint(stage)
    for checkpoint in choice.returned:
        checkpoints.set_aside(checkpoint)
    # Torn ones go too, so that a script that picks the newest by itself picks a good one.
    for checkpoint, flaw in choice.torn.items():
        events.warn(Reason("checkpoint_torn", checkpoint.name, flaw))
        checkpoints.set_aside(checkpoint)
    if choice.intact:
        checkpoints.accept(choice.intact)
    events.emit(Resumed(stage.id, step_of(choice.intact) if choice.intact else 0))
    return Resumption(choice.intact, disowned)
