"""A bucket through huggingface_hub and its hf_xet. Only a worker can import them.

batch_bucket_files alone would not do. It names a file whatever became of it while it was read,
rounds its time and reports no progress; in version 1 it also returns as if all were well when the
hub has refused some files. So content goes first, then the names, which are read back.
"""

from __future__ import annotations

import contextlib
import importlib
import os
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ...protocol.reasons import Json, Reason
from ..mirror.remote import Moved, RemoteError, SourceChangedError
from .errors import FilesRefusedError, is_full, status_of

# Xet renews a token by itself during a transfer.
TOKEN_MARGIN_SECONDS = 120


class File(NamedTuple):
    name: str
    path: str
    size: int
    mtime_ms: int


class Entry(NamedTuple):
    """What a name stands for in the bucket."""

    hash: str
    size: int
    mtime_ms: int


class Progress:
    def __init__(self, files: list[File], moved: Moved) -> None:
        self._total = sum(file.size for file in files)
        self._moved = moved
        self._told = 0

    def __call__(self, report: Any, _items: object) -> None:
        self._reach(max(report.total_bytes_completed, report.total_transfer_bytes_completed))

    def finish(self) -> None:
        self._reach(self._total)

    def _reach(self, count: int) -> None:
        if (more := min(count, self._total) - self._told) > 0:
            self._told += more
            self._moved(more)


