"""Custom jobs that really run, each in namespaces of its own with the buckets under /gcs."""

import contextlib
import os
import subprocess
import sys
import threading
from pathlib import Path

from harness import processes_with

OWN_FOLDERS = {"proc", "dev", "tmp", "sys", "gcs"}


class Job:
    def __init__(self, cloud, parent, body):
        self._cloud = cloud
        self._process = None
        self._ending = None
        self.id = str(1000 + len(cloud.jobs))
        self.json = {**body, "name": f"{parent}/{self.id}", "state": "JOB_STATE_PENDING"}
        self.mark = f"STAND_IN_JOB={cloud.folder}/{self.id}"

    @property
    def state(self):
        return self.json["state"].removeprefix("JOB_STATE_")

    def start(self):
        container = self.json["jobSpec"]["workerPoolSpecs"][0]["containerSpec"]
        if "absent" in container["imageUri"]:
            self._end("FAILED", "The image could not be found.")
            return
        line = [word.replace("$$(", "$(") for word in container["command"] + container["args"]]
        origin = self._cloud.origin
        variables = {
            "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
            "HOME": "/tmp",
            "LANG": "C.UTF-8",
        }
        variables |= {
            "GCE_METADATA_HOST": origin.removeprefix("http://"),
            "STAND_IN_JOB": self.mark.partition("=")[2],
        }
        variables["CLOUDSDK_API_ENDPOINT_OVERRIDES_SECRETMANAGER"] = f"{origin}/"
        self._process = subprocess.Popen([*self._sandbox(), *line], env=variables)
        self.json["state"] = "JOB_STATE_RUNNING"
        threading.Thread(target=self._wait, daemon=True).start()

    def open_files(self):
        """Those being written, which a bucket does not show yet."""
        found = set()
        for pid in processes_with(self.mark) if self.state == "RUNNING" else ():
            with contextlib.suppress(OSError):
                links = [
                    link
                    for link in Path(f"/proc/{pid}/fd").iterdir()
                    if link.lstat().st_mode & 0o200
                ]
                found |= {str(link.readlink()) for link in links}
        return {self._cloud.buckets / name[5:] for name in found if name.startswith("/gcs/")}

    def kill(self, state, message=""):
        self._ending = (state, message)
        unclosed = self.open_files()
        if self._process and self._process.poll() is None:
            self._process.kill()
            self._process.wait()
        for path in unclosed:
            path.unlink(missing_ok=True)
        if self.state in ("PENDING", "CANCELLING"):
            self._end(state, message)

    def cancel(self):
        self.json["state"] = "JOB_STATE_CANCELLING"
        threading.Timer(1, self.kill, [self._cloud.cancelling_ends_in]).start()

    def _wait(self):
        status = self._process.wait()
        failure = (
            "FAILED",
            f"The replica workerpool0-0 exited with a non-zero status of {status}.",
        )
        self._end(*(self._ending or (failure if status else ("SUCCEEDED", ""))))

    def _end(self, state, message):
        self.json |= {"state": f"JOB_STATE_{state}", "error": {"message": message}}

    def _sandbox(self):
        command = ["bwrap", "--unshare-pid", "--unshare-user"]
        for entry in Path("/").iterdir():
            if entry.is_symlink():
                command += ["--symlink", os.readlink(entry), entry]
            elif entry.is_dir() and entry.name not in OWN_FOLDERS and os.access(entry, os.X_OK):
                command += ["--ro-bind", entry, entry]
        command += [
            "--proc",
            "/proc",
            "--dev",
            "/dev",
            "--tmpfs",
            "/tmp",
            "--as-pid-1",
            "--die-with-parent",
        ]
        for needed in (sys.prefix, sys.base_prefix):
            command += ["--ro-bind", needed, needed]
        return [*command, "--bind", self._cloud.buckets, "/gcs", "--chdir", "/"]
