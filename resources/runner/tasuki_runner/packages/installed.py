"""The packages of the Python that runs the stages."""

from __future__ import annotations

import contextlib
import os
import re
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


def installed_versions() -> dict[str, str]:
    """Named as stage_site/tasuki_versions.py names them."""
    found: dict[str, str] = {}
    for record in installed_records():
        name, _, version = record.stem.rpartition("-")
        if name[:1].isalnum():
            found.setdefault(re.sub(r"[-_.]+", "-", name).lower(), version)
    return found
