"""Reads secrets as the job's own service account, so that no value is in its spec or bucket."""

from __future__ import annotations

import base64
import json
import os
from urllib.request import Request, urlopen

from ..protocol.reasons import JobEnd, Json, Reason


def fetch_all(entries: dict[str, str]) -> dict[str, str]:
    """`entries` maps a variable's name to projects/PROJECT/secrets/ENTRY."""
    # The variables are those that Google's own libraries and gcloud honour.
    metadata = os.environ.get("GCE_METADATA_HOST", "metadata.google.internal")
    service = os.environ.get(
        "CLOUDSDK_API_ENDPOINT_OVERRIDES_SECRETMANAGER", "https://secretmanager.googleapis.com/"
    )
    values = {}
    for name, entry in entries.items():
        try:
            account = f"http://{metadata}/computeMetadata/v1/instance/service-accounts/default"
            token = _get(f"{account}/token", {"Metadata-Flavor": "Google"})["access_token"]
            version = _get(
                f"{service}v1/{entry}/versions/latest:access", {"Authorization": f"Bearer {token}"}
            )
            values[name] = base64.b64decode(version["payload"]["data"]).decode().rstrip("\r\n")
        except (OSError, ValueError, LookupError) as error:
            raise JobEnd("refused", Reason("secret_unreadable", entry, error)) from error
    return values


def _get(url: str, headers: dict[str, str]) -> Json:
    with urlopen(Request(url, headers=headers), timeout=60) as answer:
        data: Json = json.load(answer)
    return data
