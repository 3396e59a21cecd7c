"""The adapter for Ultralytics: `model.train(...)` and the `yolo` command."""

from __future__ import annotations

import contextlib
import copy
import functools
import io
import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from . import channel, identity, yolo_folder, yolo_state
from .training import Training, say_unprotected, stepping_aside

LIBRARY = "ultralytics"
# A Stop waits 120 seconds. This leaves the rest for the save.
REACH_SECONDS = 75.0


class AlreadyTrained(Exception):
    """Its loop trains an epoch before it asks whether to stop."""


def attach(module: ModuleType) -> None:
    # The one moment at which a trainer has its settings, and no folder yet.
    real = module.BaseTrainer.check_resume

    @functools.wraps(real)
    def check_resume(self: Any, *arguments: Any, **named: Any) -> Any:
        result = real(self, *arguments, **named)
        with stepping_aside(LIBRARY):
            if "LOCAL_RANK" in os.environ or len(re.findall(r"\d+", str(self.args.device))) > 1:
                say_unprotected("Ultralytics, device=[0, 1]")
            elif Training.current is None:
                YoloAdapter(self, module.get_save_dir)
        return result

    module.BaseTrainer.check_resume = check_resume


class YoloAdapter:
    def __init__(self, trainer: Any, folder_for: Callable[[Any], Path]) -> None:
        args = trainer.args
        self._trainer = trainer
        self._real_train, self._real_callbacks = trainer._do_train, trainer.run_callbacks
        unnumbered = copy.copy(args)
        unnumbered.exist_ok = True
        first = folder_for(unnumbered)
        about = identity.lasting((type(trainer).__name__, str(args.model), str(args.data)))
        self.training = Training("Ultralytics", about, first, unit="epoch", exact=False)
        if not args.resume:
            folder = yolo_folder.choose(folder_for(args), first, self.training, str(args.model))
            args.save_dir = str(folder)
        self._handlers: dict[str, Callable[[], None]] = {}
        self._exit = contextlib.ExitStack()
        # The last epoch's end, where that is not saved and the next is too far for a Stop.
        self._held: tuple[int, io.BytesIO] | None = None
        self._epoch_began = self._batches_ended = self._ends_at = self._validation_seconds = 0.0
        self._batches = 0
        self._has_validated = self._has_script_saved = self._has_foreseen = False
        # Not among its callbacks, which it shares with the model and with later trainings.
        trainer._do_train, trainer.run_callbacks = self._train, self._run_callbacks

    def _train(self, *arguments: Any, **named: Any) -> None:
        trainer = self._trainer
        with self._exit:
            self._exit.callback(self._detach)
            try:
                self._real_train(*arguments, **named)
            except AlreadyTrained:
                trainer.final_eval()
                if trainer.args.plots:
                    trainer.plot_metrics()
                self._real_callbacks("on_train_end")
            if self._handlers:
                self.training.finish(trainer.epoch + 1, self._write)

    def _detach(self) -> None:
        del self._trainer._do_train, self._trainer.run_callbacks
        self._handlers, self._held = {}, None

    def _run_callbacks(self, event: str) -> None:
        if event == "on_train_start":
            self._begin()
        self._real_callbacks(event)
        if event == "on_train_start" and self._handlers and self._trainer.stop:
            raise AlreadyTrained
        self._handle(event)

    def _handle(self, event: str) -> None:
        if handler := self._handlers.get(event):
            with stepping_aside(LIBRARY):
                try:
                    handler()
                except Exception:
                    self._handlers = {}
                    (self._trainer.save_dir / yolo_folder.UNSAVED).unlink(missing_ok=True)
                    self.training.expect_save(False)
                    raise

    def _begin(self) -> None:
        trainer, training = self._trainer, self.training
        with stepping_aside(LIBRARY):
            yolo_state.check_fit(trainer)
            if not (training.resume_from or trainer.start_epoch):
                (trainer.save_dir / yolo_folder.UNSAVED).touch()
            self._listen()
        if not self._handlers:
            return
        # The script may have asked for a last.pt that is newer.
        save = training.resume_from if training.step >= trainer.start_epoch else None
        if not save:
            training.step, training.is_finished = trainer.start_epoch, False
        self._exit.enter_context(training)
        if save:
            verb = "Already trained: loading" if training.is_finished else "Resuming from"
            print(f"[tasuki] {verb} {save}")
            yolo_state.load(trainer, save / yolo_state.FILE)
            yolo_folder.restore(save, trainer.save_dir)

    def _listen(self) -> None:
        validator = self._trainer.validator
        real = validator.run_callbacks

        def run_callbacks(event: str) -> None:
            real(event)
            self._handle(event)

        validator.run_callbacks = run_callbacks
        self._exit.callback(delattr, validator, "run_callbacks")
        self._handlers = {
            "on_train_epoch_start": self._on_epoch_start,
            "on_train_batch_end": self._on_batch_end,
            "on_train_epoch_end": self._on_batches_end,
            "on_val_batch_end": self._on_validated_batch,
            "on_model_save": self._on_script_save,
        }

    def _on_epoch_start(self) -> None:
        self._epoch_began, self._batches = time.monotonic(), 0
        self._has_validated = self._has_script_saved = False

    def _on_batch_end(self) -> None:
        self._batches += 1
        spent = time.monotonic() - self._epoch_began
        batches = len(self._trainer.train_loader)
        seconds = spent / self._batches * batches + self._validation_seconds
        self._ends_at = self._epoch_began + seconds
        # The first batches are slow, and would overstate it.
        if not self._has_foreseen and spent > REACH_SECONDS:
            self._has_foreseen = True
            self.training.foresee_chances(seconds)
        self._answer_stop()

    def _on_batches_end(self) -> None:
        self._batches_ended = time.monotonic()
        # From here on it counts with this, and train_time_start is that of the whole training.
        if self.training.resume_from and not self._trainer.args.resume:
            self._trainer.start_epoch = 0
        # That event comes once more after the last validation, which is no epoch.
        self._handlers["on_fit_epoch_end"] = self._on_epoch_end

    def _on_validated_batch(self) -> None:
        self._has_validated = True
        self._answer_stop()

    def _on_script_save(self) -> None:
        self._has_script_saved = True

    def _answer_stop(self) -> None:
        """A Stop waits for an epoch's end that is near. Otherwise the last one is saved."""
        is_near = self._ends_at - time.monotonic() < REACH_SECONDS
        if self._held and not is_near and channel.is_stop_asked() and self.training.is_due():
            (epoch, state), self._held = self._held, None
            self.training.save(epoch, functools.partial(self._write, state=state))
        self.training.expect_save(is_near or bool(self._held))

    def _on_epoch_end(self) -> None:
        trainer, training = self._trainer, self.training
        del self._handlers["on_fit_epoch_end"]
        epoch, now = trainer.epoch + 1, time.monotonic()
        seconds, self._validation_seconds = now - self._epoch_began, now - self._batches_ended
        self._held = None
        self._log(epoch)
        if training.is_due(next_in=seconds):
            training.save(epoch, self._write)
            return
        if self._has_script_saved:
            # It overwrites last.pt in place, so that is never resumed where it lies.
            training.script_saved(epoch, Path(os.devnull), True, self._write)
        if seconds > REACH_SECONDS / 2 and not trainer.stop:
            self._held = epoch, io.BytesIO()
            yolo_state.write(trainer, self._held[1])

    def _log(self, epoch: int) -> None:
        trainer = self._trainer
        metrics = dict(trainer.label_loss_items(trainer.tloss))
        metrics["loss"] = sum(metrics.values())
        if self._has_validated:
            metrics |= trainer.metrics
            if losses := [value for name, value in metrics.items() if name.startswith("val/")]:
                metrics["eval_loss"] = sum(losses)
        self.training.log(epoch, metrics | trainer.lr)

    def _write(self, save: Path, state: io.BytesIO | None = None) -> None:
        if state:
            (save / yolo_state.FILE).write_bytes(state.getbuffer())
        else:
            yolo_state.write(self._trainer, save / yolo_state.FILE)
        yolo_folder.keep(self._trainer.save_dir, save)
