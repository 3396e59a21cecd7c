"""Runs one command on the Linux side for the app, and ends it when the app lets go.

The request arrives as one JSON line on standard input, so no argument, variable or file
passes through wsl.exe's command line, a shell or a Windows path. Later input goes to the
command. The end of input ends the command's process group, which killing wsl.exe does not.
"""

from __future__ import annotations

import base64
import contextlib
import ctypes
import fcntl
import json
import os
import pty
import select
import signal
import subprocess
import sys
import tempfile
import termios
import threading
from pathlib import Path
from typing import IO, Any

NOT_FOUND = 127
PR_SET_PDEATHSIG = 1


def read_request() -> dict[str, Any]:
    line = sys.stdin.buffer.readline()
    if not line.endswith(b"\n"):
        sys.exit(1)
    request: dict[str, Any] = json.loads(line)
    return request


def open_terminal() -> tuple[int, int]:
    """A terminal of our own for commands that read /dev/tty; their output stays on pipes."""
    master, slave = pty.openpty()
    modes = termios.tcgetattr(slave)
    modes[3] &= ~termios.ECHO
    termios.tcsetattr(slave, termios.TCSANOW, modes)
    return master, slave


def adopt(terminal: int, outlive: bool) -> None:
    fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
    if not outlive:
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def forward_input(target: IO[bytes], child: subprocess.Popen[bytes], outlive: bool) -> None:
    while data := os.read(0, 1 << 16):
        with contextlib.suppress(OSError):
            target.write(data)
            target.flush()
    if not outlive:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)


def relay_output(source: IO[bytes], descriptor: int) -> None:
    """Keeps reading when the app is gone, so that a closed pipe cannot abort the command."""
    for line in source:
        with contextlib.suppress(OSError):
            os.write(descriptor, line)


def run(request: dict[str, Any], folder: str) -> int:
    for name, content in request["files"].items():
        Path(folder, name).write_bytes(base64.b64decode(content))
    argv = [os.path.join(folder, a["file"]) if isinstance(a, dict) else a for a in request["argv"]]
    outlive = request["outlive"]
    master, slave = open_terminal()
    output = subprocess.PIPE if outlive else None
    try:
        child = subprocess.Popen(
            argv,
            cwd="/",
            env={**os.environ, **request["env"]},
            stdin=slave if request["interactive"] else subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            preexec_fn=lambda: adopt(slave, outlive),
        )
    except OSError as error:
        print(error, file=sys.stderr)
        return NOT_FOUND
    typed = os.fdopen(master, "wb")
    threading.Thread(target=forward_input, args=(typed, child, outlive), daemon=True).start()
    relays = [
        threading.Thread(target=relay_output, args=(pipe, descriptor))
        for pipe, descriptor in ((child.stdout, 1), (child.stderr, 2))
        if pipe
    ]
    for relay in relays:
        relay.start()
    status = child.wait()
    for relay in relays:
        relay.join()
    return status if status >= 0 else 128 - status


def main() -> None:
    # Ctrl-C in the app's terminal is the app's to act on.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGHUP, lambda *_: None)
    os.write(2, b"@tasuki-exec\n")
    request = read_request()
    with contextlib.ExitStack() as stack:
        if request["lock"]:
            Path(request["lock"]).parent.mkdir(parents=True, exist_ok=True)
            fcntl.flock(stack.enter_context(open(request["lock"], "a")), fcntl.LOCK_EX)
            if select.select([0], [], [], 0)[0]:
                sys.exit(1)  # The app let go while we waited, so the command must not start.
        status = run(request, stack.enter_context(tempfile.TemporaryDirectory(prefix="tasuki-")))
    if request["farewell"]:
        with contextlib.suppress(OSError):
            os.write(2, b"@tasuki-ended %d\n" % status)
    os._exit(status)


main()
