"""A Cloud Storage bucket, as Vertex AI mounts it. A file is uploaded by the time it is closed."""

from __future__ import annotations

from pathlib import Path

from .base import Store


class BucketStore(Store):
    is_shared = True

    @classmethod
    def detect(cls, root: Path) -> Store | None:
        return cls(root) if root.is_relative_to("/gcs") else None
