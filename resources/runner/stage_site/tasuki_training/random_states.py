"""The states of the global random generators, and of those that torch's data loaders have."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterable
from typing import Any


def read(loaders: Iterable[object] = ()) -> dict[str, Any]:
    states: dict[str, Any] = {"python": random.getstate()}
    if numpy := sys.modules.get("numpy"):
        states["numpy"] = numpy.random.get_state()
    if torch := sys.modules.get("torch"):
        states["torch"] = [generator.get_state() for generator in _generators(torch, loaders)]
        if torch.cuda.is_initialized():
            states["cuda"] = torch.cuda.get_rng_state()
    return states


def restore(states: dict[str, Any], loaders: Iterable[object] = ()) -> None:
    random.setstate(states["python"])
    if "numpy" in states and (numpy := sys.modules.get("numpy")):
        numpy.random.set_state(states["numpy"])
    if "torch" in states and (torch := sys.modules.get("torch")):
        for generator, state in zip(_generators(torch, loaders), states["torch"]):
            generator.set_state(state)
        if "cuda" in states and torch.cuda.is_available():
            torch.cuda.set_rng_state(states["cuda"])


def _generators(torch: Any, loaders: Iterable[object]) -> list[Any]:
    found = [torch.default_generator]
    for loader in loaders:
        samplers = (getattr(part, "sampler", None) for part in (loader, _batcher(loader)))
        found += [getattr(part, "generator", None) for part in (loader, *samplers)]
    return [generator for generator in found if isinstance(generator, torch.Generator)]


def _batcher(loader: object) -> object:
    return getattr(loader, "batch_sampler", None)
