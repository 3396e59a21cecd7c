"""A program that copies the installed huggingface_hub, and all that it requires, to a folder."""

from __future__ import annotations

import importlib
import shutil
import sys
from importlib import metadata
from pathlib import Path


def main() -> None:
    target = Path(sys.argv[2])
    target.mkdir()
    # huggingface_hub requires it.
    parse = importlib.import_module("packaging.requirements").Requirement
    waiting, seen = ["huggingface_hub"], set()
    while waiting:
        package = metadata.distribution(waiting.pop())
        if package.metadata["Name"] not in seen:
            seen.add(package.metadata["Name"])
            _copy(package, target)
            needs = map(parse, package.requires or [])
            waiting += [n.name for n in needs if not n.marker or n.marker.evaluate({"extra": ""})]


def _copy(package: metadata.Distribution, target: Path) -> None:
    for name in {file.parts[0] for file in package.files or []} - {"..", "/", "__pycache__"}:
        source = Path(str(package.locate_file(name)))
        if source.is_dir():
            shutil.copytree(source, target / name, dirs_exist_ok=True)
        else:
            shutil.copy2(source, target / name)
