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


def send(header: Json, payload: bytes = b"") -> int:
    plain = json.dumps(header).encode() + b"\n" + payload
    body = base64.b64encode(len(plain).to_bytes(4, "big") + zlib.compress(plain, 3))
    sys.stdout.write(PREFIX + body.decode() + "\n")
    sys.stdout.flush()
    return len(body)
