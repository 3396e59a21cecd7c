"""An attempt's last marker, kept on the machine's disk until the root has it."""

from __future__ import annotations

import contextlib

from ..files import read_json, write_json
from ..paths import Paths
from ..protocol.plan import Stage
from ..protocol.reasons import Json, refuse_newer
from .markers import Marker, Markers

FORMAT = 1


class KeptMarker:
    """There is one at most, since no stage begins while the root refuses markers."""

    def __init__(self, paths: Paths) -> None:
        self._root = str(paths.root)
        self._path = paths.work / "kept-marker.json"

    def keep(self, stage: Stage, attempt: str, kind: str, data: Json) -> None:
        about = {"root": self._root, "stage": stage.id, "attempt": attempt, "kind": kind}
        with contextlib.suppress(OSError):
            write_json(self._path, {"format": FORMAT, **about, "data": data})

    def forget(self) -> None:
        self._path.unlink(missing_ok=True)

    def exists(self) -> bool:
        return self._read() is not None

    def finished_stage(self) -> str | None:
        kept = self._read()
        return kept["stage"] if kept and kept["kind"] == "done" else None

    def write(self, markers: Markers) -> Marker | None:
        """Unless the marker got there after all, or the stage has been attempted again."""
        kept = self._read()
        if kept is None:
            return None
        stage, marker = Stage(kept["stage"], {}), None
        latest = markers.latest(stage)
        if latest and latest.attempt == kept["attempt"] and latest.kind != kept["kind"]:
            marker = markers.add(stage, kept["attempt"], kept["kind"], kept["data"])
        self.forget()
        return marker

    def _read(self) -> Json | None:
        kept = read_json(self._path)
        if kept:
            refuse_newer(kept, FORMAT, self._path)
        return kept if kept and kept["root"] == self._root else None
