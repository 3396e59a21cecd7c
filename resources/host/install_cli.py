"""Installs one version of the colab CLI in a folder of Tasuki's own, with no administrator.

A CLI that the user installed, and one that a run is using, stay as they are. The last line
printed is the new program's path.
"""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path

NO_VENV = 3
OLDEST_MINOR = 12


def run(*command: str | Path) -> None:
    print("$", *command, flush=True)
    if subprocess.run(command, stderr=subprocess.STDOUT, check=False).returncode != 0:
        sys.exit(1)


def can_make_venv(python: str, minor: int = 0) -> bool:
    """Debian and Ubuntu package ensurepip apart."""
    test = f"import ensurepip, sys; assert sys.version_info >= (3, {minor})"
    found = shutil.which(python)
    return (
        found is not None
        and not subprocess.run([found, "-I", "-c", test], capture_output=True).returncode
    )


def pip_install(python: str, folder: Path, requirement: str) -> None:
    run(python, "-I", "-m", "venv", "--clear", folder)
    run(folder / "bin/python", "-I", "-m", "pip", "install", "--progress-bar=off", requirement)


def main() -> None:
    top = Path.home() / ".local/share/tasuki"
    folder, requirement = top / f"colab-{sys.argv[1]}", f"google-colab-cli=={sys.argv[1]}"
    pythons = ["python3", *(f"python3.{minor}" for minor in range(OLDEST_MINOR, 20))]
    python = next((name for name in pythons if can_make_venv(name, OLDEST_MINOR)), None)
    uv = shutil.which("uv") or shutil.which("uv", path=Path.home() / ".local/bin")
    if python:
        pip_install(python, folder, requirement)
    elif uv or can_make_venv("python3"):
        # uv brings a Python that is new enough.
        if not uv:
            pip_install("python3", top / "uv", "uv")
            uv = str(top / "uv/bin/uv")
        shutil.rmtree(folder, ignore_errors=True)
        run(uv, "venv", f"--python=3.{OLDEST_MINOR}", folder)
        run(uv, "pip", "install", f"--python={folder}/bin/python", requirement)
    else:
        sys.exit(NO_VENV)
    print(folder / "bin/colab")


main()
