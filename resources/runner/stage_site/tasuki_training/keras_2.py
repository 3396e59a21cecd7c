"""Says that a training with Keras 2, also as tf_keras, cannot be resumed."""

from __future__ import annotations

import functools
from types import ModuleType
from typing import Any

from .training import say_unprotected


def attach(module: ModuleType) -> None:
    real = module.Model.fit

    @functools.wraps(real)
    def fit(*arguments: Any, **named: Any) -> Any:
        say_unprotected("Keras 2")
        return real(*arguments, **named)

    module.Model.fit = fit
