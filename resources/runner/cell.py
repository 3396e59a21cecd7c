"""The only code that Tasuki runs in a Colab kernel; the app appends one call to serve().

It starts the runner as a child and relays its frames, so the kernel holds no state.
"""

import base64
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any


def serve(encoded_request: str) -> None:
    request = json.loads(base64.b64decode(encoded_request))
    work = Path(request["work"])
    work.mkdir(exist_ok=True)
    # Without its id, every `colab exec` would start another kernel and leave it running.
    kernel = re.search(r"kernel-([0-9a-f-]{36})\.json", " ".join(sys.argv))
    say(type="kernel", id=kernel[1] if kernel else "")
    if "mount" in request:
        say(type="mount", mounted=is_mounted(request["mount"]))
    if "bundle" in request:
        for name, count in request["pieces"].items():
            join_pieces(work / name, count)
        relay(work / request["bundle"], request["arguments"])
    say(type="cell_done")


def say(**header: Any) -> None:
    print("@tasuki0 " + json.dumps(header), flush=True)


def is_mounted(mount: str) -> bool:
    entries = (line.split() for line in Path("/proc/mounts").read_text().splitlines())
    listed = any(entry[1:3] == [mount, "fuse.drive"] for entry in entries)
    try:
        return listed and bool(os.statvfs(mount)) and Path(mount, "MyDrive").is_dir()
    except OSError:
        return False


def join_pieces(whole: Path, count: int) -> None:
    pieces = [whole.with_name(f"{whole.name}.{index}") for index in range(count)]
    if not all(piece.exists() for piece in pieces):
        return
    partial = whole.with_name(whole.name + ".partial")
    with partial.open("wb") as target:
        for piece in pieces:
            with piece.open("rb") as source:
                shutil.copyfileobj(source, target)
            piece.unlink()
    partial.replace(whole)


def relay(bundle: Path, arguments: list[str]) -> None:
    if not bundle.exists():
        say(type="end", why="no_job")
        return
    command = [sys.executable, str(bundle), *arguments]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=subprocess.STDOUT, text=True) as child:
        for line in child.stdout or ():
            print(line, end="", flush=True)
