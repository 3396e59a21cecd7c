"""Tells a stage's processes what its earlier attempts left, which a fresh VM would not have."""

from __future__ import annotations

import json
import os
import shlex
import shutil
import sys
from pathlib import Path

from ..paths import Paths
from ..protocol.plan import Stage
from ..state.markers import Markers

# Each tool, with the arguments for which it may meet earlier work, and those for which it cannot.
TOOLS = {
    "git": ("clone\\ *", "''"),
    "ln": ("*-s\\ *", "''"),
    "mkdir": ("*", "-p\\ *"),
    "unzip": ("*", "''"),
    "wget": ("*", "''"),
}
SHIM = """#!/bin/sh
case "$*" in {never}) ;; {maybe}) exec {python} -IS {helper} {real} "$@" ;; esac
exec {real} "$@"
"""


def with_earlier_work(
    variables: dict[str, str], paths: Paths, stage: Stage, markers: Markers, since: float | None
) -> dict[str, str]:
    """`since`: from when on attempts may have left no marker. A first attempt gets nothing."""
    attempt = variables["TASUKI_ATTEMPT"]
    first_made = markers.history(stage.as_planned()) if stage.is_remake else []
    earlier = [m for m in (*first_made, *markers.history(stage)) if m.data and m.attempt != attempt]
    if not earlier and since is None:
        return variables
    record = paths.job_dir / f"{attempt}.earlier.json"
    record.touch()
    # As file times count it.
    now = record.stat().st_mtime
    starts = [m.data["started_at"] for m in markers.everything() if m.data]
    spans = [(since, markers.read_at)] if since else []
    for marker in {marker.attempt: marker for marker in earlier}.values():
        began = marker.data["started_at"]
        cut_off_by = min((start for start in starts if start > began), default=now)
        spans.append((began, min(began + marker.data.get("seconds", now) + 1, cut_off_by)))
    keys = ("files", "side_files", "wrote", "folders")
    names = {Path(name) for m in earlier for key in keys for name in m.data.get(key, ())}
    names |= {folder for name in names if not name.is_absolute() for folder in name.parents}
    names.discard(Path())
    root = paths.root.resolve()
    own = [str(root / name) for name in names]
    of_others = {name for m in markers.everything() for name in m.files if Path(name) not in names}
    others = [str(root / name) for name in of_others]
    record.write_text(json.dumps({"began": now, "spans": spans, "paths": own, "others": others}))
    search = variables.get("PATH", os.defpath)
    return variables | {"TASUKI_EARLIER": str(record), "PATH": f"{_shims(paths, search)}:{search}"}


def _shims(paths: Paths, search: str) -> Path:
    folder, helper = paths.job_dir / "rerun", paths.job_dir / "stage_site/tasuki_rerun_tools.py"
    folder.mkdir(exist_ok=True)
    for tool, (maybe, never) in TOOLS.items():
        # One that is there may be running, for a server that a per_vm stage left.
        if (real := shutil.which(tool, path=search)) and not (folder / tool).exists():
            words = {"python": sys.executable, "helper": helper, "real": real}
            quoted = {key: shlex.quote(str(word)) for key, word in words.items()}
            (folder / tool).write_text(SHIM.format(maybe=maybe, never=never, **quoted))
            (folder / tool).chmod(0o755)
    return folder
