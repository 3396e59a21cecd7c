"""Colab's runtime proxy: checks the token, then passes bytes to a VM's Jupyter server."""

import asyncio
import contextlib
import secrets
import time
from http import HTTPStatus

CATCH_UP_SECONDS = 0.02


class Link:
    def __init__(self, writer):
        self.writer = writer
        # For an upload or a download: its entry in Tunnel.transfers.
        self.transfer = None
        self.swallowed = False
        # It is swallowed as soon as the VM has accepted it.
        self.hangs_once_open = False


class Tunnel:
    def __init__(self, knobs, jupyter_socket):
        self._knobs = knobs
        self._jupyter_socket = jupyter_socket
        self._tokens = set()
        self._links = set()
        self._idle_since = time.monotonic()
        self.url = ""
        self.vm_is_gone = False
        # HTTP statuses that the next kernel requests get instead of an answer.
        self.false_answers = []
        # How many connections were made to hang.
        self.hangs = 0
        # Each upload and download: its method, path and bytes so far, and any fault that it met.
        self.transfers = []

    async def open(self):
        server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"

    def new_token(self):
        token = f"runtime-token-{secrets.token_hex(12)}"
        self._tokens.add(token)
        return token

    def expire_tokens(self):
        self._tokens.clear()

    def cut(self):
        for link in self._links:
            link.writer.transport.abort()

    def swallow(self):
        for link in self._links:
            link.swallowed = True

    def idle_seconds(self):
        return 0 if self._links else time.monotonic() - self._idle_since

    async def _accept(self, reader, writer):
        link = Link(writer)
        with contextlib.suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            head = await reader.readuntil(b"\r\n\r\n")
            if self._knobs.offline:
                writer.transport.abort()
            elif status := self._refusal(head.decode()):
                line = f"HTTP/1.1 {status} {HTTPStatus(status).phrase}"
                writer.write(f"{line}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".encode())
                await writer.drain()
            elif self._hangs(head, b"/api/contents/", self._knobs.hang_transfers):
                await reader.read()
            else:
                link.hangs_once_open = self._hangs(head, b"/channels", self._knobs.hang_execs)
                await self._bridge(link, reader, head)
        writer.close()

    def _hangs(self, head, path, fates):
        hangs = bool(path in head.partition(b"\r\n")[0] and fates and fates.pop(0))
        self.hangs += hangs
        return hangs

    def _refusal(self, head):
        if self.vm_is_gone:
            return 404
        if not any(token in head for token in self._tokens):
            return 401
        if self.false_answers and "/api/kernels" in head:
            return self.false_answers.pop(0)
        return None

    async def _bridge(self, link, reader, head):
        self._links.add(link)
        method, path = head.decode().partition("?")[0].split()[:2]
        if path.startswith("/api/contents/"):
            link.transfer = {"method": method, "path": path, "bytes": 0, "fault": None}
            self.transfers.append(link.transfer)
        try:
            vm_reader, vm_writer = await self._reach_jupyter()
            vm_writer.write(head)
            if link.hangs_once_open:
                link.writer.write(await vm_reader.readuntil(b"\r\n\r\n"))
                link.swallowed = True
            answers = asyncio.create_task(self._pass(link, vm_reader, link.writer))
            await self._pass(link, reader, vm_writer)
            answers.cancel()
            vm_writer.close()
        finally:
            self._links.discard(link)
            self._idle_since = time.monotonic()

    async def _reach_jupyter(self):
        while not self.vm_is_gone:
            with contextlib.suppress(OSError):
                return await asyncio.open_unix_connection(self._jupyter_socket)
            await asyncio.sleep(0.05)
        raise ConnectionResetError

    async def _pass(self, link, reader, writer):
        due = 0
        with contextlib.suppress(OSError):
            while data := await reader.read(1 << 18):
                if rate := self._knobs.connection_bytes_per_second:
                    # A sleep that ran over is made up for; time spent idle is not.
                    due = max(due, time.monotonic() - CATCH_UP_SECONDS) + len(data) / rate
                    await asyncio.sleep(due - time.monotonic())
                if link.transfer:
                    data = self._afflict(link, data)
                    while 0 < self._knobs.hold_transfers_after < link.transfer["bytes"]:
                        await asyncio.sleep(0.05)
                if not link.swallowed:
                    writer.write(data)
                    await writer.drain()
        if not link.swallowed:
            writer.close()

    def _afflict(self, link, data):
        transfer = link.transfer
        transfer["bytes"] += len(data)

        def is_due(marks):
            return marks and not transfer["fault"] and transfer["bytes"] > marks[0]

        if is_due(self._knobs.cut_transfers_after):
            self._knobs.cut_transfers_after.pop(0)
            transfer["fault"] = "cut"
            link.writer.transport.abort()
            raise ConnectionResetError
        if is_due(self._knobs.damage_transfers_after):
            self._knobs.damage_transfers_after.pop(0)
            transfer["fault"] = "damaged"
            at = len(data) // 2
            return data[:at] + (b"B" if data[at] == ord("A") else b"A") + data[at + 1 :]
        return data
