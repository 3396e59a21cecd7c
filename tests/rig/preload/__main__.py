"""python -m preload CLI_ENV COMMAND...: runs a command, with servers that all its tests share."""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from . import HERE, SHARED, ZIP_SITE, Server, python_from, shared

# What the app finds on a user's PC or in WSL.
HOST_PYTHON = "/usr/bin/python3"


def start_servers(folder, cli_env):
    def start(name, python, libraries, **variables):
        variables |= {"LANG": "C.UTF-8", "HOME": folder, SHARED: folder}
        return Server(shared(name), [python], [libraries], variables)

    cli_site = HERE.parent / "cli_site"
    return [
        start("cli", f"{cli_env}/bin/python", "cli_libraries", PYTHONPATH=cli_site),
        start("host", HOST_PYTHON, "host", PYTHONPATH=ZIP_SITE),
        start("rig", sys.executable, "rig", PYDEVD_DISABLE_FILE_VALIDATION="1"),
    ]


def write_python3(folder):
    """It forks what the app starts: its own scripts, and a job's zip. Stages start as they are."""
    python3 = Path(folder, "bin/python3")
    python3.parent.mkdir()
    python3.write_text(
        f'#!/bin/sh\ncase $1 in -I | *.zip) exec {shlex.join(python_from(shared("host")))} "$@" ;; '
        f'esac\nexec {HOST_PYTHON} "$@"\n'
    )
    python3.chmod(0o755)
    return python3


cli_env, *command = sys.argv[1:]
signal.signal(signal.SIGINT, lambda *_: None)
with tempfile.TemporaryDirectory() as folder:
    os.environ[SHARED] = folder
    servers = start_servers(folder, cli_env)
    path = f"{write_python3(folder).parent}:{os.environ['PATH']}"
    status = subprocess.call(command, env={**os.environ, "PATH": path, "PYTHONPATH": ZIP_SITE})
    for server in servers:
        server.close()
sys.exit(status)
