"""Lays the store's files out on the VM, as placeholders, when a job begins."""

from __future__ import annotations

import contextlib
import os
from dataclasses import replace
from pathlib import Path

from ...protocol.reasons import Json
from .area import Area, OnDisk, is_under
from .ledger import NO_EXTRAS, Entry, Ledger, entry_for
from .placeholders import Placeholders
from .remote import Listed
from .removed import hidden_in


class Layout:
    def __init__(self, area: Area, ledger: Ledger, placeholders: Placeholders) -> None:
        self._area = area
        self._ledger = ledger
        self._placeholders = placeholders

    def news_in(self, listing: dict[str, Listed]) -> dict[str, Listed]:
        """What the VM does not know of. Its own unsent work is newer than any of that."""
        on_disk, left_out = self._area.scan().files, {*self._area.left_out(), self._area.index}
        news = {}
        for name, listed in listing.items():
            known, here = self._ledger.get(name), on_disk.get(name)
            is_unsent = here and not here.is_stored_as(known) and not self._is_placeholder(here)
            is_known = known and known.as_listed() == listed
            if not (is_known or is_unsent or is_under(name, left_out)) and _is_inside(name):
                news[name] = listed
        return news

    def apply(self, listing: dict[str, Listed], news: dict[str, Listed], index: Json) -> None:
        area, ledger = self._area, self._ledger
        was_cut_short, is_first = not ledger.is_laid_out, not ledger.exists
        known = ledger.entries()
        gone = [name for name in known if name not in listing]
        for name in gone:
            self._forget(name, known[name])
        # Of these the store has something else than it acknowledged, so they are sent again.
        stale = {
            name: replace(entry, inode=0)
            for name, entry in known.items()
            if name in listing and name not in news and entry.as_listed() != listing[name]
        }
        made = {}
        for name, listed in news.items():
            entry = entry_for(listed, index["files"].get(name), is_under(name, {area.root}))
            inode = self._placeholders.make(entry.size, entry.mtime_ns, entry.mode | 0o600)
            made[name] = replace(entry, inode=inode, mode=entry.mode | 0o600)
        # The disk may have given a placeholder the inode of a file that was deleted.
        inodes = {entry.inode for entry in made.values()}
        stale |= {name: replace(e, inode=0) for name, e in known.items() if e.inode in inodes}
        if is_first:
            # A stage whose marker did not arrive runs again, and needs its files.
            removed = {marker: f for marker, f in index["removed"].items() if marker in listing}
            ledger.extras = {key: index[key] for key in NO_EXTRAS} | {"removed": removed}
        ledger.is_laid_out = False
        ledger.update(stale | made, gone)
        hidden = hidden_in(listing, ledger.extras["removed"])
        entries = ledger.entries().items()
        unplaced = [name for name, e in entries if name not in hidden and self._is_unplaced(e)]
        misfits = [n for n in unplaced if (was_cut_short or n in made) and not self._place(n)]
        if was_cut_short:
            self._make_extras()
        ledger.is_laid_out = True
        ledger.update({}, misfits)

    def _is_placeholder(self, here: OnDisk) -> bool:
        return self._placeholders.has(here.inode)

    def _is_unplaced(self, entry: Entry) -> bool:
        return self._placeholders.has(entry.inode) and not self._placeholders.is_in_use(entry.inode)

    def _forget(self, name: str, entry: Entry) -> None:
        """Someone has deleted it from the store. What this root made is sent again."""
        path = self._area.top / name
        with contextlib.suppress(OSError):
            here = OnDisk.of(path.lstat())
            if self._is_placeholder(here) or (here.is_stored_as(entry) and not entry.is_own):
                path.unlink()

    def _place(self, name: str) -> bool:
        """Not possible where a bucket has a file and a folder of one name."""
        entry, path = self._ledger.get(name), self._area.top / name
        assert entry is not None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            os.link(self._placeholders.path_of(entry.inode), path)
        except (FileExistsError, NotADirectoryError, IsADirectoryError):
            return False
        if entry.size == 0:
            self._placeholders.path_of(entry.inode).unlink()
        return True

    def _make_extras(self) -> None:
        """Links come last, and none is followed, since an index may be another person's."""
        top, extras = self._area.top, self._ledger.extras
        for name in filter(_is_inside, extras["folders"]):
            with contextlib.suppress(OSError):
                (top / name).mkdir(parents=True, exist_ok=True)
        for name in filter(_is_inside, extras["links"]):
            path = top / name
            with contextlib.suppress(OSError):
                if Path(os.path.realpath(path.parent)) == path.parent:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.symlink_to(extras["links"][name])


def _is_inside(name: str) -> bool:
    return not {"", ".", ".."} & set(name.split("/"))
