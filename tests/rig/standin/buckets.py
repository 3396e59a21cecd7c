"""The hub's API for buckets, as huggingface_hub's source calls it.

A bucket is the folder OWNER/NAME, and its files are plain files there, which a test may change.
"""

import contextlib
import json
import math
import os
import shutil
import time
from datetime import UTC, datetime, timedelta
from fnmatch import fnmatchcase

from aiohttp import web

from . import xet
from .world import HF_READ_TOKEN, HF_TOKEN, HF_USER, WORLD

api = web.RouteTableDef()
BUCKET = "/api/buckets/{owner}/{name}"
# The hub's is 1,000.
PAGE = 50
FULL = "Private repository storage limit reached, please upgrade your plan to increase it"


def refusal(kind, words, **headers):
    return kind(
        text=json.dumps({"error": words}),
        content_type="application/json",
        headers={"X-Error-Message": words, **headers},
    )


def admit(request, writes=False, must_exist=True):
    """The bucket's folder, if the request may go on."""
    world, names = request.app[WORLD], request.match_info
    knobs = world.knobs
    world.bucket_requests += 1
    if knobs.bucket_limit_seconds:
        world.limited_until = time.monotonic() + knobs.bucket_limit_seconds
        knobs.bucket_limit_seconds = 0
    if (wait := world.limited_until - time.monotonic()) > 0:
        world.bucket_requests_limited += 1
        limit = f'"api";r=0;t={math.floor(wait)}'
        words = "We had to rate limit you, you hit the quota of 1000 api requests per 5 minutes"
        raise refusal(web.HTTPTooManyRequests, words, RateLimit=limit)
    if knobs.bucket_is_down:
        raise web.HTTPServiceUnavailable(text="<h1>503</h1>", content_type="text/html")
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    if token not in (HF_TOKEN, HF_READ_TOKEN) or knobs.hf_token_revoked:
        raise refusal(web.HTTPUnauthorized, "Invalid credentials in Authorization header")
    folder = world.buckets / names["owner"] / names["name"]
    if must_exist and not folder.is_dir():
        raise refusal(web.HTTPNotFound, "Repository not found", **{"X-Error-Code": "RepoNotFound"})
    if writes and (token != HF_TOKEN or names["owner"] != HF_USER):
        words = f'You don\'t have the rights to write under the namespace "{names["owner"]}"'
        raise refusal(web.HTTPForbidden, words)
    return folder


def files_in(folder):
    return sorted(path for path in folder.rglob("*") if path.is_file())


def used(folder):
    return sum(path.stat().st_size for path in files_in(folder))


def stamp(milliseconds):
    moment = datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=milliseconds)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def describe(world, folder, path):
    status = path.stat()
    return {
        "type": "file",
        "path": str(path.relative_to(folder)),
        "size": status.st_size,
        "xetHash": world.contents.hash_of(path),
        "mtime": stamp(status.st_mtime_ns // 10**6),
        "uploadedAt": stamp(status.st_ctime_ns // 10**6),
    }


@api.post(BUCKET)
async def create(request):
    folder = admit(request, writes=True, must_exist=False)
    address = f"http://{request.host}/buckets/{folder.parent.name}/{folder.name}"
    if folder.exists():
        return web.json_response({"error": "It exists already", "url": address}, status=409)
    wish = await request.json()
    if not wish.get("private") and wish.get("visibility") != "private":
        request.app[WORLD].knobs.bucket_is_public = True
    folder.mkdir(parents=True)
    return web.json_response({"url": address})


@api.get(BUCKET)
async def info(request):
    folder = admit(request)
    return web.json_response(
        {
            "id": f"{folder.parent.name}/{folder.name}",
            "private": not request.app[WORLD].knobs.bucket_is_public,
            "createdAt": stamp(0),
            "size": used(folder),
            "totalFiles": len(files_in(folder)),
        }
    )


@api.get(BUCKET + "/tree")
async def tree(request):
    folder = admit(request)
    files, start = files_in(folder), int(request.query.get("cursor", 0))
    following = request.url.update_query(cursor=start + PAGE)
    return web.json_response(
        [describe(request.app[WORLD], folder, path) for path in files[start : start + PAGE]],
        headers={"Link": f'<{following}>; rel="next"'} if start + PAGE < len(files) else {},
    )


@api.post(BUCKET + "/paths-info")
async def paths_info(request):
    folder = admit(request)
    paths = [folder / name for name in (await request.json())["paths"]]
    return web.json_response(
        [describe(request.app[WORLD], folder, p) for p in paths if p.is_file()]
    )


@api.get(BUCKET + "/xet-{kind:read|write}-token")
async def grant(request):
    kind, quota = request.match_info["kind"], request.app[WORLD].knobs.bucket_quota
    folder = admit(request, writes=kind == "write")
    if kind == "write" and quota and used(folder) >= quota:
        raise refusal(web.HTTPForbidden, FULL)
    address, token, expiry = f"http://{request.host}/xet", f"xet-{kind}", int(time.time()) + 900
    return web.json_response(
        {"casUrl": address, "accessToken": token, "exp": expiry},
        headers={
            "X-Xet-Cas-Url": address,
            "X-Xet-Access-Token": token,
            "X-Xet-Token-Expiration": str(expiry),
        },
    )


@api.post(BUCKET + "/batch")
async def batch(request):
    """Not a transaction: each operation stands or fails alone, in any order."""
    world, folder = request.app[WORLD], admit(request, writes=True)
    operations = [json.loads(line) for line in (await request.content.read()).splitlines()]
    world.random.shuffle(operations)
    failed = []
    for operation in operations:
        name = operation["path"]
        if {"", ".", ".."} & set(name.split("/")):
            error = "Invalid path"
        elif any(fnmatchcase(name, pattern) for pattern in world.knobs.bucket_refuses):
            error = "Internal error"
        elif any(fnmatchcase(name, pattern) for pattern in world.knobs.bucket_ignores):
            continue
        elif operation["type"] == "deleteFile":
            error = delete(folder, folder / name)
        else:
            error = add(world, folder, operation)
        if error:
            failed.append({"path": name, "error": error})
        else:
            world.bucket_log.append([operation["type"], name])
    counts = {"processed": len(operations), "succeeded": len(operations) - len(failed)}
    return web.json_response(
        {"success": not failed, **counts, "failed": failed},
        status=200 if counts["succeeded"] else 422,
    )


def delete(folder, path):
    if not path.is_file():
        return "File not found"
    path.unlink()
    with contextlib.suppress(OSError):
        while (path := path.parent) != folder:
            path.rmdir()
    return ""


def add(world, folder, operation):
    contents, digest, path = world.contents, operation["xetHash"], folder / operation["path"]
    draft = contents.folder / "draft"
    if digest in contents.files:
        contents.write(digest, draft)
    elif source := contents.path_of(digest):
        shutil.copyfile(source, draft)
    else:
        return "Unknown xet hash"
    growth = draft.stat().st_size - (path.stat().st_size if path.is_file() else 0)
    if world.knobs.bucket_quota and growth > 0 and used(folder) + growth > world.knobs.bucket_quota:
        return FULL
    # A bucket may hold both `a` and `a/b`, and a folder cannot.
    shutil.rmtree(path, ignore_errors=True)
    for parent in path.parents:
        if parent.is_file():
            parent.unlink()
    path.parent.mkdir(parents=True, exist_ok=True)
    when = operation.get("mtime", time.time_ns() // 10**6) * 10**6
    os.utime(draft, ns=(when, when))
    draft.rename(path)
    contents.note(path, digest)
    return ""


def serve_on(app):
    if app[WORLD].contents is None:
        app[WORLD].contents = xet.Contents(app[WORLD].folder / "xet")
    app.add_routes([*api, *xet.routes])


def state(world):
    return {
        "requests": world.bucket_requests,
        "limited": world.bucket_requests_limited,
        "log": world.bucket_log,
        "received": world.contents.received,
        "sent": world.contents.sent,
        "stalled": world.contents.stalled,
    }
