"""Xet's content store, which holds a bucket's bytes, for the real hf_xet.

The formats are those of xet-core's source. A xorb is a run of chunks, and a shard says which
chunks make up each file.
"""

import asyncio
import ctypes
import functools
import itertools
import math
import os
import struct

from aiohttp import web

from .world import WORLD

routes = web.RouteTableDef()
CHUNK = 64 * 1024
HEADER = 8
CHUNKS_IN_XORB = 256
RECORD = 48
EMPTY = "0" * 64


class Contents:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        # Where each chunk of a xorb begins, unpacked.
        self.xorbs = {}
        # Each uploaded file's hash, with its runs of (xorb, first chunk, end chunk).
        self.files = {EMPTY: []}
        # Each hash, with the buckets' files that have had it.
        self.paths = {}
        self._hashes = {}
        self.received = 0
        self.sent = 0
        self.stalled = 0

    def hash_of(self, path):
        """Also of a file that a test has put into a bucket's folder, or changed there."""
        if version(path) not in self._hashes:
            os.environ.update(HF_XET_CACHE=str(self.folder), HF_XET_LOG_DEST=os.devnull)
            import hf_xet

            self.note(path, hf_xet.hash_files([str(path)])[0].hash)
        return self._hashes[version(path)]

    def note(self, path, digest):
        self._hashes[version(path)] = digest
        self.paths.setdefault(digest, set()).add(path)

    def path_of(self, digest):
        paths = (path for path in self.paths.get(digest, ()) if path.is_file())
        return next((path for path in paths if self.hash_of(path) == digest), None)

    def write(self, digest, target):
        with target.open("wb") as output:
            for xorb, first, end in self.files[digest]:
                starts = self.xorbs[xorb]
                with (self.folder / xorb).open("rb") as source:
                    source.seek(starts[first])
                    output.write(source.read(starts[end] - starts[first]))

    def collect_garbage(self):
        self.xorbs.clear()
        self.files = {EMPTY: []}


def version(path):
    status = path.stat()
    return path, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@functools.cache
def lz4():
    return ctypes.CDLL("liblz4.so.1")


def unpack(scheme, packed, size):
    if scheme == 0:
        return packed
    context, output = ctypes.c_void_p(), ctypes.create_string_buffer(size)
    sizes = [ctypes.byref(ctypes.c_size_t(count)) for count in (size, len(packed))]
    lz4().LZ4F_createDecompressionContext(ctypes.byref(context), 100)
    left = lz4().LZ4F_decompress(context, output, sizes[0], packed, sizes[1], None)
    lz4().LZ4F_freeDecompressionContext(context)
    assert left == 0
    if scheme == 1:
        return output.raw
    # Every fourth byte was grouped, which packs floats better.
    plain, start = bytearray(size), 0
    for group in range(4):
        count = len(range(group, size, 4))
        plain[group::4] = output[start : start + count]
        start += count
    return plain


def as_hex(raw):
    return "".join(f"{word:016x}" for word in struct.unpack("<4Q", raw))


async def pace(request, count):
    """After each piece of a transfer. False once its connection is lost."""
    world = request.app[WORLD]
    knobs, contents = world.knobs, world.contents
    request["bytes"] = request.get("bytes", 0) + count
    if request["bytes"] > knobs.bucket_faults_after:
        if knobs.bucket_cuts and request.transport:
            knobs.bucket_cuts -= 1
            request.transport.abort()
            return False
        if knobs.bucket_stalls:
            contents.stalled += 1
            while knobs.bucket_stalls and request.transport:
                await asyncio.sleep(0.05)
    if rate := knobs.bucket_bytes_per_second:
        await asyncio.sleep(count / rate)
    return request.transport is not None


def require(request, *kinds):
    if request.headers.get("Authorization") not in [f"Bearer xet-{kind}" for kind in kinds]:
        raise web.HTTPUnauthorized
    if status := request.app[WORLD].knobs.xet_status:
        raise type("Refusal", (web.HTTPError,), {"status_code": status})
    return request.app[WORLD].contents


