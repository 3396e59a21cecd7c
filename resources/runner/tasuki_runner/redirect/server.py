"""The process behind a view. It stays outside the view, and so reaches the originals.

It ends with the runner, whose stages then get errors, and never the originals.
"""

from __future__ import annotations

import json
import os
import resource
import sys
import threading
from pathlib import Path

from ..store.mirror.placeholders import Placeholders, guard
from .fuse import Mount
from .layers import Layers, Layout

THREADS = 4


def main() -> None:
    # The kernel has applied each caller's mask, and the files of all callers are open here.
    os.umask(0)
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # The runner writes it once it has mounted.
    if line := sys.stdin.readline():
        order = json.loads(line)
        if order["mirror"]:
            guard(Placeholders(Path(order["mirror"])))
        layers = Layers(Layout(**order["layout"]))
        for top, device in order["devices"].items():
            mount = Mount(device, top, layers, order["fixed"])
            for _ in range(THREADS):
                threading.Thread(target=mount.serve, daemon=True).start()
        sys.stdin.read()
    os._exit(0)
