"""A folder on the PC, which only the app can reach: each call asks it, and waits.

The app carries the pieces and repeats those that fail, so a call outlasts a cut line and a
restarted app. How long it may wait is the mirror's to say.
"""

from __future__ import annotations

import contextlib
import functools
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence

from ...files import Stamp, stamp
from ...paths import Paths
from ...protocol.reasons import Json, Reason
from ..mirror.remote import Listed, Moved, Remote, RemoteError, SourceChangedError, Transfer
from . import pieces
from .exchange import Exchange
from .pieces import Part, from_wire, to_wire

POLL_SECONDS = 0.03
# Enough for the app to answer several at a time, and still have more to fetch meanwhile.
OPEN_PIECES = 16
DAMAGED_TRIES = 4

# Given a request's id: how many bytes it has moved, or None until it is done.
Check = Callable[[str], "int | None"]
# Given an id: makes the request, and says how to check on it.
Step = Callable[[str], Check]


class PcRemote(Remote):
    def __init__(self, paths: Paths) -> None:
        self._exchange = Exchange(paths)
        # Large files of which the PC may hold some pieces.
        self._unfinished: set[str] = set()

    def name(self) -> str:
        return "PC"

    def list_files(self, moved: Moved) -> dict[str, Listed]:
        files = self._ask({"op": "list"}, moved)["files"]
        return {from_wire(name): Listed(*facts) for name, facts in files.items()}

    def put(self, files: Sequence[Transfer], moved: Moved) -> None:
        large = {file: stamp(file.path) for file in files if file.size > pieces.PIECE_BYTES}
        self._discard_all_but({file.name for file in large}, moved)
        sent: list[Json] = []

        def offer(parts: list[Part], key: str) -> Check:
            hashes = pieces.pack(parts, self._exchange.piece(key))
            described = [{**p.to_json(), "hash": h} for p, h in zip(parts, hashes)]
            if not parts[0].is_whole:
                _require_unchanged(parts[0].file, large[parts[0].file])
                sent.extend(described)
            self._exchange.ask(key, {"op": "write", "parts": described})
            return lambda _: None if self._exchange.answer(key) is None else pieces.size_of(parts)

        self._carry_out((functools.partial(offer, parts) for parts in pieces.cut(files)), moved)
        if large:
            self._ask({"op": "join", "parts": sent}, moved)
            self._unfinished.clear()

    def get(self, files: Sequence[Transfer], moved: Moved) -> None:
        times: dict[str, bytes] = {}
        damaged: list[list[Part]] = []

        def take(parts: list[Part], key: str) -> int | None:
            self._exchange.answer(key)
            if not pieces.has_arrived(parts, self._exchange.piece(key)):
                return None
            written = pieces.unpack(parts, self._exchange.piece(key))
            if written is None:
                damaged.append(parts)
                return 0
            if times.setdefault(parts[-1].file.name, written) != written:
                raise RemoteError(Reason("pc_file_changed", parts[-1].file.name))
            return pieces.size_of(parts)

        def request(parts: list[Part], key: str) -> Check:
            self._exchange.ask(key, {"op": "read", "parts": [part.to_json() for part in parts]})
            return functools.partial(take, parts)

        wanted = list(pieces.cut(files))
        for _ in range(DAMAGED_TRIES):
            self._carry_out((functools.partial(request, parts) for parts in wanted), moved)
            if not damaged:
                return
            wanted = damaged.copy()
            damaged.clear()
        raise RemoteError(Reason("pc_piece_damaged", wanted[0][0].file.name))

    def copy(self, sources: dict[str, str], moved: Moved) -> None:
        if sources:
            pairs = {to_wire(name): to_wire(source) for name, source in sources.items()}
            self._ask({"op": "copy", "sources": pairs}, moved)

    def delete(self, names: Sequence[str], moved: Moved) -> None:
        if names:
            self._ask({"op": "delete", "names": [to_wire(name) for name in names]}, moved)

    def room(self) -> int | None:
        return self._exchange.room

    def close(self) -> None:
        self._exchange.remove()

    def _discard_all_but(self, large: set[str], moved: Moved) -> None:
        """A put of small files alone may come between two tries of a large one."""
        if large:
            if given_up := self._unfinished - large:
                self._ask({"op": "discard", "names": [to_wire(n) for n in given_up]}, moved)
            self._unfinished = large

    def _ask(self, request: Json, moved: Moved) -> Json:
        answer: Json = {}

        def check(key: str) -> int | None:
            found = self._exchange.answer(key)
            answer.update(found or {})
            return None if found is None else 0

        def step(key: str) -> Check:
            self._exchange.ask(key, request)
            return check

        self._carry_out([step], moved)
        return answer

    def _carry_out(self, steps: Iterable[Step], moved: Moved) -> None:
        """Several at a time. However it ends, none of its requests stays open."""
        waiting = deque(steps)
        checks: dict[str, Check] = {}
        with _naming_disk_errors(), contextlib.ExitStack() as stack:
            while waiting or checks:
                if waiting and len(checks) < OPEN_PIECES:
                    key = self._exchange.reserve()
                    stack.callback(self._exchange.close, key)
                    checks[key] = waiting.popleft()(key)
                else:
                    time.sleep(POLL_SECONDS)
                self._exchange.collect()
                count = 0
                for key, check in list(checks.items()):
                    if (size := check(key)) is not None:
                        del checks[key]
                        self._exchange.close(key)
                        count += size
                moved(count)


def _require_unchanged(file: Transfer, first: Stamp | None) -> None:
    """Pieces from before and after a write would make a file that never was."""
    if stamp(file.path) != first:
        raise SourceChangedError(file.name)


@contextlib.contextmanager
def _naming_disk_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RemoteError(Reason("pc_vm_disk", error)) from error
