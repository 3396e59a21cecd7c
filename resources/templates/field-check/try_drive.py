"""What Tasuki assumes of Drive's mount."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from probing import OUTSIDE, Finding, join_job, patience, report, wait_for

if TYPE_CHECKING:
    from tasuki_runner.paths import Paths
    from tasuki_runner.store.base import Store

# Far more than the runner's own records, which move the same figure.
SIZE = 8 << 20
ABOUT_ROOM = ("free_space", "overwriting", "truncating", "trash")


class DriveProbes:
    def __init__(self, store: Store, disk_room: int, patience: float) -> None:
        self._store = store
        self._disk_room = disk_room
        self._patience = patience
        # Drive's figure may first show a change that its server then takes back.
        self._settling = patience / 6
        self._waited = [str(round(patience))]
        self._file = store.root / "first.dat"

    def findings(self) -> Iterator[Finding]:
        before = self._store.room(self._store.root, self._disk_room)
        hints = self._upload_hints()
        yield hints
        if before is None:
            figure = [str(self._disk_room >> 30)]
            yield Finding("free_space", "not_tried", "room_is_disks", figure)
            yield from _untried(ABOUT_ROOM[1:], "needs_free_space")
        elif not wait_for(lambda: self._room() < before - SIZE / 2, self._patience):
            yield Finding("free_space", "broken", "room_unmoved", self._waited)
            yield from _untried(ABOUT_ROOM[1:], "needs_free_space")
        elif hints.verdict != "held":
            yield Finding("free_space", "held")
            yield from _untried(ABOUT_ROOM[1:], "needs_upload_hints")
        else:
            yield Finding("free_space", "held")
            yield self._overwriting()
            truncating = self._truncating()
            yield truncating
            yield self._trash(has_seen_room_return=truncating.verdict == "held")

    def _upload_hints(self) -> Finding:
        if self._upload(self._file):
            return Finding("upload_hints", "held")
        is_absent = self._store.is_uploaded(self._file) is None
        why = "no_attributes" if is_absent else "never_uploaded"
        return Finding("upload_hints", "broken", why, self._waited)

    def _overwriting(self) -> Finding:
        before, names = self._room(), set(self._store.root.iterdir())
        if not self._upload(self._file):
            return Finding("overwriting", "not_tried", "never_uploaded", self._waited)
        time.sleep(self._settling)
        if set(self._store.root.iterdir()) - names or self._room() < before - SIZE / 2:
            return Finding("overwriting", "broken", "copy_kept")
        return Finding("overwriting", "held")

    def _truncating(self) -> Finding:
        before = self._room()
        os.truncate(self._file, 0)
        self._file.unlink()
        if self._room_returns(before, self._patience):
            return Finding("truncating", "held")
        return Finding("truncating", "broken", "room_kept")

    def _trash(self, has_seen_room_return: bool) -> Finding:
        file, empty = self._store.root / "second.dat", self._room()
        if not self._upload(file):
            return Finding("trash", "not_tried", "never_uploaded", self._waited)
        if not wait_for(lambda: self._room() < empty - SIZE / 2, self._patience):
            return Finding("trash", "not_tried", "room_unmoved", self._waited)
        before = self._room()
        file.unlink()
        if self._room_returns(before, self._settling):
            return Finding("trash", "broken", "room_returned")
        if not has_seen_room_return:
            return Finding("trash", "not_tried", "room_never_rose")
        return Finding("trash", "held")

    def _upload(self, file: Path) -> bool:
        from tasuki_runner.store.uploads import LOOK_SECONDS

        with file.open("r+b" if file.exists() else "wb") as target:
            target.write(os.urandom(SIZE))
        # As the runner does: an overwritten file reads as uploaded until Drive has noticed.
        time.sleep(min(LOOK_SECONDS, self._settling))
        return wait_for(lambda: self._store.is_uploaded(file), self._patience)

    def _room_returns(self, before: int, seconds: float) -> bool:
        def has_returned() -> bool:
            return self._room() > before + SIZE / 2

        if not wait_for(has_returned, seconds):
            return False
        time.sleep(self._settling)
        return has_returned()

    def _room(self) -> int:
        room = self._store.room(self._store.root, self._disk_room)
        if room is None:
            raise OSError("Drive no longer tells its free space")
        return room


def _untried(names: tuple[str, ...], why: str) -> Iterator[Finding]:
    return (Finding(name, "not_tried", why) for name in names)


def observed_writes(paths: Paths) -> Finding:
    from tasuki_runner.state.markers import Markers

    name = str(paths.root.parent / OUTSIDE)
    if any(name in (*it.files, *it.side_files) for it in Markers(paths).everything()):
        return Finding("observed_writes", "held")
    return Finding("observed_writes", "broken", "not_recorded")


def main() -> None:
    paths = join_job()
    from tasuki_runner.machine import disk_room
    from tasuki_runner.store.drive import DriveStore

    report(observed_writes(paths))
    store = DriveStore(paths.root, Path(os.environ["TASUKI_DRIVE"]))
    untried = ["upload_hints", *ABOUT_ROOM]
    try:
        for finding in DriveProbes(store, disk_room(paths), patience()).findings():
            untried.remove(finding.id)
            report(finding)
    except OSError as error:
        for name in untried:
            report(Finding(name, "not_tried", "error", [str(error)]))
    (paths.root / "tried.txt").write_text("tried\n")


if __name__ == "__main__":
    main()
