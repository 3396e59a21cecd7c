"""What callbacks and models count and collect in plain attributes, which no checkpoint holds.

Only what has changed since the training began is kept: the rest is settings and data.
"""

from __future__ import annotations

import sys
import zlib
from collections.abc import Collection, Mapping
from typing import Any

# A larger tensor is not fetched from its device to be compared.
MOST_COMPARED = 100_000


class NotPlain(Exception):
    pass


class Attributes:
    def __init__(self, owners: Mapping[str, object], ignored: Collection[str] = ()) -> None:
        self._owners, self._ignored = owners, ignored
        self._first = {owner: self._marks(part) for owner, part in owners.items()}

    def changed(self) -> dict[tuple[str, str], Any]:
        found: dict[tuple[str, str], Any] = {}
        for owner, part in self._owners.items():
            marks = self._marks(part)
            names = [name for name, mark in marks.items() if self._first[owner].get(name) != mark]
            plain = {name: vars(part)[name] for name in names if marks[name][0]}
            # A flag or a count might stand for an object that was made meanwhile, and is not kept.
            if len(plain) < len(names):
                plain = {k: v for k, v in plain.items() if isinstance(v, list) or k == "training"}
            found |= {(owner, name): value for name, value in plain.items()}
        return found

    def restore(self, changed: Mapping[tuple[str, str], Any]) -> None:
        """A list or a dict is refilled, since the script may know it by another name."""
        for (owner, name), value in changed.items():
            own = vars(self._owners[owner]) if owner in self._owners else {}
            present = own.get(name)
            if present is value:
                continue
            if isinstance(present, list) and isinstance(value, list):
                present[:] = value
            elif isinstance(present, dict) and isinstance(value, dict):
                present.clear()
                present.update(value)
            else:
                own[name] = value

    def _marks(self, part: object) -> dict[str, tuple[bool, int]]:
        """For each attribute, whether it is plain, and if so a number that changes with it."""
        marks = {}
        for name, value in list(getattr(part, "__dict__", {}).items()):
            if name not in self._ignored:
                try:
                    marks[name] = True, _mark(value)
                except (NotPlain, RuntimeError):
                    marks[name] = False, 0
        return marks


def numbered(parts: Collection[object]) -> dict[str, object]:
    """Names that stay the same when a part of another class is added."""
    named: dict[str, object] = {}
    for part in parts:
        kind = type(part).__name__
        named[f"{kind} {sum(name.startswith(f'{kind} ') for name in named)}"] = part
    return named


def _mark(value: Any) -> int:
    if value is None or isinstance(value, (int, float, str)):
        return hash(repr(value))
    kind = type(value)
    if kind in (list, tuple):
        return hash(tuple(map(_mark, value)))
    is_dict = kind.__name__ in ("dict", "defaultdict", "OrderedDict")
    if is_dict and getattr(value, "default_factory", None) in (None, list, int, float):
        return _mark(list(value.items()))
    numpy, torch = sys.modules.get("numpy"), sys.modules.get("torch")
    is_array = numpy and (kind is numpy.ndarray or isinstance(value, numpy.generic))
    if numpy and is_array and not value.dtype.hasobject:
        return zlib.crc32(numpy.ravel(value).view("uint8"))
    if torch and kind is torch.Tensor and value.layout == torch.strided:
        if value.numel() > MOST_COMPARED:
            return hash((id(value), value._version))
        flat = value.detach().cpu().flatten().clone(memory_format=torch.contiguous_format)
        return zlib.crc32(flat.view(torch.uint8).numpy())
    raise NotPlain
