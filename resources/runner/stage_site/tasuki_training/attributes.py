"""What callbacks and models count and collect in plain attributes, which no checkpoint holds.

Only what has changed since the training began is kept: the rest is settings and data.
"""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Collection, Iterator, Mapping
from typing import Any

# An array or a tensor of more elements counts as changed only once it is replaced.
MOST_COMPARED = 10_000_000


class NotPlain(Exception):
    pass


class Attributes:
    def __init__(self, owners: Mapping[str, object], ignored: Collection[str] = ()) -> None:
        self._owners, self._ignored = owners, ignored
        self._first = {place: mark for place, mark, _ in self._plain()}

    def changed(self) -> dict[tuple[str, str], Any]:
        return {at: value for at, mark, value in self._plain() if self._first.get(at) != mark}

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

    def _plain(self) -> Iterator[tuple[tuple[str, str], int, object]]:
        for owner, part in self._owners.items():
            for name, value in list(getattr(part, "__dict__", {}).items()):
                with contextlib.suppress(NotPlain, RecursionError):
                    if name not in self._ignored:
                        yield (owner, name), _mark(value), value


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
    if kind.__name__ in ("dict", "defaultdict", "OrderedDict"):
        if getattr(value, "default_factory", None) in (None, list, int, float):
            return _mark(list(value.items()))
        raise NotPlain
    numpy, torch = sys.modules.get("numpy"), sys.modules.get("torch")
    if numpy and isinstance(value, (numpy.ndarray, numpy.generic)) and not value.dtype.hasobject:
        return hash(value.tobytes()) if value.size <= MOST_COMPARED else id(value)
    if torch and kind is torch.Tensor and value.layout == torch.strided and not value.is_meta:
        if value.numel() > MOST_COMPARED:
            return id(value)
        flat = value.detach().cpu().flatten().clone(memory_format=torch.contiguous_format)
        return hash(flat.view(torch.uint8).numpy().tobytes())
    raise NotPlain
