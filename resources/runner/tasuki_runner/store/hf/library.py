"""A copy of huggingface_hub in the work folder, made before a machine's first stage.

A stage may install another version, and transformers 4 needs one that has no buckets.
"""

from __future__ import annotations

import contextlib
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from ...protocol.reasons import Reason
from ..mirror.remote import Moved, RemoteError
from .process import TICK_SECONDS, Worker, python_running

# For a machine whose own does not serve. The tests run this version.
FALLBACK = "huggingface_hub==2.8.0"


class PrivateLibrary:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._packages = folder / "packages"
        self._has_worked = self._packages / "has-worked"
        self._lock = threading.Lock()

    def start_worker(self, bucket: str, token: str, moved: Moved) -> Worker:
        while not self._lock.acquire(timeout=TICK_SECONDS):
            moved(0)
        try:
            return self._start_from_first_source(bucket, token, moved)
        except OSError as error:
            raise RemoteError(Reason("bucket_library_missing", error)) from error
        finally:
            self._lock.release()

    def _start_from_first_source(self, bucket: str, token: str, moved: Moved) -> Worker:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        sources = [python_running("copy_packages"), [*pip, FALLBACK, "--target"]]
        problem = ""
        while self._packages.exists() or sources:
            if not self._packages.exists():
                problem = self._fill(sources.pop(0), moved)
                continue
            worker = Worker(self._packages, self._folder / "home", bucket)
            try:
                problem = worker.ask({"bucket": bucket, "token": token}, moved)
            except BaseException:
                worker.close()
                raise
            if not problem:
                # A full disk must not keep it from working.
                with contextlib.suppress(OSError):
                    self._has_worked.touch()
                return worker
            worker.close()
            # Other workers may be running from it, and the machine's own may have changed since.
            if self._has_worked.exists():
                raise RemoteError(Reason("bucket_transfer_cut", bucket, problem))
            shutil.rmtree(self._packages)
        raise RemoteError(Reason("bucket_library_missing", problem), final=True)

    def _fill(self, command: list[str], moved: Moved) -> str:
        """Gives the command a folder to fill, and returns its complaint if it fails."""
        self._folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._folder) as temporary:
            draft, log = Path(temporary, "packages"), Path(temporary, "log")
            with log.open("wb") as output:
                process = subprocess.Popen(
                    [*command, str(draft)],
                    cwd=temporary,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                )
            if status := _wait(process, moved):
                lines = log.read_text(errors="replace").strip().splitlines()
                return lines[-1] if lines else f"exit status {status}"
            # Another job's runner may have been quicker.
            if not self._packages.exists():
                draft.rename(self._packages)
        return ""


def _wait(process: subprocess.Popen[bytes], moved: Moved) -> int:
    try:
        while True:
            try:
                return process.wait(TICK_SECONDS)
            except subprocess.TimeoutExpired:
                moved(0)
    finally:
        process.kill()
        process.wait()
