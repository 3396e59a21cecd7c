"""Makes a bare `trainer.train()` resume."""

from __future__ import annotations

import functools
import os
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
