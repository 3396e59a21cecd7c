"""Tries again after an error of the kind that a network's file system gives now and then."""

from __future__ import annotations

import errno
import time
from collections.abc import Callable
from typing import TypeVar

# Not ENOTCONN: a mount that has died comes back only by being mounted again.
PASSING = {errno.EIO, errno.EAGAIN, errno.EBUSY, errno.ETIMEDOUT, errno.ESTALE, errno.ECONNRESET}
PAUSES = (0.1, 0.3, 1, 2.5)

T = TypeVar("T")


def patiently(action: Callable[[], T]) -> T:
    """The action must be safe to repeat."""
    for pause in PAUSES:
        try:
            return action()
        except OSError as error:
            if error.errno not in PASSING:
                raise
        time.sleep(pause)
    return action()
