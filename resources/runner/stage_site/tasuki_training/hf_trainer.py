"""The adapter for transformers' Trainer, and for all that is built on it."""

from __future__ import annotations

import contextlib
import functools
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from . import hf_checkpoints
from .training import Training, is_in_store, say_unprotected, stepping_aside

# With these a save of ours is whole, and leaves the script's checkpoints and the Hub alone.
FOR_OUR_SAVES = {"save_only_model": False, "push_to_hub": False, "save_total_limit": None}


class AlreadyTrained(Exception):
    """Given a checkpoint at its last step, a Trainer would go on to one more."""


def attach(module: ModuleType) -> None:
    real = module.Trainer.train

    @functools.wraps(real)
    def train(self: Any, resume_from_checkpoint: Any = None, *more: Any, **named: Any) -> Any:
        adapter = None
        if named.get("trial", more[0] if more else None) is not None:
            say_unprotected("Trainer.hyperparameter_search")
        elif Training.current is None:
            with stepping_aside(module.__name__):
                adapter = TrainerAdapter(self, resume_from_checkpoint)
        if adapter is None:
            with stepping_aside(module.__name__):
                if hf_checkpoints.is_left_to_runner(self.args.output_dir, resume_from_checkpoint):
                    resume_from_checkpoint = os.environ.get("TASUKI_RESUME_FROM")
            return real(self, resume_from_checkpoint, *more, **named)
        with adapter.training, adapter.attached():
            try:
                result = real(self, adapter.resume_from, *more, **named)
            except AlreadyTrained:
                result = adapter.end_without_training()
            with stepping_aside(module.__name__):
                adapter.finish(result)
        return result

    module.Trainer.train = train


