"""The folders outside the root that a stage's work is in. A handoff needs them shared too."""

from __future__ import annotations

import os
from pathlib import Path, PurePosixPath

from ..paths import Paths
from ..protocol.plan import Plan, Stage
from .markers import Marker, Markers

# Parts of /content/drive/MyDrive/FOLDER: as far down as a person shares things.
SHARED_DEPTH = 5


def folders_outside(paths: Paths, stage: Stage, markers: Markers) -> list[str]:
    """For each folder at the top of Drive, the deepest under it that holds all of the work."""
    if stage.outputs_on_vm and not stage.checkpoints:
        return []
    done = None if stage.outputs_on_vm else markers.last_done(stage)
    unfinished = markers.since_last_done(stage)
    names = {name for m in unfinished for name in m.data.get("wrote", {})}
    names.update(f"{name}/checkpoint" for m in unfinished for name in m.data.get("saved_in", []))
    names.update(done.files if done else ())
    if stage.checkpoints and any(paths.records.glob(f"checkpoints/{stage.id}/*.json")):
        names.add(f"{stage.checkpoints}/checkpoint")
    by_top: dict[tuple[str, ...], list[str]] = {}
    for name in names:
        if name.startswith("/") and not Path(name).is_relative_to(paths.root):
            parts = PurePosixPath(name).parts
            place = os.path.dirname(name) if len(parts) > SHARED_DEPTH else name
            by_top.setdefault(parts[:SHARED_DEPTH], []).append(place)
    return sorted(map(os.path.commonpath, by_top.values()))


def unshared_folders(paths: Paths, plan: Plan, markers: Markers) -> list[str]:
    """Those of the sender's that are not in this store at all, each at its topmost missing part."""

    def is_senders(marker: Marker | None) -> bool:
        data = marker.data if marker else {}
        return bool(data) and data.get("client") != plan.client and data["start"] != plan.start

    stages = (s for s in plan.stages if s.enabled and is_senders(markers.last_readable(s)))
    missing: set[str] = set()
    for folder in (Path(f) for stage in stages for f in folders_outside(paths, stage, markers)):
        absent = [path for path in (folder, *folder.parents) if not path.exists()]
        missing.update(map(str, absent[-1:]))
    return sorted(missing)
