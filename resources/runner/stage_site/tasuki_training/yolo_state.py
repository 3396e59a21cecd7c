"""What an Ultralytics training has reached as an epoch ends.

Its own last.pt has only the averaged weights, at half precision, so a resume from that goes on
with another model. This has everything as it was.
"""

from __future__ import annotations

import sys
import time
from typing import Any

FILE = "state.pt"
# What its callbacks, and its end, read from the trainer.
FIELDS = (
    "epoch",
    "epoch_time",
    "best_fitness",
    "fitness",
    "metrics",
    "lr",
    "tloss",
    "loss_names",
    "stop",
)


def check_fit(trainer: Any) -> None:
    """Raises unless a trainer that is set up has all that is saved and restored here."""
    for name in ("final_eval", "plot_metrics", "_setup_scheduler", "_close_dataloader_mosaic"):
        getattr(trainer, name)
    _ = trainer.start_epoch, trainer.train_time_start, trainer.train_loader.reset
    _ = trainer.ema.updates, vars(trainer.stopper), trainer.scheduler.last_epoch
    _ = [part.state_dict for part in _parts(trainer).values()]


def write(trainer: Any, file: Any) -> None:
    state = {
        "parts": {name: part.state_dict() for name, part in _parts(trainer).items()},
        "fields": {name: getattr(trainer, name) for name in FIELDS if hasattr(trainer, name)},
        "averaged": trainer.ema.updates,
        "stopper": vars(trainer.stopper),
        "epochs": trainer.epochs,
        "seconds": time.time() - trainer.train_time_start,
    }
    sys.modules["torch"].save(state, file)


def load(trainer: Any, file: Any) -> None:
    torch = sys.modules["torch"]
    state = torch.load(file, map_location="cpu", weights_only=False)
    parts = _parts(trainer)
    # These belong to the device, which may be another one now.
    kernels = [group.get("fused") for group in trainer.optimizer.param_groups]
    for group, fused in zip(state["parts"]["optimizer"]["param_groups"], kernels):
        group["fused"] = fused
    for name, saved in state["parts"].items():
        if saved:
            parts[name].load_state_dict(saved)
    vars(trainer).update(state["fields"])
    vars(trainer.stopper).update(state["stopper"])
    trainer.ema.updates = state["averaged"]
    trainer.train_time_start -= state["seconds"]
    if getattr(trainer.args, "time", None):
        trainer.epochs = trainer.args.epochs = state["epochs"]
        trainer._setup_scheduler()
    elif trainer.epochs != state["epochs"]:
        # It has been edited, and told to resume all the same.
        trainer.stop = trainer.epoch + 1 >= trainer.epochs
    trainer.start_epoch = trainer.epoch + 1
    trainer.scheduler.last_epoch = trainer.epoch
    if not trainer.stop:
        _catch_up(trainer, parts["model"])


def _parts(trainer: Any) -> dict[str, Any]:
    model = getattr(trainer.model, "_orig_mod", trainer.model)
    return {
        "model": model,
        "average": trainer.ema.ema,
        "optimizer": trainer.optimizer,
        "scaler": trainer.scaler,
    }


def _catch_up(trainer: Any, model: Any) -> None:
    """What changes from epoch to epoch, outside any state_dict."""
    if hasattr(model, "init_criterion"):
        model.criterion = model.init_criterion()
        for _ in range(trainer.start_epoch if hasattr(model.criterion, "update") else 0):
            model.criterion.update()
    if (
        trainer.args.close_mosaic
        and trainer.start_epoch > trainer.epochs - trainer.args.close_mosaic
    ):
        trainer._close_dataloader_mosaic()
    # Or every resumed epoch would have the first one's order.
    if generator := trainer.train_loader.generator:
        generator.manual_seed((generator.initial_seed() + trainer.start_epoch) % 2**63)
    trainer.train_loader.reset()
