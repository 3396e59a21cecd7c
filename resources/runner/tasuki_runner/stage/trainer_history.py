"""Passes on what a Trainer has recorded in its checkpoints, each entry once."""

from __future__ import annotations

import contextlib
import json
import math
from pathlib import Path

from ..protocol.events import EventLog, TrainingMeasured
from ..protocol.reasons import Json

# As many as a chart shows; a frame must stay small.
MOST_ENTRIES = 5000


class TrainerHistory:
    def __init__(self, events: EventLog) -> None:
        self._events = events
        self._sent = 0

    def report(self, checkpoint: Path) -> None:
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            entries = json.loads((checkpoint / "trainer_state.json").read_bytes())["log_history"]
            new, self._sent = entries[self._sent :], len(entries)
            thinned = new[:: len(new) // MOST_ENTRIES + 1]
            self._events.emit(TrainingMeasured([_charted(entry) for entry in thinned]))


def _charted(entry: Json) -> Json:
    return {
        key: value
        for key, value in entry.items()
        if (key in ("step", "learning_rate") or key.endswith("loss")) and math.isfinite(value)
    }
