"""The packages of the Python that runs the stages."""

from __future__ import annotations

import contextlib
import os
import site
import sys
from collections.abc import Iterator
from pathlib import Path


def installed_records() -> Iterator[Path]:
    """Each NAME-VERSION.dist-info, in the order of imports. Opening them all would take seconds."""
    own = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
    for folder in dict.fromkeys([*own, *sys.path]):
        with contextlib.suppress(OSError):
            names = sorted(os.listdir(folder))
            yield from (Path(folder, name) for name in names if name.endswith(".dist-info"))
