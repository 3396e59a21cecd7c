"""Hides secrets' values in a stream, wherever its chunks happen to end."""

from __future__ import annotations

import base64
import contextlib
import html
import json
import re
import shlex
from collections.abc import Iterable, Iterator
from urllib.parse import quote, quote_plus

MASK = b"***"
# Hiding every "1" would ruin the log, and give the secret away.
SHORTEST = 4
# For one line of a secret, or its Base64: anything shorter would also match other text.
SHORTEST_PART = 8
KEY_NAME = re.compile(r"(key|secret|token|password)$", re.IGNORECASE)


def masked(text: str, values: Iterable[str]) -> str:
    masker = Masker(values)
    return (masker.feed(text.encode(errors="replace")) + masker.finish()).decode(errors="replace")


def too_short(secrets: dict[str, str]) -> list[str]:
    """The names of those that are not masked."""
    return [name for name, value in secrets.items() if len(value.strip()) < SHORTEST]


class Masker:
    def __init__(self, values: Iterable[str]) -> None:
        parts = (part for value in values for part in (value, *_keys_within(value)))
        self._forms = {form for part in parts for form in _forms_of(part.strip())}
        self._beginnings = {form[:size] for form in self._forms for size in range(1, SHORTEST)}
        self._held = b""
        # How much of what is held belongs to a mask that has been written.
        self._covered = 0

    def feed(self, data: bytes) -> bytes:
        data = self._held + data
        return self._release(data, self._start_of_unfinished_secret(data))

    def finish(self) -> bytes:
        return self._release(self._held, len(self._held))

    def _release(self, data: bytes, end: int) -> bytes:
        """Secrets that overlap become one mask, so that no end of either is left."""
        found = [(at, at + len(form)) for form in self._forms for at in _places(data, form)]
        pieces, done = [], self._covered
        for start, stop in sorted(span for span in found if span[0] < end):
            if start >= done:
                pieces += [data[done:start], MASK]
            done = max(done, stop)
        self._held, self._covered = data[end:], max(0, done - end)
        return b"".join([*pieces, data[done:end]])

    def _start_of_unfinished_secret(self, data: bytes) -> int:
        size, view = len(data), memoryview(data)
        starts = [at for at in range(size)[1 - SHORTEST :] if data[at:] in self._beginnings]
        for form in self._forms:
            for at in _places(data, form[:SHORTEST], max(0, size - len(form) + 1)):
                if form.startswith(view[at:]):
                    starts.append(at)
                    break
        return min(starts, default=size)


def _places(data: bytes, part: bytes, start: int = 0) -> Iterator[int]:
    while (at := data.find(part, start)) >= 0:
        yield at
        start = at + 1


def _keys_within(value: str) -> list[str]:
    """A script parses a JSON secret, such as a service account's, before it uses it."""
    found: list[str] = []

    def take(members: dict[str, object]) -> None:
        named = (text for name, text in members.items() if KEY_NAME.search(name))
        found.extend(t for t in named if isinstance(t, str) and len(t) >= SHORTEST_PART)

    with contextlib.suppress(ValueError, RecursionError):
        json.loads(value, object_hook=take)
    return found


def _forms_of(value: str) -> set[bytes]:
    if len(value) < SHORTEST:
        return set()
    # A program may print one line of it, or change its line ends.
    lines = {line.strip() for line in value.splitlines()}
    texts = {value, *(line for line in lines if len(line) >= SHORTEST_PART)}
    once = {form for text in texts for form in _escaped(text)}
    # An error that quotes a request is itself often quoted, or logged as JSON.
    twice = {again for form in once for again in _quoted(form)}
    encoded = _in_base64(_bytes(value)) if len(value) >= SHORTEST_PART else []
    return {*map(_bytes, once | twice), *encoded}


def _quoted(text: str) -> set[str]:
    """As it stands within a longer string of Python's or JSON's."""
    # Whether repr() escapes an apostrophe depends on the rest of the string.
    return {
        *(repr(text)[1:-1], repr('"' + text)[2:-1]),
        *(repr(_bytes(text))[2:-1], repr(b'"' + _bytes(text))[3:-1]),
        *(json.dumps(text)[1:-1], json.dumps(text, ensure_ascii=False)[1:-1]),
    }


def _escaped(text: str) -> set[str]:
    raw = _bytes(text)
    in_urls = {quote(raw), quote(raw, safe=""), quote_plus(raw)}
    in_shell = shlex.quote(text)
    return {
        text,
        *_quoted(text),
        json.dumps(text)[1:-1].replace("/", "\\/"),
        *(ascii(text)[1:-1], text.replace('"', '""')),
        *in_urls,
        *(re.sub("%..", lambda code: code[0].lower(), url) for url in in_urls),
        *(html.escape(text), html.escape(text, quote=False)),
        text if in_shell == text else in_shell[1:-1],
        # Bash's own: set -x, declare -p and printf %q.
        text.replace("'", "'\\''"),
        re.sub(r'["$`\\]', r"\\\g<0>", text),
        re.sub(r"""[ !"$&'()*,;<>?[\\\]^`{|}]""", r"\\\g<0>", text),
    }


def _in_base64(raw: bytes) -> Iterator[bytes]:
    """The characters that it alone decides, wherever it stands in the whole, as in user:token."""
    for before in range(3):
        first, last = -(-before * 4 // 3), (before + len(raw)) * 4 // 3
        yield base64.b64encode(bytes(before) + raw)[first:last]


def _bytes(text: str) -> bytes:
    # A variable of the environment need not be UTF-8.
    return text.encode(errors="surrogateescape")
