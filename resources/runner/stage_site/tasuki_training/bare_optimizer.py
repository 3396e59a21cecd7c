"""Says that a training cannot be resumed, once a torch optimizer works outside any Training."""

from __future__ import annotations

import os
import sys
import time
import traceback
import weakref
from types import ModuleType
from typing import Any

from .training import Training, say_unprotected

# Fewer steps are a demonstration or a search for the learning rate, unless they are slow.
MANY_STEPS = 200
SLOW_STEPS, SLOW_SECONDS = 10, 60


def attach(module: ModuleType) -> None:
    # With `checkpoints`, the runner sees whether the script saves and resumes.
    if not os.environ.get("TASUKI_CHECKPOINTS"):
        module.register_optimizer_step_post_hook(StepCounter().count)


class StepCounter:
    def __init__(self) -> None:
        self._seen: weakref.WeakKeyDictionary[Any, tuple[int, float]] = weakref.WeakKeyDictionary()
        self._has_said = False

    def count(self, optimizer: Any, *_: object) -> None:
        if _is_compiling() or self._has_said or Training.current:
            return
        now = time.monotonic()
        steps, began = self._seen.get(optimizer, (0, now))
        self._seen[optimizer] = steps + 1, began
        if steps + 1 >= (SLOW_STEPS if now - began >= SLOW_SECONDS else MANY_STEPS):
            if _is_tuning():
                del self._seen[optimizer]
                return
            self._has_said = True
            say_unprotected(f"PyTorch, {type(optimizer).__name__}")


def _is_tuning() -> bool:
    """Lightning's search for a learning rate or batch size, which precedes a protected fit."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(None))
    return any(name.endswith((".tuner.lr_finder", ".tuner.batch_size_scaling")) for name in modules)


def _is_compiling() -> bool:
    """Traced into a compiled step, the counting would have it compiled again and again."""
    compiler = sys.modules.get("torch.compiler")
    return bool(compiler and hasattr(compiler, "is_compiling") and compiler.is_compiling())
