"""Carries out what the planner says about a stage's checkpoints, before an attempt."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ..protocol.events import EventLog, Resumed
from ..protocol.plan import Stage
from ..protocol.reasons import Json, Reason
from ..state.checkpoints import Checkpoints
from ..state.markers import Marker
from ..state.planner import Planner, choose_checkpoint, disowned_by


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
    planner: Planner,
    events: EventLog,
    now: float,
) -> Resumption:
    disowned = {} if planner.is_told_to_resume(stage) else disowned_by(last)
    fresh_start = Reason("aside_fresh_start", stage.id)
    if not planner.continues(stage):
        kept = planner.saved_since_start(stage)
        names = checkpoints.set_all_aside(fresh_start, but=kept)
        if names and not kept:
            events.warn(Reason("checkpoints_set_aside", stage.id))
        names += disowned.get("names", [])
        disowned = {"names": sorted(set(names) - {path.name for path in kept}), "at": now}
    choice = choose_checkpoint(checkpoints, disowned)
    for checkpoint in choice.returned:
        checkpoints.set_aside(checkpoint, fresh_start)
    if choice.returned:
        events.warn(Reason("checkpoint_disowned", stage.id, choice.returned[-1].name))
    # Torn ones go too, so that a script that picks the newest by itself picks a good one.
    for checkpoint, flaw in choice.torn.items():
        torn = Reason("checkpoint_torn", checkpoint.name, flaw)
        events.warn(torn)
        checkpoints.set_aside(checkpoint, torn)
    # Also one that is not the newest, since the script may look for it by its name.
    for checkpoint in checkpoints.all():
        replaced = Reason("checkpoint_put_back", checkpoint.name)
        if checkpoints.mend(checkpoint, replaced):
            events.warn(replaced)
    resumed = Resumed(stage.id, 0)
    if intact := choice.intact:
        checkpoints.accept(intact)
        name = intact.name if checkpoints.rank_of(intact).is_in_place else None
        resumed = Resumed(stage.id, checkpoints.number_of(intact), name)
    events.emit(resumed)
    return Resumption(intact, disowned)
