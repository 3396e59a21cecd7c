"""Copies of the script's own files in a save: it may replace them, and a drop may take them."""

from __future__ import annotations

import filecmp
import os
import shutil
from pathlib import Path


def keep(file: str, save: Path, name: str) -> None:
    if os.path.isfile(file):
        shutil.copyfile(file, save / name)


def put_back(save: Path, name: str, file: str) -> bool:
    kept = save / name
    if kept.is_file() and not (os.path.isfile(file) and filecmp.cmp(kept, file, shallow=False)):
        Path(file).parent.mkdir(parents=True, exist_ok=True)
        # Through a link, it would overwrite another checkpoint.
        Path(file).unlink(missing_ok=True)
        shutil.copyfile(kept, file)
    return kept.is_file()
