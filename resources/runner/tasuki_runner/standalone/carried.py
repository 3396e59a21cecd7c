"""The sender's results, in a package from a pipeline that keeps them on a PC."""

from __future__ import annotations

import os
from pathlib import Path, PurePosixPath

from ..files import read_json, sha256_of, write_whole
from ..protocol.reasons import JobEnd, Json, Reason, refuse_newer
from .package import Package

FORMAT = 1
MY_DRIVE = Path("/content/drive/MyDrive")
INDEX = ".tasuki/mirror.json"
MOST_LINKS = 40
# A PC spells the byte N as this character plus N where Windows could not hold it. What follows the
# character itself only tells apart names that differ in case. See PcNames.h in the app.
ESCAPE = 0xF000


def _as_on_a_vm(name: str) -> PurePosixPath:
    parts = "/".join(part.partition(chr(ESCAPE))[0] for part in name.split("/"))
    spelt = (bytes([ord(c) - ESCAPE]) if 0 < ord(c) - ESCAPE < 256 else c.encode() for c in parts)
    return PurePosixPath(os.fsdecode(b"".join(spelt)))


class CarriedResults:
    def __init__(self, package: Package, root: Path) -> None:
        listed = package.read("carried.json")
        refuse_newer(listed, FORMAT, "carried.json")
        self._folder = package.support / "store"
        self._root = root
        self._senders_root = _as_on_a_vm(listed["root"])
        self._files: dict[str, Json] = listed["files"]
        self._index = read_json(self._folder / listed["root"] / INDEX) or {}
        # Written first and removed last, so that a copy which was cut off is finished, not run.
        self._unfinished = root / ".tasuki/copying"

    def are_due(self) -> bool:
        return self._unfinished.exists() or not (self._root / ".tasuki/markers").is_dir()

    def put_in_place(self) -> None:
        """Replaces nothing. Files outside the root have a place only on Drive."""
        sources = {place: name for path, name in self._paths() if (place := self._place_of(path))}
        missing = {place: name for place, name in sources.items() if not self._is_at(name, place)}
        for place, name in missing.items():
            if place.exists() and not (self._unfinished.exists() and place.stat().st_size == 0):
                raise JobEnd("bad_input", Reason("carried_over_work", place))
            if not self._is_at(name, self._folder / name):
                raise JobEnd("bad_input", Reason("checksum_differs", name))
        folders = [self._place_of(PurePosixPath(name)) for name in self._index.get("folders", [])]
        self._unfinished.parent.mkdir(parents=True, exist_ok=True)
        self._unfinished.touch()
        for folder in filter(None, folders):
            folder.mkdir(parents=True, exist_ok=True)
        for place, name in missing.items():
            with (self._folder / name).open("rb") as source:
                write_whole(place, source)
            os.utime(place, ns=(self._files[name]["mtime_ns"],) * 2)
        self._unfinished.unlink()

    def _paths(self) -> list[tuple[PurePosixPath, str]]:
        """With the file that each holds. Drive has no links, so what one leads to is copied."""
        files = {_as_on_a_vm(name): name for name in self._files}
        files.pop(self._senders_root / INDEX, None)
        paths = dict(files)
        for link in map(PurePosixPath, self._index.get("links", {})):
            if target := self._follow(link):
                behind = (path for path in files if path.is_relative_to(target))
                paths |= {link / path.relative_to(target): files[path] for path in behind}
        return list(paths.items())

    def _follow(self, link: PurePosixPath) -> PurePosixPath | None:
        links = self._index["links"]
        for _ in range(MOST_LINKS):
            if str(link) not in links:
                return link
            target = Path(os.path.normpath(MY_DRIVE / link.parent / links[str(link)]))
            if not target.is_relative_to(MY_DRIVE):
                break
            link = PurePosixPath(target.relative_to(MY_DRIVE))
        return None

    def _place_of(self, path: PurePosixPath) -> Path | None:
        if path.is_absolute() or ".." in path.parts:
            raise JobEnd("bad_input", Reason("zip_entry_outside", path))
        if path.is_relative_to(self._senders_root):
            return self._root / path.relative_to(self._senders_root)
        return MY_DRIVE / path if self._root.is_relative_to(MY_DRIVE) else None

    def _is_at(self, name: str, path: Path) -> bool:
        return path.is_file() and sha256_of(path) == self._files[name]["sha256"]
