"""Carries out what the planner says about a stage's checkpoints, before an attempt."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ..protocol.events import EventLog, Resumed
from ..protocol.plan import Stage
from ..protocol.reasons import Json, Reason
from ..state.checkpoints import Checkpoints, step_of
from ..state.markers import Marker
from ..state.planner import choose_checkpoint, disowned_by


@dataclass(frozen=True)
class Resumption:
    checkpoint: Path | None
    # For the attempt's markers: the checkpoints that the last fresh start moved aside, and when.
    # Drive can lose the move and keep the marker, which brings them back.
    disowned: Json


def resume(
    stage: Stage,
    checkpoints: Checkpoints,
    last: Marker | None,
    continues: bool,
    events: EventLog,
    now: float,
) -> Resumption:
    disowned = disowned_by(last)
    if not continues:
        names = checkpoints.set_all_aside()
        if names:
            events.warn(Reason("checkpoints_set_aside", stage.id))
        disowned = {"names": sorted({*names, *disowned.get("names", [])}), "at": now}
    choice = choose_checkpoint(checkpoints, last)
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