class TrainerAdapter:
    def __init__(self, trainer: Any, asked: Any) -> None:
        args = trainer.args
        self._trainer = trainer
        self._folder = Path(args.output_dir).absolute()
        self._real_save = trainer._save_checkpoint
        self._callback = self._make_callback()
        self._is_watched = hf_checkpoints.is_left_to_runner(self._folder)
        self._is_due = self._is_for_us = False
        self._control: Any = None
        self.training = training = Training(
            "Trainer",
            f"{type(trainer).__name__} {type(trainer.model).__name__}",
            args.output_dir,
            exact=not getattr(args, "ignore_data_skip", False),
            rank=getattr(args, "process_index", 0),
        )
        self.resume_from = self._choose(asked)
        if self.resume_from and training.rank == 0:
            verb = "Already trained: loading" if training.is_finished else "Resuming from"
            print(f"[tasuki] {verb} {self.resume_from}")

    def _choose(self, asked: Any) -> str | None:
        training = self.training
        ours = training.resume_from and hf_checkpoints.inside(training.resume_from)
        if hf_checkpoints.is_left_to_runner(self._folder, asked):
            theirs = os.environ.get("TASUKI_RESUME_FROM")
        else:
            theirs = None if ours else hf_checkpoints.of_script(self._folder, asked)
        step = hf_checkpoints.step_of(theirs) if theirs else 0
        if ours and training.resume_from and step <= training.step:
            hf_checkpoints.restore_best(training.resume_from)
            return str(ours)
        training.step, training.is_finished = step, False
        return theirs

    @contextlib.contextmanager
    def attached(self) -> Iterator[None]:
        trainer = self._trainer
        handler = getattr(trainer, "callback_handler", None)
        with contextlib.ExitStack() as undo:
            with stepping_aside("transformers"):
                undo.enter_context(_replaced(trainer, _save_checkpoint=self._save_checkpoint))
                if handler:
                    on_save = functools.partial(self._on_save, handler.on_save)
                    undo.enter_context(_replaced(handler, on_save=on_save))
                    undo.callback(trainer.remove_callback, self._callback)
                trainer.add_callback(self._callback)
            yield

    def _make_callback(self) -> Any:
        adapter, base = self, sys.modules["transformers.trainer"].TrainerCallback

        class TasukiCallback(base):  # type: ignore[misc, valid-type]
            def on_train_begin(self, _args: Any, state: Any, _control: Any, **_: Any) -> None:
                if adapter.resume_from:
                    with stepping_aside("transformers"):
                        adapter.restore_patience(state)
                    if adapter.training.is_finished or 0 < state.max_steps <= state.global_step:
                        raise AlreadyTrained

            def on_step_end(self, _args: Any, state: Any, control: Any, **_: Any) -> None:
                # Resumed from its last step, an epoch would lose the evaluation at its end.
                if not float(getattr(state, "epoch", None) or 0.5).is_integer():
                    adapter.ask_for_save(state, control)

            def on_epoch_end(self, _args: Any, state: Any, control: Any, **_: Any) -> None:
                adapter.ask_for_save(state, control)

            def on_log(self, _args: Any, state: Any, _control: Any, **named: Any) -> None:
                logs = named.get("logs") or {}
                if "train_runtime" not in logs:
                    adapter.training.log(state.global_step, logs)

        return TasukiCallback()

    def restore_patience(self, state: Any) -> None:
        """A Trainer saves it, and by default does not read it back."""
        saved = state.stateful_callbacks.get("EarlyStoppingCallback")
        for callback in self._trainer.callback_handler.callbacks:
            if type(callback).__name__ == "EarlyStoppingCallback" and isinstance(saved, dict):
                vars(callback).update(saved["attributes"])

    def ask_for_save(self, state: Any, control: Any) -> None:
        """The Trainer then saves where it would itself: after this step's evaluation."""
        self._control, self._is_for_us = control, False
        self._is_due = not _is_last(state, control) and self.training.is_due()
        if self._is_due and not control.should_save:
            self._best_before = getattr(state, "best_metric", None)
            control.should_save = self._is_for_us = True

    def _save_checkpoint(self, *arguments: Any, **named: Any) -> None:
        trainer = self._trainer
        state, args = trainer.state, trainer.args
        self._arguments = arguments, named
        # With this strategy, an evaluation has the last word on whether to save.
        if self._is_for_us and args.save_strategy == "best":
            self._is_for_us = state.best_metric == self._best_before
        if not self._is_for_us:
            self._real_save(*arguments, **named)
            with stepping_aside("transformers"):
                self._note_scripts_save()
        if not hasattr(trainer, "callback_handler"):
            self._save_if_due()

    def _on_save(self, real: Any, args: Any, state: Any, control: Any) -> Any:
        """The script's callbacks hear of its own saves alone, and before a Stop ends it."""
        if self._is_for_us:
            control.should_save = False
        else:
            control = real(args, state, control)
        self._save_if_due()
        return control

    def _save_if_due(self) -> None:
        state = self._trainer.state
        is_due, self._is_due, self._is_for_us = self._is_due, False, False
        if is_due and not _is_last(state, self._control):
            self.training.save(state.global_step, self._write)

    def _note_scripts_save(self) -> None:
        state, args = self._trainer.state, self._trainer.args
        saved = self._folder / f"checkpoint-{state.global_step}"
        if not (self._is_watched or self._is_due or _is_last(state, self._control)):
            rotates = bool(args.save_total_limit)
            # Without its optimizer, a checkpoint is as good as none.
            place = Path(os.devnull) if args.save_only_model else saved
            self.training.script_saved(state.global_step, place, rotates, self._write)

    def _write(self, folder: Path) -> None:
        trainer = self._trainer
        args, state = trainer.args, trainer.state
        is_real = hasattr(trainer, "model_wrapped")
        default = ((trainer.model_wrapped,), {"trial": None}) if is_real else ((), {})
        arguments, named = vars(self).get("_arguments", default)
        best = getattr(state, "best_model_checkpoint", None)
        # Under any other strategy, it might take a save of ours for the best checkpoint.
        never = type(args.save_strategy)("no")
        with _replaced(args, output_dir=str(folder), save_strategy=never, **FOR_OUR_SAVES):
            self._real_save(*arguments, **named)
        if best and self.training.rank == 0 and not is_in_store(best):
            hf_checkpoints.keep_best(Path(best), folder)

    def end_without_training(self) -> Any:
        """What train() does after its last step, and what it returned the first time."""
        trainer, training = self._trainer, self.training
        state, args = trainer.state, trainer.args
        metrics = training.details or {"train_runtime": 0.0, "train_loss": 0.0}
        with stepping_aside("transformers"):
            trainer._load_rng_state(self.resume_from)
            wants_best = args.load_best_model_at_end and state.best_model_checkpoint
            if wants_best and not training.is_finished:
                trainer._load_best_model()
            last = self._folder / f"checkpoint-{state.global_step}"
            # Later cells often name it, and it went with the VM that it was on.
            had_last = args.save_strategy in ("steps", "epoch") and not wants_best
            if had_last and training.rank == 0 and self.resume_from and not last.exists():
                shutil.copytree(self.resume_from, last)
        with stepping_aside("transformers"):
            trainer.is_in_train = False
            trainer.control = trainer.callback_handler.on_train_end(args, state, trainer.control)
            if getattr(trainer, "neftune_noise_alpha", None) is not None:
                trainer.neftune_hook_handle.remove()
        output = sys.modules["transformers.trainer_utils"].TrainOutput
        return output(state.global_step, metrics.get("train_loss", 0.0), dict(metrics))

    def finish(self, result: Any) -> None:
        step = self._trainer.state.global_step
        has_own = self._is_watched and (self._folder / f"checkpoint-{step}").is_dir()
        # Only a notebook's can be of use after an edit, when `checkpoints` are set aside.
        if not has_own or os.environ.get("TASUKI_CELL"):
            metrics = getattr(result, "metrics", {})
            numbers = {k: v for k, v in metrics.items() if isinstance(v, (int, float))}
            self.training.finish(step, self._write, numbers)


def _is_last(state: Any, control: Any) -> bool:
    return getattr(control, "should_training_stop", False) or state.global_step == state.max_steps


@contextlib.contextmanager
def _replaced(owner: Any, **values: Any) -> Iterator[None]:
    own = vars(owner)
    before = {name: own[name] for name in values if name in own}
    own.update(values)
    try:
        yield
    finally:
        for name in values:
            own.pop(name, None)
        own.update(before)
