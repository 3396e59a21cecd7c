"""What an error of huggingface_hub or Xet means to the person."""

from __future__ import annotations

import errno
import math
import re
from typing import Any

from ...protocol.reasons import Reason
from ..mirror.remote import RemoteError

# When the hub names no wait.
LIMITED_SECONDS = 60
FULL_SECONDS = 10
# The hub refuses a full account and a read-only token with the same status.
_FULL = re.compile(r"storage|quota", re.IGNORECASE)


class FilesRefusedError(Exception):
    """A batch was applied in part. It holds the first file that was not, and the hub's words."""


def status_of(error: Exception) -> int | None:
    if (response := getattr(error, "response", None)) is not None:
        return int(response.status_code)
    # Xet gives text alone.
    found = re.search(r"HTTP status \w+ error \((\d{3})", str(error))
    return int(found[1]) if found else None


def is_full(error: Exception) -> bool:
    status = status_of(error)
    words = getattr(error, "server_message", None) or ""
    return status in (402, 507) or (status in (400, 403, 413) and bool(_FULL.search(words)))


def explain(error: Exception, bucket: str, token: str) -> RemoteError:
    status, response = status_of(error), getattr(error, "response", None)
    words = _plain(getattr(error, "server_message", None) or str(error) or repr(error), token)
    if isinstance(error, FilesRefusedError):
        name, words = error.args[0], _plain(error.args[1], token)
        if not _FULL.search(words):
            return RemoteError(Reason("bucket_file_refused", bucket, name, words))
    if isinstance(error, FilesRefusedError) or is_full(error):
        return RemoteError(Reason("bucket_full", bucket, words), wait_seconds=FULL_SECONDS)
    if status == 429:
        wait = _named_wait(response)
        return RemoteError(Reason("bucket_rate_limited", math.ceil(wait)), wait_seconds=wait)
    if getattr(error, "errno", None) == errno.ENOSPC or f"(os error {errno.ENOSPC})" in str(error):
        return RemoteError(Reason("disk_filled"))
    # Xet has tokens of its own, which expire; the next try asks the hub for another.
    if response is not None and status == 401:
        return RemoteError(Reason("bucket_token_refused", bucket), final=True)
    if response is not None and status == 403:
        return RemoteError(Reason("bucket_not_allowed", bucket, words), final=True)
    if response is not None and response.headers.get("X-Error-Code") == "RepoNotFound":
        return RemoteError(Reason("bucket_gone", bucket), final=True)
    return RemoteError(Reason("bucket_transfer_cut", bucket, words))


def _named_wait(response: Any) -> float:
    headers = {} if response is None else response.headers
    used_up = re.search(r"r\s*=\s*0\s*;\s*t\s*=\s*(\d+)", headers.get("RateLimit", ""))
    named = used_up[1] if used_up else headers.get("Retry-After", "").strip()
    # The hub rounds down.
    return int(named) + 1 if named.isdecimal() else LIMITED_SECONDS


def _plain(text: str, token: str) -> str:
    """One short line. An address goes too, since a signed one is as good as a token."""
    text = re.sub(r"https?://[^\s)]+", "…", text.replace(token, "***"))
    return " ".join(text.split())[:200]
