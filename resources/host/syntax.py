"""Compiles scripts without running them, and prints their faults as one line of JSON."""

from __future__ import annotations

import base64
import json
import os
import re
import shutil
import subprocess
import sys
import warnings
from pathlib import Path

NEWEST_MINOR = 20


def prefer_newest_python() -> None:
    """Colab's Python is often newer than a distribution's default, and accepts more."""
    for minor in range(NEWEST_MINOR, sys.version_info.minor, -1):
        program = shutil.which(f"python3.{minor}")
        if program and subprocess.run([program, "-V"], capture_output=True).returncode == 0:
            os.execv(program, [program, "-I", *sys.argv])


def fault_in(name: str, source: bytes) -> tuple[int, str] | None:
    if name.lower().endswith(".sh"):
        check = subprocess.run(["bash", "-O", "extglob", "-n"], input=source, capture_output=True)
        said = re.search(r"(\d+): (.*)", check.stderr.decode(errors="replace"))
        return None if check.returncode == 0 else (int(said[1]), said[2]) if said else (0, "bash")
    try:
        compile(source, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        version = f"Python {sys.version_info.major}.{sys.version_info.minor}"
        return getattr(error, "lineno", 0) or 0, f"{version}: {getattr(error, 'msg', error)}"
    return None


def main() -> None:
    prefer_newest_python()
    warnings.simplefilter("ignore")
    faults = []
    for name, encoded in json.loads(Path(sys.argv[1]).read_bytes()).items():
        if fault := fault_in(name, base64.b64decode(encoded)):
            faults.append({"file": name, "line": fault[0], "why": fault[1]})
    print(json.dumps({"faults": faults[:100]}))


main()
