"""Starts Python programs by forking them from a server that has already imported their libraries.

The colab CLI, Jupyter, its kernel and gcloud each spend a second on imports, and the tests start
them, and the app's own small scripts, thousands of times.
"""

import os
import socket
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
SERVER = HERE / "server.py"
ZIP_SITE = HERE.parent / "zip_site"
# Unset, the CLI and gcloud start from nothing at each call, as they do in the benchmarks.
WANTED = "STAND_IN_PRELOAD"
# The folder of the servers that `python -m preload` keeps for a whole run of the tests.
SHARED = "STAND_IN_PRELOADERS"


def is_wanted():
    return bool(os.environ.get(WANTED))


def shared(name):
    """The path of a shared server, or of their client, if there are any."""
    folder = os.environ.get(SHARED)
    return Path(folder, name) if folder else None


def zip_site_variables():
    """For a Python that is not forked, so that it too keeps the runner's bytecode."""
    folder = os.environ.get(SHARED)
    return {SHARED: folder, "PYTHONPATH": str(ZIP_SITE)} if folder else {}


def python_from(address):
    """Stands for `python` in a command line: a script, `-m MODULE` or `-c CODE` follows it."""
    client = shared("client") or address.with_name("client")
    if not client.exists():
        subprocess.run(["cc", "-Wall", "-Werror", "-o", client, HERE / "client.c"], check=True)
    return [str(client), str(address)]


class Server:
    """It serves until it is closed, or this process ends."""

    def __init__(self, address, python, libraries, variables):
        """`libraries` names a function of libraries.py, followed by its arguments."""
        self.address = address
        with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener:
            listener.bind(str(address))
            listener.listen()
            self._process = subprocess.Popen(
                [*python, SERVER, *libraries],
                env={**variables, "PYTHONDONTWRITEBYTECODE": "1", "PYTHONUNBUFFERED": "1"},
                stdin=listener,
                stdout=subprocess.PIPE,
                # Ctrl-C is for the tests, which still need it while they clear up.
                start_new_session=True,
            )

    def close(self):
        self._process.stdout.close()
        self._process.wait()
