"""Wraps a framework's methods for the length of one training."""

from __future__ import annotations

import contextlib
import functools
import sys
from collections.abc import Callable, Iterator
from typing import Any

from .training import Training, stepping_aside

# Their rerun draws other settings, or leaves out finished trials, for the same statement.
SEARCHES = ("optuna", "keras_tuner", "hyperopt", "ray.tune", "ray.air", "wandb.agents")


class Hooks(contextlib.ExitStack):
    def __init__(self, library: str) -> None:
        super().__init__()
        self._library = library
        self.has_failed = False

    def put(self, owner: Any, name: str, value: object) -> None:
        """Past the owner's `__setattr__`, with which a model would track the value."""
        put = setattr if isinstance(owner, type) else object.__setattr__
        drop = delattr if isinstance(owner, type) else object.__delattr__
        if name in vars(owner):
            self.callback(put, owner, name, vars(owner)[name])
        else:
            self.callback(drop, owner, name)
        put(owner, name, value)

    def wrap(self, owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
        """`wrapper` gets the real method, and then its arguments."""
        real = getattr(owner, name)

        @functools.wraps(real)
        def wrapped(*arguments: Any, **named: Any) -> Any:
            if self.has_failed:
                return real(*arguments, **named)
            return wrapper(real, *arguments, **named)

        self.put(owner, name, wrapped)

    def after(self, owner: Any, name: str, action: Callable[[], object]) -> None:
        def wrapper(real: Any, *arguments: Any, **named: Any) -> Any:
            result = real(*arguments, **named)
            with self.guarded():
                action()
            return result

        self.wrap(owner, name, wrapper)

    @contextlib.contextmanager
    def guarded(self) -> Iterator[None]:
        """After one failure of the adapter's own code, every wrapper is passed by."""
        try:
            yield
        except Exception:
            self.has_failed = True
            if Training.current:
                Training.current.expect_save(False)
            with stepping_aside(self._library):
                raise


def search_around() -> str | None:
    """The library whose search for hyperparameters has called this training."""
    frame = sys._getframe().f_back
    while frame:
        module = f"{frame.f_globals.get('__name__')}."
        if found := next((name for name in SEARCHES if module.startswith(f"{name}.")), None):
            return found
        frame = frame.f_back
    return None
