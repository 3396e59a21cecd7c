"""Whether a store has run out of room, which one error does not show."""

from __future__ import annotations

import errno

from .. import machine
from ..paths import Paths
from ..protocol.reasons import Reason
from .base import Store

# Less than a marker and a piece of log need.
LEAST_BYTES = 64 * 1024


def is_full(paths: Paths, store: Store) -> bool:
    """By the store's own word."""
    try:
        room = store.room(paths.root, machine.disk_room(paths))
    except OSError:
        return False
    return room is not None and room < LEAST_BYTES


def refusal(paths: Paths, store: Store) -> Reason | None:
    """Why the store refuses writes, if it does so even when they are tried again."""
    try:
        store.probe()
    except OSError as error:
        return _as_quota(paths, store, error)
    return None


def lack_of_room(paths: Paths, store: Store, said: OSError | None) -> Reason | None:
    """After an error. `said` is that error, if it names a lack of room itself."""
    if said or is_full(paths, store):
        return _as_quota(paths, store, said or OSError(errno.ENOSPC, "full"))
    return refusal(paths, store)


def _as_quota(paths: Paths, store: Store, error: OSError) -> Reason | None:
    # The machine's own disk, when it is full, gives the same errors.
    return store.out_of_room(error) if machine.disk_room(paths) > machine.GIB else None
