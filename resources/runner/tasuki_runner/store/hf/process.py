"""A worker as the runner sees it: a request goes in as a line of JSON, and lines come back."""

from __future__ import annotations

import contextlib
import json
import os
import select
import subprocess
import sys
from pathlib import Path
from typing import Any

from ...protocol.reasons import Json, Reason
from ..mirror.remote import Moved, RemoteError, SourceChangedError

TICK_SECONDS = 0.25
# The job's zip, or the folder that holds the runner.
RUNNER = Path(__file__).parents[3]
SETTINGS = {
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_XET_TELEMETRY_ENABLED": "0",
    "HF_XET_LOG_DEST": os.devnull,
    # Left alone, Xet waits for minutes in silence. The mirror tries again, and says why.
    "HF_XET_CLIENT_RETRY_MAX_ATTEMPTS": "2",
    "HF_XET_CLIENT_RETRY_BASE_DELAY": "500ms",
    "HF_XET_CLIENT_RETRY_MAX_DURATION": "2s",
    # Left alone, it takes up to 4 GB to send and 8 GB to fetch, beside a training.
    "HF_XET_CLIENT_AC_MAX_UPLOAD_CONCURRENCY": "8",
    "HF_XET_RECONSTRUCTION_DOWNLOAD_BUFFER_SIZE": "512mb",
    "HF_XET_RECONSTRUCTION_DOWNLOAD_BUFFER_PERFILE_SIZE": "128mb",
    "HF_XET_RECONSTRUCTION_DOWNLOAD_BUFFER_LIMIT": "1gb",
}


def python_running(module: str, *options: str) -> list[str]:
    """A command that calls main() of a module beside this one."""
    code = f"import sys; sys.path.append(sys.argv[1]); import {__package__}.{module} as m; m.main()"
    return [sys.executable, *options, "-c", code, str(RUNNER)]


class Worker:
    def __init__(self, packages: Path, home: Path, bucket: str) -> None:
        self._bucket = bucket
        self._unread = b""
        self._has_answered = False
        kept = {
            name: value
            for name, value in os.environ.items()
            if name == "HF_ENDPOINT" or not name.startswith(("HF_", "HUGGING", "TRANSFORMERS_"))
        }
        # With -I and -S it sees the standard library and `packages`, and nothing that is installed.
        self._process = subprocess.Popen(
            [*python_running("worker", "-I", "-S", "-X", "utf8"), str(packages)],
            env={**kept, **SETTINGS, "HF_HOME": str(home)},
            cwd="/",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    @property
    def is_idle(self) -> bool:
        return self._has_answered and self._process.poll() is None

    def ask(self, request: Json, moved: Moved) -> Any:
        assert self._process.stdin
        self._has_answered = False
        # If it has died, reading says so.
        with contextlib.suppress(BrokenPipeError):
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
        while "moved" in (line := self._next_line(moved)):
            moved(line["moved"])
        self._has_answered = not line.get("is_last")
        if "changed" in line:
            raise SourceChangedError(line["changed"])
        if "reason" in line:
            raise RemoteError(Reason.from_json(line["reason"]), line["final"], line["wait_seconds"])
        return line["answer"]

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with contextlib.suppress(BrokenPipeError), self._process:
            pass

    def _next_line(self, moved: Moved) -> Json:
        assert self._process.stdout
        output = select.poll()
        output.register(self._process.stdout, select.POLLIN)
        while b"\n" not in self._unread:
            if not output.poll(TICK_SECONDS * 1000):
                moved(0)
            elif data := os.read(self._process.stdout.fileno(), 1 << 20):
                self._unread += data
            else:
                ending = f"exit status {self._process.wait()}"
                raise RemoteError(Reason("bucket_transfer_cut", self._bucket, ending))
        line, _, self._unread = self._unread.partition(b"\n")
        parsed: Json = json.loads(line)
        return parsed
