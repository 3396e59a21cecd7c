"""What a mirror asks of the place that keeps its copy.

Names are paths under MyDrive, with forward slashes. A call returns once its work is done for good.
`put` and `get` may run at the same time, on two threads.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...protocol.reasons import Reason

# Told of each run of bytes that has moved, and of 0 at least every second while none does. It
# raises to end the call, as after a stall or a Stop.
Moved = Callable[[int], None]


@dataclass(frozen=True)
class Listed:
    size: int
    # In milliseconds since the epoch: the `mtime_ms` that it was put with, until someone edits it.
    mtime_ms: int


@dataclass(frozen=True)
class Transfer:
    name: str
    # On the VM: read by `put`, and written by `get`. Its folder exists.
    path: Path
    size: int
    mtime_ms: int


class RemoteError(Exception):
    """The mirror shows `reason`, and tries again unless the error is `final`."""

    def __init__(self, reason: Reason, final: bool = False, wait_seconds: float = 0) -> None:
        super().__init__(reason.code)
        self.reason = reason
        self.final = final
        self.wait_seconds = wait_seconds


class SourceChangedError(Exception):
    """A file to put is no longer of its size. The mirror looks at it again."""


class Remote:
    def name(self) -> str:
        """For a message."""
        raise NotImplementedError

    def list_files(self, moved: Moved) -> dict[str, Listed]:
        """Every file. It is a job's first call, so it also checks that the place may be used."""
        raise NotImplementedError

    def put(self, files: Sequence[Transfer], moved: Moved) -> None:
        """In any order. However it ends, each name holds its old content or its new, whole."""
        raise NotImplementedError

    def get(self, files: Sequence[Transfer], moved: Moved) -> None:
        """Checked against what is stored. One that has gone, or has another size, is `final`."""
        raise NotImplementedError

    def copy(self, sources: dict[str, str], moved: Moved) -> None:
        """Gives each key the content and time of the name that it maps to, with no transfer."""
        raise NotImplementedError

    def delete(self, names: Sequence[str], moved: Moved) -> None:
        """One that has gone already is no error."""
        raise NotImplementedError

    def room(self) -> int | None:
        """Free bytes, as last heard; None where it does not say. It does not wait."""
        return None

    def close(self) -> None:
        """Ends what it has started."""
