"""A worker's own end: it takes the bucket and the token, and then answers one request at a time."""

from __future__ import annotations

import json
import os
import queue
import sys
import threading

from ...protocol.reasons import Json
from ..mirror.remote import RemoteError, SourceChangedError
from .client import BucketClient
from .errors import explain


class Channel:
    def __init__(self) -> None:
        self.requests: queue.Queue[Json] = queue.Queue()
        self._lock = threading.Lock()
        # What a library prints must not be taken for an answer.
        self._output = open(os.dup(1), "w")  # noqa: SIM115
        os.dup2(2, 1)
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, **line: object) -> None:
        with self._lock:
            print(json.dumps(line), file=self._output, flush=True)

    def _read(self) -> None:
        try:
            for line in sys.stdin:
                self.requests.put(json.loads(line))
        finally:
            # The runner has gone. A write after that could undo one of the next runner's.
            os._exit(0)


def main() -> None:
    sys.path.append(sys.argv[2])
    channel = Channel()
    opening = channel.requests.get()
    bucket, token = opening["bucket"], opening["token"]
    try:
        client = BucketClient(bucket, token, lambda count: channel.send(moved=count))
    except Exception as error:
        channel.send(answer=f"{type(error).__name__}: {error}")
        os._exit(1)
    channel.send(answer="")
    while True:
        request = channel.requests.get()
        try:
            channel.send(answer=getattr(client, request.pop("verb"))(**request))
        except SourceChangedError as error:
            channel.send(changed=str(error), is_last=client.is_transferring)
        except Exception as error:
            known = error if isinstance(error, RemoteError) else explain(error, bucket, token)
            channel.send(
                reason=known.reason.to_json(),
                final=known.final,
                wait_seconds=known.wait_seconds,
                # After an error of its own, Xet may still be moving other files.
                is_last=client.is_transferring,
            )
