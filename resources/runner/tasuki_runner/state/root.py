"""The root while a job owns it: its records, and the checks that come before each write."""

from __future__ import annotations

from ..context import JobContext
from ..protocol.plan import Stage
from ..protocol.reasons import JobEnd, Json
from ..store.uploads import UploadTracker
from .inventory import InventoryScanner
from .markers import Marker, Markers
from .ownership import RootOwnership
from .pipeline_files import PipelineFiles
from .resolver import StateResolver


class OwnedRoot:
    def __init__(self, context: JobContext, ownership: RootOwnership) -> None:
        paths, plan = context.paths, context.plan
        self._store = context.store
        self._start = plan.start
        self._ownership = ownership
        self.markers = Markers(paths)
        self.resolver = StateResolver(paths, plan, self.markers)
        self.pipeline_files = PipelineFiles(paths, plan, self.markers)
        self.uploads = UploadTracker(paths, context.store, context.events)
        self.inventory = InventoryScanner(paths, context.store, plan, context.events)

    def add_marker(self, stage: Stage, attempt: str, kind: str, fields: Json) -> Marker:
        # With the store gone, the write would make a look-alike folder that blocks its return.
        self.require_writable()
        common = {
            "start": self._start,
            "fingerprint": stage.fingerprint,
            "built_on": self.resolver.built_on(stage),
        }
        marker = self.markers.add(stage, attempt, kind, {**common, **fields})
        self.resolver.trust(marker)
        return marker

    def require_writable(self) -> None:
        self._store.require_durable()
        self._ownership.require()

    def require_room(self) -> None:
        self.require_writable()
        try:
            self._store.probe()
        except OSError as error:
            self.require_writable()
            if reason := self._store.out_of_room(error):
                raise JobEnd("refused", reason) from error
