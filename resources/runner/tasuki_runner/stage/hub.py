"""An `hf` stage: one commit of a Hugging Face repository, as real files in the root.

It runs as the stage's process, and is the only part of the runner that needs a package.
Files go through scratch, so that the store only ever sees whole ones.
"""

from __future__ import annotations

import hashlib
import importlib
import os
import shutil
import threading
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from .. import machine
from ..files import read_json, sampled_hash, scan, stamp, write_json, write_whole
from ..paths import Paths
from ..protocol.events import BytesCopied, EventLog, Progress
from ..protocol.plan import Stage
from ..protocol.reasons import JobEnd, Json, Reason, refuse_newer
from ..store.base import Store

FORMAT = 1
# A file that Tasuki did not fetch is adopted by its hash up to this size, and by size above it.
LARGEST_HASHED = 64 * 1024 * 1024
REPORT_SECONDS = 3


@dataclass(frozen=True)
class RemoteFile:
    name: str
    size: int
    # The SHA-256 of a large file, or git's SHA-1 of a small one; empty if the hub gives neither.
    oid: str


class HubFetch:
    def __init__(self, paths: Paths, store: Store, stage: Stage) -> None:
        self._paths = paths
        self._store = store
        self._stage = stage
        self._folder = paths.root / stage.hf["to"]
        self._staging = paths.scratch / "tasuki-hf"
        self._events = EventLog(paths.events)
        self._pin_path = paths.hub_pin(stage.id)
        self._pin: Json = read_json(self._pin_path) or {"format": FORMAT}
        self._done = 0
        self._total = 0

    def run(self, repin: bool) -> int:
        try:
            self._fetch(repin)
            report = {"commit": self._pin["commit"]}
        except JobEnd as end:
            report = {"reason": end.reason and end.reason.to_json()}
        write_json(self._paths.child_report, {"format": FORMAT, **report})
        return int("reason" in report)

    def _fetch(self, repin: bool) -> None:
        refuse_newer(self._pin, FORMAT, self._pin_path)
        os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
        try:
            hub = importlib.import_module("huggingface_hub")
        except ImportError as error:
            raise JobEnd("failed", Reason("need_import", "huggingface_hub", error)) from error
        files = self._list(hub, repin)
        missing = [file for file in files if not self._is_there(file)]
        self._total = sum(file.size for file in files)
        self._done = self._total - sum(file.size for file in missing)
        print(f"{self._stage.hf['repo']} @ {self._pin['commit']}")
        self._require_room(missing)

        finished = threading.Event()
        reporter = threading.Thread(target=self._report_until, args=(finished,))
        reporter.start()
        try:
            for file in missing:
                self._download(hub, file)
        finally:
            finished.set()
            reporter.join()

    def _list(self, hub: Any, repin: bool) -> list[RemoteFile]:
        source = self._stage.hf
        asked = [source["repo"], source["revision"]]
        is_pinned = self._pin.get("asked") == asked and not repin
        revision = self._pin["commit"] if is_pinned else source["revision"]
        info = hub.HfApi().model_info(source["repo"], revision=revision, files_metadata=True)
        self._pin = {"files": {}, **self._pin, "asked": asked, "commit": info.sha}
        write_json(self._pin_path, self._pin)
        files = [
            self._describe(hub, s)
            for s in info.siblings
            if any(fnmatchcase(s.rfilename, pattern) for pattern in source.get("include", ["*"]))
            and not {"", ".."} & set(s.rfilename.split("/"))
        ]
        if not files:
            raise JobEnd("failed", Reason("nothing_included", source["repo"]))
        return files

    def _describe(self, hub: Any, sibling: Any) -> RemoteFile:
        if sibling.size is not None:
            oid = sibling.lfs["sha256"] if sibling.lfs else sibling.blob_id
            return RemoteFile(sibling.rfilename, sibling.size, oid or "")
        # Mirrors of the hub list names alone.
        url = hub.hf_hub_url(
            self._stage.hf["repo"], sibling.rfilename, revision=self._pin["commit"]
        )
        return RemoteFile(sibling.rfilename, hub.get_hf_file_metadata(url).size, "")

    def _is_there(self, file: RemoteFile) -> bool:
        path = self._folder / file.name
        seen = stamp(path)
        if seen is None or seen[0] != file.size or path.is_symlink():
            return False
        if known := self._pin["files"].get(file.name):
            is_same = (
                known["oid"] == file.oid if file.oid else known["commit"] == self._pin["commit"]
            )
            if is_same and known["hash"] == sampled_hash(path):
                return True
        if file.size <= LARGEST_HASHED and file.oid:
            content = path.read_bytes()
            blob = hashlib.sha1(b"blob %d\0" % file.size + content)
            if file.oid not in (hashlib.sha256(content).hexdigest(), blob.hexdigest()):
                return False
        elif known:
            return False
        self._remember(file)
        return True

    def _require_room(self, missing: list[RemoteFile]) -> None:
        size = sum(file.size for file in missing)
        free = machine.disk_room(self._paths)
        room = self._store.room(self._folder, free)
        if room is not None and room < size:
            raise JobEnd("failed", Reason("need_drive", machine.gib(size), machine.gib(room)))
        # What is yet to be uploaded waits on the VM's disk, beside the file being fetched.
        waiting = size if self._store.uploads_late else 0
        wanted = max((file.size for file in missing), default=0) + waiting
        if free < wanted:
            raise JobEnd("failed", Reason("need_disk", machine.gib(wanted), machine.gib(free)))

    def _download(self, hub: Any, file: RemoteFile) -> None:
        print(f"{file.name}: {file.size:,} B")
        repo, commit = self._stage.hf["repo"], self._pin["commit"]
        fetched = hub.hf_hub_download(repo, file.name, revision=commit, local_dir=self._staging)
        if os.path.getsize(fetched) != file.size:
            shutil.rmtree(self._staging)
            raise JobEnd("failed", Reason("wrong_size", file.name))
        target = self._folder / file.name
        if target.is_symlink() or (target.exists() and target.stat().st_size):
            self._paths.set_aside(target, Reason("aside_fetched_again", self._stage.id))
        with open(fetched, "rb") as source:
            write_whole(target, source)
        shutil.rmtree(self._staging)
        self._done += file.size
        self._remember(file)
        self._events.emit(Progress(self._stage.id))

    def _remember(self, file: RemoteFile) -> None:
        digest = sampled_hash(self._folder / file.name)
        self._pin["files"][file.name] = {
            "oid": file.oid,
            "commit": self._pin["commit"],
            "hash": digest,
        }
        write_json(self._pin_path, self._pin)

    def _report_until(self, finished: threading.Event) -> None:
        while True:
            is_last = finished.wait(REPORT_SECONDS)
            done = min(
                self._total, self._done + sum(s for s, _ in scan(self._staging, ["."]).values())
            )
            self._events.emit(BytesCopied(self._stage.id, done, self._total))
            print(f"{done:,} / {self._total:,} B", end="\n" if is_last else "\r")
            if is_last:
                return