class BucketClient:
    def __init__(self, bucket: str, token: str, moved: Moved) -> None:
        """Raises if the library lacks something that is used here."""
        self._bucket = bucket
        self._moved = moved
        self._grants: dict[str, Json] = {}
        self._refusals: dict[str, str] = {}
        self.is_transferring = False
        self._hub = importlib.import_module("huggingface_hub")
        self._utils = importlib.import_module("huggingface_hub.utils")
        self._xet = importlib.import_module("hf_xet")
        self._hash_files = self._xet.hash_files
        self._add_file = importlib.import_module("huggingface_hub._buckets")._BucketAddFile
        self._addition("name", Entry("", 0, 0))
        self._session = self._xet.XetSession()
        self._new_client = importlib.import_module(
            "huggingface_hub.utils._http"
        ).default_client_factory
        self._hub.set_client_factory(self._watched_client)
        self._api = self._hub.HfApi(token=token)
        self._headers = self._utils.build_hf_headers(token=token)

    def list_files(self) -> dict[str, tuple[int, int]]:
        try:
            info = self._api.bucket_info(self._bucket)
        except Exception as error:
            if status_of(error) != 404:
                raise
            self._api.create_bucket(self._bucket, private=True, exist_ok=True)
            info = self._api.bucket_info(self._bucket)
        if not info.private:
            raise RemoteError(Reason("bucket_public", self._bucket), final=True)
        try:
            self._grant("write")
        except Exception as error:
            # A full bucket can still be read, and emptied.
            if not is_full(error):
                raise
        found = self._api.list_bucket_tree(self._bucket, recursive=True)
        return {file.path: _entry(file)[1:] for file in found if file.type == "file"}

    def check(self) -> None:
        if not self._api.bucket_info(self._bucket).private:
            raise RemoteError(Reason("bucket_turned_public", self._bucket), wait_seconds=5)

    def put(self, files: list[list[Any]]) -> None:
        sent = [File(*row) for row in files]
        before = [_version(file) for file in sent]
        progress = Progress(sent, self._moved)
        try:
            with self._transfer("write", progress) as options:
                with self._session.new_upload_commit(**options) as commit:
                    skip = self._xet.SKIP_SHA256
                    uploads = [commit.start_upload_file(file.path, sha256=skip) for file in sent]
                contents = [upload.result().xet_info for upload in uploads]
        finally:
            # Also the true cause of an error from Xet.
            for file, version in zip(sent, before):
                if _version(file) != version:
                    raise SourceChangedError(file.name)
        self._name({f.name: Entry(c.hash, f.size, f.mtime_ms) for f, c in zip(sent, contents)})
        progress.finish()

    def get(self, files: list[list[Any]]) -> None:
        wanted = [File(*row) for row in files]
        stored = self._look_up([file.name for file in wanted])
        for file in wanted:
            if file.name not in stored or stored[file.name].size != file.size:
                raise self._changed(file.name)
            if not file.size:
                Path(file.path).write_bytes(b"")
        wanted = [file for file in wanted if file.size]
        if not wanted:
            return
        progress = Progress(wanted, self._moved)
        with self._transfer("read", progress) as options:
            with self._session.new_file_download_group(**options) as group:
                for file in wanted:
                    content = self._xet.XetFileInfo(stored[file.name].hash, file.size)
                    group.start_download_file(content, file.path)
            # Xet checks only the length of what it fetches.
            for file, arrived in zip(wanted, self._hash_files([file.path for file in wanted])):
                if arrived.hash != stored[file.name].hash:
                    raise RemoteError(Reason("bucket_file_damaged", self._bucket, file.name))
        progress.finish()

    def copy(self, sources: dict[str, str]) -> None:
        stored = self._look_up(sorted(set(sources.values())))
        if missing := set(sources.values()) - set(stored):
            raise self._changed(min(missing))
        # The library's own copy gives the file the present time.
        self._name({new: stored[old] for new, old in sources.items()})

    def delete(self, names: list[str]) -> None:
        self._batch(delete=names)
        if left := self._look_up(names):
            raise self._refused(min(left))

    def _name(self, entries: dict[str, Entry]) -> None:
        self._batch(add=[self._addition(name, entry) for name, entry in entries.items()])
        stored = self._look_up([*entries])
        for name, entry in entries.items():
            if stored.get(name) != entry:
                raise self._refused(name)

    def _addition(self, name: str, entry: Entry) -> Any:
        addition = self._add_file(
            source=b"", destination=name, xet_hash=entry.hash, size=entry.size
        )
        addition.mtime = entry.mtime_ms
        return addition

    def _batch(self, **operations: object) -> None:
        """Whoever calls this reads back what came of it."""
        self._refusals.clear()
        try:
            self._api.batch_bucket_files(self._bucket, **operations)
        except Exception as error:
            if not self._refusals or status_of(error) not in (200, 422):
                raise

    def _look_up(self, names: list[str]) -> dict[str, Entry]:
        return {f.path: _entry(f) for f in self._api.get_bucket_paths_info(self._bucket, names)}

    def _refused(self, name: str) -> FilesRefusedError:
        return FilesRefusedError(name, self._refusals.get(name, "200 OK"))

    def _changed(self, name: str) -> RemoteError:
        return RemoteError(Reason("bucket_file_changed", self._bucket, name), final=True)

    @contextlib.contextmanager
    def _transfer(self, kind: str, progress: Progress) -> Iterator[Json]:
        """Gives Xet's options."""
        options = {
            **self._grant(kind),
            "token_refresh_url": self._grant_address(kind),
            "token_refresh_headers": self._headers,
            "progress_callback": progress,
        }
        self.is_transferring = True
        try:
            yield options
        except Exception as error:
            # Xet leaves out what its cache says the hub has, though the hub may have dropped it.
            if status_of(error) == 400:
                shutil.rmtree(self._hub.constants.HF_XET_CACHE, ignore_errors=True)
            raise
        self.is_transferring = False

    def _grant(self, kind: str) -> Json:
        """A token for Xet. Xet would ask for one at each transfer, and drop the hub's reason."""
        expiry = self._grants.get(kind, {}).get("token_expiry_unix_secs", 0)
        if expiry < time.time() + TOKEN_MARGIN_SECONDS:
            answer = self._hub.get_session().get(self._grant_address(kind), headers=self._headers)
            self._utils.hf_raise_for_status(answer)
            grant = answer.json()
            self._grants[kind] = {
                "endpoint": grant["casUrl"],
                "token": grant["accessToken"],
                "token_expiry_unix_secs": grant["exp"],
            }
        return self._grants[kind]

    def _grant_address(self, kind: str) -> str:
        return f"{self._api.endpoint}/api/buckets/{self._bucket}/xet-{kind}-token"

    def _watched_client(self) -> Any:
        client = self._new_client()
        client.event_hooks["response"].append(self._on_response)
        return client

    def _on_response(self, response: Any) -> None:
        if response.status_code == 429 or response.status_code >= 500:
            # The library would wait and try again in silence, which looks like a stall.
            self._utils.hf_raise_for_status(response)
        if response.status_code in (200, 422) and response.url.path.endswith("/batch"):
            response.read()
            self._refusals |= {f["path"]: f["error"] for f in response.json().get("failed", [])}


def _entry(file: Any) -> Entry:
    when = file.mtime or file.uploaded_at
    return Entry(file.xet_hash, file.size, round(when.timestamp() * 1000) if when else 0)


def _version(file: File) -> tuple[int, int]:
    try:
        status = os.stat(file.path)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise SourceChangedError(file.name) from error
    if status.st_size != file.size:
        raise SourceChangedError(file.name)
    return status.st_ino, status.st_mtime_ns
