"""Becomes a stage's sitecustomize, and makes a bare `trainer.train()` resume.

It imports nothing heavy itself: Trainer is patched when, and if, the script imports it.
"""

from __future__ import annotations

import functools
import importlib.machinery
import importlib.util
import os
import sys
from types import ModuleType
from typing import Any


def resuming(train: Any) -> Any:
    @functools.wraps(train)
    def train_or_resume(
        self: Any, resume_from_checkpoint: Any = None, *more: Any, **named: Any
    ) -> Any:
        if resume_from_checkpoint in (None, False, True):
            resume_from_checkpoint = checkpoint_for(self.args.output_dir)
        return train(self, resume_from_checkpoint, *more, **named)

    return train_or_resume


def checkpoint_for(output_dir: str) -> str | None:
    """Only for the trainer that writes there: a script may have several."""
    watched = os.environ["TASUKI_CHECKPOINTS"]
    if os.path.realpath(output_dir) != os.path.realpath(watched):
        print(f"[tasuki] No auto_resume: this Trainer saves to {output_dir}, not to {watched}")
        return None
    checkpoint = os.environ.get("TASUKI_RESUME_FROM")
    if checkpoint:
        print(f"[tasuki] Resuming from {checkpoint}")
    return checkpoint


class TrainerFinder:
    def find_spec(
        self, name: str, path: Any = None, target: Any = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name != "transformers.trainer":
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_patch(module: ModuleType) -> None:
                load(module)
                module.Trainer.train = resuming(module.Trainer.train)

            spec.loader.exec_module = load_and_patch  # type: ignore[method-assign]
        return spec


def run_hidden_sitecustomize() -> None:
    here = os.path.dirname(__file__)
    spec = importlib.machinery.PathFinder.find_spec(__name__, [p for p in sys.path if p != here])
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


if __name__ == "sitecustomize":
    sys.meta_path.insert(0, TrainerFinder())
    run_hidden_sitecustomize()
