"""drivecheck.py: a few lines that an operator can paste into a message to the author."""

from __future__ import annotations

import argparse
from pathlib import Path

from ..machine import GIB
from ..state import inventory
from ..store.factory import detect_store
from .package import Package


def main(folder: Path) -> int:
    parser = argparse.ArgumentParser(description="Describes the pipeline's root.")
    parser.add_argument("--root", type=Path, metavar="DIR")
    root = Package(folder).root(parser.parse_args().root)
    is_there = detect_store(root).is_present()
    print("DRIVE_OK" if is_there else "DRIVE_MISSING")
    print(f"root: {root}" + ("" if root.is_dir() else " (not there)"))
    if not is_there:
        return 3
    entries = inventory.of_root(root)
    for entry in entries:
        print(f"{entry['bytes'] / GIB:9.2f} GiB {entry['files']:6} files  {entry['name']}")
    for entry in entries:
        if entry["shards"]:
            size = f"{entry['shard_bytes'] / GIB:.2f} GiB"
            print(f"model in {entry['name']}: {entry['shards']} shards, {size}")
        if entry["architecture"]:
            print(f"architecture in {entry['name']}: {entry['architecture']}")
        if entry["checkpoints"]:
            print(f"checkpoints in {entry['name']}: {', '.join(map(str, entry['checkpoints']))}")
    adapters = [entry["name"] for entry in entries if entry["adapter"]]
    print(f"adapter: yes, in {', '.join(adapters)}" if adapters else "adapter: no")
    return 0
