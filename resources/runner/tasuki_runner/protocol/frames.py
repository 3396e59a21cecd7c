"""One line per frame, so that frames survive a kernel's and a CLI's other output.

The body is what Qt's qUncompress reads: the plain size, then a zlib stream, whose checksum
rejects a damaged frame.
"""

from __future__ import annotations

import base64
import json
import sys
import zlib

from .reasons import Json

PREFIX = "@tasuki1 "


def encode(header: Json, payload: bytes = b"") -> str:
    plain = json.dumps(header).encode() + b"\n" + payload
    body = base64.b64encode(len(plain).to_bytes(4, "big") + zlib.compress(plain, 3))
    return PREFIX + body.decode() + "\n"


def send(header: Json, payload: bytes = b"") -> int:
    line = encode(header, payload)
    sys.stdout.write(line)
    sys.stdout.flush()
    return len(line)