@routes.post("/xet/v1/xorbs/default/{hash}")
async def take_xorb(request):
    contents = require(request, "write")
    body = bytearray()
    try:
        while piece := await request.content.read(CHUNK):
            body += piece
            contents.received += len(piece)
            if not await pace(request, len(piece)):
                raise web.HTTPBadRequest
    except ConnectionError:
        raise web.HTTPBadRequest from None
    chunks, at = [], 0
    while at < len(body) and body[at] == 0:
        packed, size = (int.from_bytes(body[at + n : at + n + 3], "little") for n in (1, 5))
        chunks.append(unpack(body[at + 4], bytes(body[at + HEADER : at + HEADER + packed]), size))
        at += HEADER + packed
    name = request.match_info["hash"]
    (contents.folder / name).write_bytes(b"".join(chunks))
    contents.xorbs[name] = [0, *itertools.accumulate(map(len, chunks))]
    return web.json_response({"was_inserted": True})


@routes.post("/xet/v1/shards")
async def take_shard(request):
    contents = require(request, "write")
    body, at = await request.content.read(), RECORD
    while (digest := body[at : at + 32]) != b"\xff" * 32:
        flags, count = struct.unpack_from("<II", body, at + 32)
        runs = [struct.unpack_from("<32s8xII", body, at + RECORD * (1 + n)) for n in range(count)]
        runs = [(as_hex(xorb), first, end) for xorb, first, end in runs]
        if any(xorb not in contents.xorbs for xorb, _, _ in runs):
            raise web.HTTPBadRequest(text="a xorb is missing")
        contents.files[as_hex(digest)] = runs
        # A checksum may follow for each run, and one for the whole.
        at += RECORD * (1 + count + count * (flags >> 31) + (flags >> 30 & 1))
    return web.json_response({"result": 1})


def find(request):
    path = request.app[WORLD].contents.path_of(request.match_info["hash"])
    if path is None:
        raise web.HTTPNotFound
    return path


@routes.get("/xet/v2/reconstructions/{hash}")
async def describe(request):
    """Served from the bucket's own file, as if it had been cut into equal chunks."""
    require(request, "read", "write")
    digest, size = request.match_info["hash"], find(request).stat().st_size
    start, stop = request.http_range.start or 0, min(request.http_range.stop or size, size)
    if start >= size:
        raise web.HTTPRequestRangeNotSatisfiable
    terms, xorbs, last = [], {}, math.ceil(stop / CHUNK)
    for first in range(start // CHUNK, last, CHUNKS_IN_XORB):
        count = min(CHUNKS_IN_XORB, last - first)
        length = min(count * CHUNK, size - first * CHUNK)
        name, chunks = f"{digest[:48]}{first:016x}", {"start": 0, "end": count}
        terms.append({"hash": name, "unpacked_length": length, "range": chunks})
        ranges = [{"chunks": chunks, "bytes": {"start": 0, "end": length + count * HEADER - 1}}]
        address = f"http://{request.host}/xet/data/{digest}/{first}/{count}"
        xorbs[name] = [{"url": f"{address}?signature=stand-in", "ranges": ranges}]
    return web.json_response(
        {"offset_into_first_range": start % CHUNK, "terms": terms, "xorbs": xorbs}
    )


@routes.get("/xet/data/{hash}/{first}/{count}")
async def send_xorb(request):
    world = request.app[WORLD]
    response = web.StreamResponse(status=206)
    response.content_length = request.http_range.stop
    with find(request).open("rb") as file:
        await response.prepare(request)
        file.seek(int(request.match_info["first"]) * CHUNK)
        for _ in range(int(request.match_info["count"])):
            chunk = file.read(CHUNK)
            if world.knobs.bucket_flips:
                world.knobs.bucket_flips -= 1
                chunk = bytes([chunk[0] ^ 1]) + chunk[1:]
            if not await pace(request, len(chunk)):
                break
            try:
                await response.write((b"\0" + len(chunk).to_bytes(3, "little")) * 2 + chunk)
            except ConnectionError:
                break
            world.contents.sent += len(chunk)
    return response
