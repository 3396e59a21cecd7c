"""Answers the processes that wait to open a placeholder: a line comes in, and y or n goes back."""

from __future__ import annotations

import contextlib
import socket
import threading
from collections.abc import Callable

from .placeholders import Placeholders


def serve_requests(placeholders: Placeholders, answer: Callable[[str, int], bool]) -> None:
    server = socket.socket(socket.AF_UNIX)
    (placeholders.mirror_folder / "socket").unlink(missing_ok=True)
    with placeholders.address() as address:
        server.bind(address)
    server.listen(socket.SOMAXCONN)

    def reply(client: socket.socket) -> None:
        with contextlib.suppress(OSError, ValueError), client, client.makefile() as lines:
            verb, inode = lines.readline().split()
            client.sendall(b"y" if answer(verb, int(inode)) else b"n")

    def accept() -> None:
        while True:
            threading.Thread(target=reply, args=(server.accept()[0],), daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()
