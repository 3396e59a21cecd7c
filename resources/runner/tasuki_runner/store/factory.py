"""Chooses the store that a root is in."""

from __future__ import annotations

import argparse
from pathlib import Path

from . import bucket, drive, folder, mirrored
from .base import Store

# The first that claims a root has it, and a plain folder claims any.
KINDS: tuple[type[Store], ...] = (
    mirrored.MirroredStore,
    drive.DriveStore,
    bucket.BucketStore,
    folder.FolderStore,
)


def add_store_options(parser: argparse.ArgumentParser) -> None:
    for kind in KINDS:
        kind.add_options(parser)


def store_from_options(options: argparse.Namespace) -> Store:
    return next(filter(None, (kind.from_options(options) for kind in KINDS)))


def detect_store(root: Path) -> Store:
    """For a handoff package, which has no app to say."""
    return next(filter(None, (kind.detect(root) for kind in KINDS)))
