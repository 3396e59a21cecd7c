"""An accelerate script's own flags for resuming, found among its parsed arguments."""

from __future__ import annotations

import argparse
import ctypes
import json
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from types import FrameType
from typing import Any

ROTATION = ("checkpoints_total_limit", "save_last_n_steps", "save_last_n_epochs")


class Flags:
    """Those of diffusers' examples, and of transformers' *_no_trainer.py."""

    NAMES: tuple[str, ...] = ("resume_from_checkpoint", "checkpointing_steps")

    def __init__(self, args: Any) -> None:
        self.args = args
        self._before: dict[str, Any] = {}

    def ask_to_resume(self, save: Path, step: int) -> str:
        """Returns the name that the script will load. It reads the step from that."""
        name = f"checkpoint-{step}"
        if not self.counts_whole_steps():
            # Some split this at the hyphen, and the others cut off its extension.
            name = f"step_{step}.{name}"
        link = Path(tempfile.mkdtemp(dir=os.environ["TASUKI_TRAININGS"]), name)
        link.symlink_to(save)
        self._set(resume_from_checkpoint=str(link))
        return name

    def rotates(self) -> bool:
        return any(getattr(self.args, name, None) for name in ROTATION)

    def keep_checkpoints(self) -> None:
        """As it saves its last one again, it would delete one more to make room."""
        self._set(**{name: None for name in ROTATION if hasattr(self.args, name)})

    def counts_whole_steps(self) -> bool:
        """The others count batches, and go wrong where an epoch ends within a step."""
        return isinstance(self.args.checkpointing_steps, int)

    def correct_counter(self, step: int) -> None:
        """Called from within the script's loop, as it resumes."""

    def step_of(self, loaded: Path, steps_per_epoch: int) -> int:
        """Where the script goes on from a checkpoint that it has chosen itself."""
        number = int(re.findall(r"\d+", loaded.name)[-1])
        return (number + 1) * steps_per_epoch if "epoch" in loaded.name else number

    def last_step(self, steps_per_epoch: int) -> int | None:
        args = self.args
        epochs = getattr(args, "num_train_epochs", None) or getattr(args, "num_epochs", None)
        return getattr(args, "max_train_steps", None) or (epochs and epochs * steps_per_epoch)

    def undo(self) -> None:
        for name, value in self._before.items():
            setattr(self.args, name, value)

    def _set(self, **values: Any) -> None:
        for name, value in values.items():
            self._before[name] = getattr(self.args, name, None)
            setattr(self.args, name, value)


class KohyaFlags(Flags):
    """Those of train_network.py and its kin. Its other scripts load a state, and begin at 0."""

    NAMES = ("resume", "save_state", "initial_step")

    def ask_to_resume(self, save: Path, step: int) -> str:
        self._set(
            resume=str(save),
            resume_from_huggingface=False,
            initial_step=step,
            initial_epoch=None,
            skip_until_initial_step=False,
        )
        return save.name

    def counts_whole_steps(self) -> bool:
        return True

    def correct_counter(self, step: int) -> None:
        """With any flags it counts anew, so it would overrun, and overwrite its numbered files."""
        for frame in _frames():
            if {"global_step", "initial_step"} <= frame.f_locals.keys():
                frame.f_locals["global_step"] = step
                if sys.version_info < (3, 13):
                    ctypes.pythonapi.PyFrame_LocalsToFast(ctypes.py_object(frame), ctypes.c_int(0))
                return
        raise LookupError("The script has no global_step")

    def step_of(self, loaded: Path, steps_per_epoch: int) -> int:
        step = int(json.loads((loaded / "train_state.json").read_bytes())["current_step"])
        is_kept = getattr(self.args, "skip_until_initial_step", False)
        return step if is_kept else step - step % steps_per_epoch


def find() -> Flags | None:
    """Among the variables of the calls that led here, so that a settings file counts too."""
    for frame in _frames():
        for name, value in {**frame.f_globals, **frame.f_locals}.items():
            if type(value) is argparse.Namespace or name in ("args", "config", "cfg"):
                for kind in (KohyaFlags, Flags):
                    if all(hasattr(value, flag) for flag in kind.NAMES):
                        return kind(value)
    return None


def _frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back
