"""Finds a training as it starts, saves it by the clock, and resumes it: docs/training.md."""

from __future__ import annotations

import importlib
from types import ModuleType

# Once the module on the left has been imported, `attach(module)` of the adapter is called.
ADAPTERS = {
    "torch.optim.optimizer": "bare_optimizer",
    "transformers.trainer": "hf_trainer",
}


def attach(module: ModuleType) -> None:
    from .training import stepping_aside

    with stepping_aside(module.__name__):
        importlib.import_module(f"{__name__}.{ADAPTERS[module.__name__]}").attach(module)
