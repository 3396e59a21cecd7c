"""The Linux end of wsl.cpp: runs the stand-in wsl.exe for each caller that knows the token."""

import contextlib
import os
import secrets
import socket
import struct
import subprocess
import sys
import threading
from pathlib import Path

INPUT, OUTPUT, ERRORS, STATUS, ARGUMENT = range(5)


class Relay:
    def __init__(self, environment):
        self._environment = environment
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.token = f"{self._listener.getsockname()[1]}-{secrets.token_hex(16)}"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        while True:
            threading.Thread(
                target=self._serve, args=self._listener.accept()[:1], daemon=True
            ).start()

    def _serve(self, caller):
        with caller, contextlib.suppress(OSError):
            packets = read_packets(caller.makefile("rb"))
            if next(packets, None) != (ARGUMENT, self.token.encode()):
                return
            arguments = [
                data.decode("utf-16-le") for _, data in iter(packets.__next__, (INPUT, b""))
            ]
            line = [sys.executable, "-S", Path(__file__).parent.parent / "wsl.exe", *arguments]
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            child = subprocess.Popen(line, env=self._environment, bufsize=0, **pipes)
            threading.Thread(target=feed, args=(packets, child.stdin), daemon=True).start()
            turn = threading.Lock()
            errors = threading.Thread(
                target=pump, args=(child.stderr, ERRORS, caller, turn), daemon=True
            )
            errors.start()
            pump(child.stdout, OUTPUT, caller, turn)
            errors.join(1)  # What the command left behind may keep it open.
            caller.sendall(struct.pack("<II", STATUS, child.wait() & 255))


def read_packets(stream):
    while len(head := stream.read(8)) == 8:
        channel, size = struct.unpack("<II", head)
        yield channel, stream.read(size)


def feed(packets, pipe):
    with contextlib.suppress(OSError), open(pipe.fileno(), "wb", closefd=False) as whole:
        for _, data in packets:
            whole.write(data)
            whole.flush()
    pipe.close()


def pump(pipe, channel, caller, turn):
    while data := os.read(pipe.fileno(), 1 << 16):
        with turn, contextlib.suppress(OSError):
            caller.sendall(struct.pack("<II", channel, len(data)) + data)
