"""Ends a stage that is to stop, and gives a script that saves the time to."""

from __future__ import annotations

import signal
import time
from collections.abc import Callable
from typing import Literal

from .. import processes

SAVE_SECONDS: float = 120
POLL_SECONDS = 0.05
# More than a log or a heartbeat writes within processes.GRACE_SECONDS.
SAVING_BYTES = 1024 * 1024
SHELLS = {"sh", "bash", "dash", "zsh"}

# "handled": every process that took the signal up has ended by itself.
Outcome = Literal["plain", "handled", "cut_short"]


def end_with_grace(
    attempt: str, group: int, must_hurry: Callable[[], bool], on_signalled: Callable[[], None]
) -> Outcome:
    """A process may be saving if it handles SIGTERM, or while it writes much."""
    began = saving_at = time.monotonic()
    signalled: set[int] = set()
    asked_first: set[int] = set()
    handlers: set[int] = set()
    written: dict[int, int] = {}
    while alive := processes.of_attempt(attempt, group):
        # What a handler starts, or was spared for, lives as long as the handler does.
        if not handlers & alive:
            asked = alive - signalled - _helpers_of_scripts(alive - signalled)
            handlers |= set(filter(processes.handles_sigterm, asked))
            for pid in _in_signalling_order(asked, handlers):
                processes.send(signal.SIGTERM, {pid})
            on_signalled()
            if not signalled:
                asked_first, saving_at = asked, time.monotonic()
            signalled |= asked
        now = time.monotonic()
        counts = {pid: processes.bytes_written(pid) for pid in alive}
        growth = sum(count - written.setdefault(pid, count) for pid, count in counts.items())
        if handlers & alive or growth > SAVING_BYTES:
            saving_at, written = now, counts
        is_late, is_quiet = now - began > SAVE_SECONDS, now - saving_at > processes.GRACE_SECONDS
        if is_late or is_quiet or must_hurry():
            processes.kill_attempt(attempt, group)
            # Idle helpers that outlive a script take nothing from its save.
            if is_quiet and handlers and not asked_first & alive:
                return "handled"
            return "cut_short" if is_late else "plain"
        time.sleep(POLL_SECONDS)
    return "handled" if handlers else "plain"


def _in_signalling_order(pids: set[int], handlers: set[int]) -> list[int]:
    """A shell whose child ends before it hears would go on, or exit without its trap."""
    first = {pid for pid in pids if pid in handlers or processes.name_of(pid) in SHELLS}
    return sorted(pids, key=lambda pid: (pid not in first, processes.depth_of(pid)))


def _helpers_of_scripts(alive: set[int]) -> set[int]:
    """A save fails if a data loader's worker dies under it, or the `tee` that takes its output."""
    names = {pid: processes.name_of(pid) for pid in alive}
    scripts = {p for p in alive if names[p] not in SHELLS and processes.handles_sigterm(p)}
    forks = {pid for pid in alive if processes.forked_from(pid) in scripts}
    return forks | {pid for pid in alive - scripts if scripts and names[pid] == "tee"}
