"""Finds a training as it starts, saves it by the clock, and resumes it: docs/training.md."""

from __future__ import annotations

import importlib
from types import ModuleType

# Once the module on the left has been imported, `attach(module)` of the adapter is called.
ADAPTERS = {
    **dict.fromkeys(("random", "numpy.random", "torch.random"), "seeds"),
    "torch.optim.optimizer": "bare_optimizer",
    "transformers.trainer": "hf_trainer",
    "lightning.pytorch.trainer.trainer": "lightning_trainer",
    "pytorch_lightning.trainer.trainer": "lightning_trainer",
    "keras.src.models.model": "keras_fit",
    "keras.src.engine.training": "keras_2",
    "keras.engine.training": "keras_2",
    "tf_keras.src.engine.training": "keras_2",
    "ultralytics.engine.trainer": "yolo_trainer",
    "accelerate.accelerator": "accelerate_script",
}


def attach(module: ModuleType) -> None:
    from .training import stepping_aside

    with stepping_aside(module.__name__):
        importlib.import_module(f"{__name__}.{ADAPTERS[module.__name__]}").attach(module)
