"""Which version of each Python package is installed.

A version is a release's number, "git:PATH@COMMIT", or a number and " (direct)" for any other
package that came from no index. None holds a URL's credentials.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import urlsplit

Versions = dict[str, str]
# PEP 440's normal form. Debian ships others, and pip refuses a constraint that holds one.
RELEASE = re.compile(r"(\d+!)?\d+(\.\d+)*((a|b|rc)\d+)?(\.post\d+)?(\.dev\d+)?(\+[a-z0-9.]+)?")
GIT_URL = re.compile(r"git\+(?P<url>\w+://[^/\s]*/[^@#\s]+)(@(?P<revision>[^#\s]+))?")


def is_release(version: str) -> bool:
    return bool(RELEASE.fullmatch(version))


def _records_in(folders: Iterable[str]) -> Iterator[Path]:
    """Each NAME-VERSION.dist-info. Reading their metadata would take seconds."""
    for folder in dict.fromkeys(folders):
        with contextlib.suppress(OSError):
            names = sorted(os.listdir(folder))
            yield from (Path(folder, name) for name in names if name.endswith(".dist-info"))


def in_folders(folders: Iterable[str]) -> Versions:
    """The first folder counts, as for an import. pip leaves "~" names where it was cut off."""
    found: Versions = {}
    for record in _records_in(folders):
        name, _, version = record.stem.rpartition("-")
        with contextlib.suppress(OSError, ValueError, KeyError):
            origin = json.loads((record / "direct_url.json").read_bytes())
            version += " (direct)"
            version = f"{_repository(origin['url'])}@{origin['vcs_info']['commit_id']}"
        if name[:1].isalnum():
            found.setdefault(_normal(name), version)
    return found


def in_freeze(text: str) -> Versions:
    found = {}
    for name, sign, rest in re.findall(r"^([\w.-]+)(==| @ )(\S+)", text, re.MULTILINE):
        if git := GIT_URL.match(rest):
            found[_normal(name)] = f"{_repository(git['url'])}@{git['revision']}"
        else:
            found[_normal(name)] = rest if sign == "==" else "(direct)"
    return found


def with_commit(word: str, versions: Versions) -> str:
    """An installer's argument, with the commit in place of a branch that may have moved."""
    if git := GIT_URL.search(word):
        for repository, _, commit in (version.rpartition("@") for version in versions.values()):
            if repository == _repository(git["url"]):
                return f"{word[: git.end('url')]}@{commit}{word[git.end() :]}"
    return word


def _repository(url: str) -> str:
    return "git:" + urlsplit(url).path.rstrip("/").removesuffix(".git").lower()


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
