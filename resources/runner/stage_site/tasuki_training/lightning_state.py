"""A save of a Lightning training: its checkpoint, and for each rank what that leaves out."""

from __future__ import annotations

import json
import pickle
import sys
from pathlib import Path
from typing import Any

from . import lightning_files, random_states
from .attributes import Attributes, numbered
from .hooks import Hooks
from .lightning_data import Place
from .training import stepping_aside

torch: Any = sys.modules["torch"]
CHECKPOINT = "checkpoint.ckpt"
LIGHTNINGS_OWN = {"_current_fx_name", "_metric_attributes", "_last_time_checked", "file_exists"}
# The others of Lightning keep their state themselves, or hold times that a new VM does not share.
WATCHED_CALLBACKS = {"Callback", "Checkpoint", "ModelCheckpoint", "LearningRateMonitor"}
METRICS = ("_callback_metrics", "_logged_metrics", "_progress_bar_metrics")


class Saved:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.about: dict[str, Any] = json.loads((folder / "about.json").read_bytes())
        self._checkpoint: dict[str, Any] | None = None

    def checkpoint(self) -> dict[str, Any]:
        if self._checkpoint is None:
            self._checkpoint = torch.load(self.folder / CHECKPOINT, "cpu", weights_only=False)
        return self._checkpoint

    def release(self) -> None:
        self._checkpoint = None


class State:
    """Made once on_train_start has been called."""

    def __init__(self, trainer: Any, place: Place) -> None:
        self._trainer, self._place = trainer, place
        self._model = model = trainer.lightning_module
        callbacks = list(filter(_is_watched, trainer.callbacks))
        ignored = (vars(torch.nn.Module()).keys() | LIGHTNINGS_OWN) - {"training"}
        self._attributes = Attributes(dict(model.named_modules()) | numbered(callbacks), ignored)

    def write(self, folder: Path, about: dict[str, Any], is_final: bool) -> None:
        trainer, parameters = self._trainer, dict(self._model.named_parameters())
        checkpoint = trainer._checkpoint_connector.dump_checkpoint(False)
        if trainer.is_global_zero:
            torch.save(checkpoint, folder / CHECKPOINT)
            about = about | {"versions": lightning_files.logger_versions(trainer)}
            (folder / "about.json").write_text(json.dumps(about))
        # A model that steps its optimizers itself may be accumulating.
        pending = {} if self._model.automatic_optimization else parameters
        rest = {
            "random": random_states.read(self._place.loaders),
            "place": self._place.read(),
            "attributes": self._attributes.changed(),
            "learns": {name: part.requires_grad for name, part in parameters.items()},
            "gradients": {name: part.grad for name, part in pending.items()},
            "results": trainer.fit_loop.epoch_loop._results.copy(),
            "metrics": {name: getattr(trainer._logger_connector, name) for name in METRICS},
            "should_stop": trainer.should_stop,
            "accumulation": trainer.accumulate_grad_batches,
            "loaded_at": trainer.fit_loop._last_train_dl_reload_epoch,
            "files": lightning_files.keep(trainer, folder, is_final),
        }
        names = {id(part): name for name, part in self._living().items()}

        class Pickler(pickle.Pickler):
            def persistent_id(self, part: object) -> str | None:
                return names.get(id(part))

        with (folder / f"rank-{trainer.global_rank}.pickle").open("wb") as file:
            Pickler(file).dump(rest)

    def restore(self, saved: Saved, hooks: Hooks) -> None:
        """After the hooks that begin a training or an epoch, to undo what they did twice."""
        trainer, rest = self._trainer, self._read(saved.folder)
        loop, checkpoint = trainer.fit_loop, saved.checkpoint()
        restore_progress(loop, checkpoint)
        trainer.strategy.load_optimizer_state_dict(checkpoint)
        for config, state in zip(trainer.lr_scheduler_configs, checkpoint["lr_schedulers"]):
            config.scheduler.load_state_dict(state)
        # Lightning leaves a ModelCheckpoint's scores out if its folder has another name now.
        for callback in trainer.checkpoint_callbacks:
            if "dirpath" in (state := checkpoint["callbacks"].get(callback.state_key, {})):
                callback.load_state_dict(state | {"dirpath": callback.dirpath})
        self._attributes.restore(rest["attributes"])
        for name, part in self._model.named_parameters():
            part.requires_grad = rest["learns"].get(name, part.requires_grad)
            part.grad = rest["gradients"].get(name)
        vars(trainer._logger_connector).update(rest["metrics"])
        trainer.should_stop = rest["should_stop"]
        trainer.accumulate_grad_batches = rest["accumulation"]
        # One rank that stepped aside alone would leave the others waiting.
        with stepping_aside(type(trainer).__module__):
            lightning_files.put_back(trainer, saved.folder, rest["files"], hooks)
        if saved.about["is_mid_epoch"]:
            loop.epoch_loop._results.update(rest["results"])
            trainer._logger_connector._first_loop_iter = False
            self._place.go_to(rest["place"], loop.epoch_loop.batch_progress.current.ready)
        loop._last_train_dl_reload_epoch = rest["loaded_at"]
        random_states.restore(rest["random"], self._place.loaders)

    def _read(self, folder: Path) -> Any:
        living, own = self._living(), folder / f"rank-{self._trainer.global_rank}.pickle"

        class Unpickler(pickle.Unpickler):
            def persistent_load(self, name: str) -> object:
                return living[name]

        with (own if own.exists() else folder / "rank-0.pickle").open("rb") as file:
            return Unpickler(file).load()

    def _living(self) -> dict[str, object]:
        """The epoch's logged results refer to these, and must go on doing so."""
        modules = {f"model.{name}": part for name, part in self._model.named_modules()}
        return modules | {"strategy": self._trainer.strategy}


def _is_watched(callback: object) -> bool:
    packages = ("lightning.pytorch.", "pytorch_lightning.")
    bases = (kind for kind in type(callback).__mro__ if kind.__module__.startswith(packages))
    return all(kind.__name__ in WATCHED_CALLBACKS for kind in bases)


def restore_progress(fit_loop: Any, checkpoint: dict[str, Any]) -> None:
    """The counters alone. Lightning's own restart repeats or leaves out parts of an epoch."""
    fit_loop.load_state_dict(checkpoint["loops"]["fit_loop"])
    epoch_loop = fit_loop.epoch_loop
    for loop in (fit_loop, epoch_loop, epoch_loop.val_loop):
        flags = ("_restarting", "_loaded_from_state_dict", "_resuming_from_checkpoint")
        vars(loop).update(dict.fromkeys(flags, False))
