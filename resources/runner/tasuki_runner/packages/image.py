"""Says when a machine came with other packages than the one before. Those are not reinstalled."""

from __future__ import annotations

from ..context import JobContext
from ..files import read_json, write_json
from ..paths import Paths
from ..protocol.reasons import Reason
from ..state.root import OwnedRoot
from .installed import installed_versions
from .record import describe, read_record, write_record


def image_versions(paths: Paths) -> dict[str, str]:
    """What the machine had before its first stage, of whichever job."""
    note = paths.per_vm_markers / ".image.json"
    if not (seen := read_json(note)):
        write_json(note, seen := {"format": 1, "image": installed_versions()})
    return dict(seen["image"])


def compare_image(context: JobContext, root: OwnedRoot) -> None:
    """Before a stage runs. A machine that outlives the run is its owner's to change."""
    if not context.store.is_shared:
        return
    record, image = read_record(context), image_versions(context.paths)
    if record["image"] == image:
        return
    commands = (c for stage in record["stages"].values() for c in stage["commands"].values())
    replaced = {name for versions in commands for name in versions}
    changes = {
        name: [version, image.get(name, "")]
        for name, version in record["image"].items()
        if image.get(name) != version and name not in replaced
    }
    if changes:
        context.events.warn(Reason("image_differs", describe(changes)))
        record["image_changes"] = changes
    write_record(context, root, record | {"image": image})
