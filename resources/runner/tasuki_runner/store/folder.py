"""A plain folder, on this PC or on a server."""

from __future__ import annotations

from pathlib import Path

from .base import Store


class FolderStore(Store):
    @classmethod
    def detect(cls, root: Path) -> Store | None:
        return cls(root)

    def leave_out(self, path: Path) -> bool:
        """The root is on the machine's disk already."""
        return True
