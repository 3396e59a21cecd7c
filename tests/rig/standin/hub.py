"""The Hugging Face hub as a VM sees it, counting what it serves.

The hub's folder holds OWNER/NAME/COMMIT/files, and OWNER/NAME/main with a commit's name in it.
Data sets are the same under datasets/.
"""

import asyncio
import functools
import hashlib
import time
from math import inf
from pathlib import Path

from aiohttp import web

from .world import WORLD

routes = web.RouteTableDef()
CHUNK = 256 * 1024


@functools.cache
def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def snapshot(request):
    names = request.match_info
    kind = "datasets" if request.path.startswith(("/api/datasets/", "/datasets/")) else ""
    repo = Path(request.app[WORLD].knobs.hub, kind, names["owner"], names["name"])
    revision = repo / names.get("revision", "main")
    if not revision.exists():
        raise web.HTTPNotFound(headers={"X-Error-Code": "RepoNotFound"})
    return repo / revision.read_text() if revision.is_file() else revision


@routes.get("/api/datasets/{owner}/{name}/revision/{revision}")
@routes.get("/api/models/{owner}/{name}")
@routes.get("/api/models/{owner}/{name}/revision/{revision}")
async def describe(request):
    folder = snapshot(request)
    siblings = []
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        size = path.stat().st_size
        lfs = {"sha256": sha256(path), "size": size, "pointerSize": 130}
        siblings.append({"rfilename": str(path.relative_to(folder)), "size": size, "lfs": lfs})
    return web.json_response({"id": folder.parent.name, "sha": folder.name, "siblings": siblings})


@routes.get("/api/models/{owner}/{name}/tree/{revision}")
async def list_files(request):
    folder = snapshot(request)
    return web.json_response(
        [
            {"type": "file", "path": str(p.relative_to(folder)), "size": p.stat().st_size}
            | {"oid": sha256(p)}
            for p in sorted(folder.rglob("*"))
            if p.is_file()
        ]
    )


@routes.get("/api/models/{owner}/{name}/tree/{revision}/additional_chat_templates")
async def list_chat_templates(_request):
    raise web.HTTPNotFound(headers={"X-Error-Code": "EntryNotFound"})


@routes.get("/datasets/{owner}/{name}/resolve/{revision}/{file:.+}")
@routes.get("/{owner}/{name}/resolve/{revision}/{file:.+}")
async def download(request):
    world = request.app[WORLD]
    folder = snapshot(request)
    path = folder / request.match_info["file"]
    if not path.is_file():
        # from_pretrained asks for files that few models have.
        missing = {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": folder.name}
        raise web.HTTPNotFound(headers=missing)
    response = web.StreamResponse(headers={"X-Repo-Commit": folder.name, "ETag": sha256(path)})
    response.content_length = path.stat().st_size
    await response.prepare(request)
    if request.method == "GET":
        served = {"file": request.match_info["file"], "bytes": 0, "vm": len(world.vms) - 1}
        world.hub_served.append(served)
        with path.open("rb") as file:
            while chunk := file.read(CHUNK):
                try:
                    await response.write(chunk)
                except ConnectionError:
                    break
                served["bytes"] += len(chunk)
                sent = time.monotonic()
                while time.monotonic() - sent < len(chunk) / (
                    world.knobs.hub_bytes_per_second or inf
                ):
                    await asyncio.sleep(0.01)
    return response
