"""Files that stay on the VM: which they are, and whether this machine has them.

A marker lists them like any others. The plan decides, so a stage can be switched either way.
"""

from __future__ import annotations

from pathlib import Path

from ..files import covers, stamp
from ..protocol.plan import Plan, Stage
from .markers import Marker, Markers


def places_on_vm(plan: Plan) -> list[str]:
    return [name for stage in plan.stages if stage.enabled for name in stage.outputs_on_vm]


def stored_files(root: Path, plan: Plan, stage: Stage, marker: Marker) -> list[str]:
    """Those that the store must have. A stage that is made again may rewrite any of its own."""
    places = places_on_vm(plan)
    names = [] if stage.outputs_on_vm else marker.files
    return [name for name in names if not covers(places, root, name)]


def is_on_this_vm(
    root: Path, plan: Plan, markers: Markers, stage: Stage, reader: Stage | None = None
) -> bool:
    """Whether a finished stage's outputs are as it last made them, as far as `reader` expects."""
    made, again = markers.latest(stage), markers.latest(stage.as_remake())
    if made and again and again.order > made.order:
        made = again
    if made is None or made.kind != "done":
        return False
    files = {n: entry for n, entry in made.files.items() if covers(stage.outputs, root, n)}
    newer = (marker for marker in markers.everything() if marker.order > made.order)
    rewritten = {name for marker in newer for name in marker.data.get("touched", [])}
    between = [s for s in plan.after(stage) if reader and s in plan.before(reader)]
    done = filter(None, map(markers.last_done, between))
    used_up = {name for m in done for name in m.data.get("touched", []) if name not in m.files}

    def is_as_expected(name: str) -> bool:
        seen = stamp(root / name)
        return (seen[0] == files[name]["size"] or name in rewritten) if seen else name in used_up

    return bool(files) and all(map(is_as_expected, files))
