"""Vertex AI, Cloud Storage and Secret Manager on loopback, for the real gcloud."""

import base64
import contextlib
import json
import re
import shlex
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from harness import ENVIRONMENTS

from .. import preload
from . import storage
from .jobs import Job

CONDA_PROGRAMS = ENVIRONMENTS / "gcloud/bin"
GCLOUD = shutil.which("gcloud", path=CONDA_PROGRAMS) or shutil.which("gcloud")
TOKEN = "made-up-token"
STATUSES = {
    400: "INVALID_ARGUMENT",
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
}


class Cloud:
    def __init__(self, folder):
        self.folder = folder
        self.buckets = folder / "gcs"
        (self.buckets / "bucket").mkdir(parents=True)
        self.jobs = []
        self.secrets = {}
        self.listings = 0
        # (status, message) for every create.
        self.refusal = None
        self.queues = False
        self.cancelling_ends_in = "CANCELLED"
        self.answers_create = threading.Event()
        self.answers_create.set()
        # Hosts that gcloud tried besides this one.
        self.strays = []
        # A job dies with the thread that started it, so that is one that lasts.
        self._starter = ThreadPoolExecutor(1)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.cloud = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self._preloader = None
        self.gcloud = self._write_launcher()
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self.answers_create.set()
        for job in self.jobs:
            job.kill("CANCELLED")
        self._server.shutdown()
        if self._preloader:
            self._preloader.close()
        assert self.strays == []

    def states(self):
        return [job.state for job in self.jobs]

    def preempt(self):
        self.jobs[-1].kill("FAILED", "The Spot VM was preempted.")

    def answer(self, method, path, query, body):
        if path.endswith("/storageLayout"):
            return 200, {"location": "US", "locationType": "multi-region"}
        if found := re.fullmatch(r".*/storage/v1/b/([^/]+)/o/?(.*)", path):
            return storage.answer(self, found[1], unquote(found[2]), query, body)
        if found := re.fullmatch(r"/v1/projects/.*/secrets/(.*)/versions/latest:access", path):
            value = self.secrets.get(found[1])
            return (
                (200, {"payload": {"data": base64.b64encode(value.encode()).decode()}})
                if value
                else (404, "No such secret")
            )
        found = re.fullmatch(r"/v1/(.*/customJobs)/?(\d*)(:cancel)?", path)
        if not found:
            return 404, path
        if not found[2]:
            self.listings += method == "GET"
            return (
                self._create(found[1], body)
                if method == "POST"
                else (200, {"customJobs": [job.json for job in self.jobs]})
            )
        (job,) = (job for job in self.jobs if job.id == found[2])
        if found[3]:
            job.cancel()
        return 200, {} if found[3] else job.json

    def _create(self, parent, body):
        if self.refusal:
            return self.refusal
        self.jobs.append(job := Job(self, parent, json.loads(body)))
        if not self.queues:
            self._starter.submit(job.start).result()
        self.answers_create.wait()
        return 200, job.json

    def _write_launcher(self):
        host = self.origin.removeprefix("http://")
        variables = {
            "CLOUDSDK_CONFIG": self.folder / "config",
            "CLOUDSDK_AUTH_ACCESS_TOKEN": TOKEN,
            "CLOUDSDK_CORE_ACCOUNT": "operator@example.com",
            "CLOUDSDK_CORE_CHECK_GCE_METADATA": "False",
            "CLOUDSDK_CORE_DISABLE_USAGE_REPORTING": "True",
            "CLOUDSDK_COMPONENT_MANAGER_DISABLE_UPDATE_CHECK": "True",
            "CLOUDSDK_SURVEY_DISABLE_PROMPTS": "True",
            "CLOUDSDK_API_ENDPOINT_OVERRIDES_AIPLATFORM": f"{self.origin}/",
            "CLOUDSDK_API_ENDPOINT_OVERRIDES_STORAGE": f"{self.origin}/storage/v1/",
            "CLOUDSDK_PYTHON": shutil.which("python3", path=CONDA_PROGRAMS) or "python3",
            # `gcloud storage` looks for a metadata server whatever the setting above says.
            "GCE_METADATA_HOST": host,
            "GCE_METADATA_ROOT": host,
            "GCE_METADATA_IP": host,
            # Whatever else it might ask for comes here, and is refused.
            "http_proxy": self.origin,
            "https_proxy": self.origin,
            "no_proxy": "127.0.0.1",
        }
        # Only conda-forge's is known to be laid out as the preloader expects.
        forks = preload.is_wanted() and Path(GCLOUD).parent == CONDA_PROGRAMS
        program = self._start_preloader(variables) if forks else [GCLOUD]
        variables["STAND_IN_CLOUD"] = self.folder
        settings = " ".join(shlex.quote(f"{name}={value}") for name, value in variables.items())
        launcher = self.folder / "gcloud"
        launcher.write_text(
            f"#!/bin/sh\nunset HTTP_PROXY HTTPS_PROXY NO_PROXY\n"
            f'exec env {settings} {shlex.join(program)} "$@"\n'
        )
        launcher.chmod(0o755)
        return launcher

    def _start_preloader(self, variables):
        """Gives what gcloud's own shell script would start."""
        lib = Path(GCLOUD).resolve().parent.parent / "lib"
        python = [CONDA_PROGRAMS / "python3", "-S"]
        address = self.folder / "gcloud.sock"
        variables = {"LANG": "C.UTF-8", **variables}
        self._preloader = preload.Server(address, python, ["gcloud", lib], variables)
        return [*preload.python_from(address), str(lib / "gcloud.py")]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if url.path.endswith("/service-accounts/default/token"):
            self._send(200, {"access_token": TOKEN})
        elif self.headers.get("Authorization") != f"Bearer {TOKEN}":
            self._send(401, "No token")
        else:
            self._send(
                *self.server.cloud.answer(self.command, url.path, dict(parse_qsl(url.query)), body)
            )

    do_POST = do_GET

    def do_CONNECT(self):
        self.server.cloud.strays.append(self.path)
        self._send(403, "Only loopback")

    def _send(self, status, content):
        if status != 200:
            content = {"error": {"code": status, "message": content, "status": STATUSES[status]}}
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        headers = {"Content-Type": "application/json"}
        if status == 200 and (
            part := re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
        ):
            first, total = int(part[1]), len(data)
            status, data = 206, data[first : int(part[2] or total) + 1]
            headers["Content-Range"] = f"bytes {first}-{first + len(data) - 1}/{total}"
        with contextlib.suppress(OSError):
            self.send_response(status)
            for name, value in {**headers, "Content-Length": len(data)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass
