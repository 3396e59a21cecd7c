"""As much of Cloud Storage's JSON API as `gcloud storage ls, cat, cp` use, over a folder."""

import base64
import hashlib
import json
import re
from urllib.parse import quote


def describe(cloud, bucket, name):
    data = (cloud.buckets / bucket / name).read_bytes()
    digest = base64.b64encode(hashlib.md5(data).digest()).decode()
    link = f"{cloud.origin}/download/storage/v1/b/{bucket}/o/{quote(name, safe='')}?alt=media"
    return {
        "mediaLink": link,
        "bucket": bucket,
        "name": name,
        "size": str(len(data)),
        "generation": "1",
        "md5Hash": digest,
    }


def visible(cloud, bucket, prefix):
    top = cloud.buckets / bucket
    folder = top / prefix.rpartition("/")[0]
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    # After the listing, so that a file opened in between is hidden too.
    unclosed = {path for job in cloud.jobs for path in job.open_files()}
    names = [str(path.relative_to(top)) for path in paths if path not in unclosed]
    return [name for name in names if name.startswith(prefix)]


def answer(cloud, bucket, name, query, body):
    if not (cloud.buckets / bucket).is_dir():
        return 404, "The specified bucket does not exist."
    if query.get("uploadType") == "multipart":
        return 200, upload(cloud, bucket, body)
    if not name:
        names = visible(cloud, bucket, query.get("prefix", ""))
        return 200, {"items": [describe(cloud, bucket, found) for found in names]}
    if name not in visible(cloud, bucket, name):
        return 404, f"No such object: {bucket}/{name}"
    if query.get("alt") == "media":
        return 200, (cloud.buckets / bucket / name).read_bytes()
    return 200, describe(cloud, bucket, name)


def upload(cloud, bucket, body):
    boundary = re.search(rb"--[=\d]+", body)[0]
    metadata, content = (
        part.partition(b"\n\n")[2] for part in (b"\n" + body).split(b"\n" + boundary)[1:3]
    )
    name = json.loads(metadata)["name"]
    path = cloud.buckets / bucket / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return describe(cloud, bucket, name) if path.exists() else {"bucket": bucket, "name": name}
