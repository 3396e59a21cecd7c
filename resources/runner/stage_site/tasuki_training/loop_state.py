"""What a plain loop saves: the objects that it was given, and the random generators."""

from __future__ import annotations

import copy
import importlib
import random
import sys
from pathlib import Path
from typing import Any, NamedTuple

from . import random_states

torch: Any = importlib.import_module("torch")


class Generators(NamedTuple):
    """The global ones, those of a loader, and those of the script."""

    loader: object
    own: list[Any]

    def read(self) -> dict[str, Any]:
        return random_states.read([self.loader]) | {"own": list(map(_state_of, self.own))}

    def restore(self, states: dict[str, Any]) -> None:
        random_states.restore(states, [self.loader])
        for generator, state in zip(self.own, states["own"]):
            if hasattr(type(generator), "bit_generator"):
                generator.bit_generator.state = state
            else:
                (getattr(generator, "set_state", None) or generator.setstate)(state)


class State:
    def __init__(self, given: tuple[Any, ...]) -> None:
        self.generators = [part for part in given if _is_generator(part)]
        self.optimizers = [part for part in given if isinstance(part, torch.optim.Optimizer)]
        self._tensors = [part for part in given if isinstance(part, torch.Tensor)]
        self._objects = [part for part in given if hasattr(part, "load_state_dict")]
        self._modules = [part for part in given if isinstance(part, torch.nn.Module)]
        self._plain = [part for part in given if _is_plain(part)]
        known = [None, *self.generators, *self._tensors, *self._objects, *self._plain]
        for part in given:
            if not any(part is other for other in known):
                raise TypeError(
                    f"tasuki.Loop cannot restore this {type(part).__name__}. Give it each model, "
                    "optimizer and scheduler by itself, and numbers inside a dict or a list."
                )

    def signature(self) -> str:
        return " ".join(type(part).__name__ for part in (*self._objects, *self._tensors))

    def write(self, folder: Path, rank: int, place: object) -> None:
        """Under DDP the objects are the same on every rank, and the rest is not."""
        modes = [[part.training for part in module.modules()] for module in self._modules]
        own = {"place": place, "plain": self._plain, "modes": modes}
        torch.save(own, folder / f"rank-{rank}.pt")
        objects = [part.state_dict() for part in self._objects]
        if rank == 0:
            torch.save({"objects": objects, "tensors": self._tensors}, folder / "state.pt")

    @staticmethod
    def read(folder: Path, rank: int) -> dict[str, Any]:
        own = folder / f"rank-{rank}.pt"
        return {
            **torch.load(own if own.exists() else folder / "rank-0.pt", weights_only=False),
            **torch.load(folder / "state.pt", map_location="cpu", weights_only=False),
        }

    def restore(self, saved: dict[str, Any]) -> None:
        for part, state in zip(self._objects, saved["objects"]):
            part.load_state_dict(state)
        for tensor, value in zip(self._tensors, saved["tensors"]):
            tensor.detach().copy_(value.detach())
        for module, modes in zip(self._modules, saved["modes"]):
            for part, is_training in zip(module.modules(), modes):
                part.training = is_training
        for part, content in zip(self._plain, copy.deepcopy(saved["plain"])):
            part.clear()
            part.update(content) if isinstance(part, dict) else part.extend(content)


def _is_generator(part: object) -> bool:
    numpys: Any = sys.modules.get("numpy.random")
    kinds = (numpys.Generator, numpys.RandomState) if numpys else ()
    return isinstance(part, (random.Random, torch.Generator, *kinds))


def _state_of(generator: Any) -> Any:
    if hasattr(type(generator), "bit_generator"):
        return generator.bit_generator.state
    return (getattr(generator, "get_state", None) or generator.getstate)()


def _is_plain(part: object) -> bool:
    """Its items are replaced by copies, which would cut a model in it off from its optimizer."""
    return isinstance(part, (dict, list)) and not any(
        hasattr(item, "load_state_dict") or isinstance(item, torch.nn.Parameter)
        for item in (part.values() if isinstance(part, dict) else part)
    )
