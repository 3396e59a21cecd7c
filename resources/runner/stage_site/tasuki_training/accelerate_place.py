"""A script's place in its epoch. Left alone, most scripts would begin the epoch again."""

from __future__ import annotations

import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

END = object()


class Place:
    """Keeps the random states from which the same order and the same batches come again.

    A prepared loader is one batch ahead, so the next batch was made a step ago.
    """

    def __init__(self, loader: Any, iterate: Callable[[Any], Iterator[Any]], rank: int) -> None:
        self._loader, self._iterate = loader, iterate
        self._file = f".tasuki-place-{rank}.pt"
        self._torch: Any = sys.modules["torch"]
        self._states: dict[str, Any] = {}
        self._batches: Iterator[Any] = iter(())

    def can_repeat(self) -> bool:
        """Workers, streams and a script's own samplers have random states that are out of reach."""
        loader = self._loader
        sampler = getattr(loader.batch_sampler, "batch_sampler", loader.batch_sampler)
        makers = (type(part).__module__ for part in (sampler, getattr(sampler, "sampler", None)))
        is_known = all(maker.startswith(("torch.", "accelerate.")) for maker in makers)
        is_stream = isinstance(loader.dataset, self._torch.utils.data.IterableDataset)
        return is_known and not is_stream and not loader.num_workers

    def begin_epoch(self) -> None:
        self._states = {
            "epoch": self._random(),
            "iteration": self._loader.iteration,
            "generators": [generator.get_state() for generator in self._generators()],
        }
        self._batches = self._iterate(self._loader)

    def fetch(self) -> Any:
        self._states["ahead"] = self._random()
        return next(self._batches, END)

    def write(self, save: Path) -> None:
        cuda = self._torch.cuda
        now = {"now": self._random(), "cuda": cuda.is_initialized() and cuda.get_rng_state()}
        self._torch.save(self._states | now, save / self._file)

    def resume_epoch(self, skipped: int, save: Path | None) -> None:
        """With no save of ours, the batches are those of a new order."""
        loader, saved = self._loader, self._read(save)
        if saved:
            self._set_random(saved["epoch"])
            loader.iteration = saved["iteration"]
            for generator, state in zip(self._generators(), saved["generators"]):
                generator.set_state(state)
        self.begin_epoch()
        # All but two are skipped without being loaded.
        unloaded = max(skipped - 2, 0)
        if unloaded:
            self._batches = self._rest(unloaded)
        for index in range(unloaded, skipped):
            if saved and index == skipped - 1:
                self._set_random(saved.get("ahead", saved["epoch"]))
            self.fetch()
        if saved:
            self._set_random(saved["now"])
            if saved["cuda"] is not False and self._torch.cuda.is_available():
                self._torch.cuda.set_rng_state(saved["cuda"])

    def _rest(self, skipped: int) -> Iterator[Any]:
        yield from sys.modules["accelerate.data_loader"].skip_first_batches(self._loader, skipped)
        self._loader.iteration += 1

    def _read(self, save: Path | None) -> Any:
        file = save and save / self._file
        return self._torch.load(file, weights_only=False) if file and file.exists() else None

    def _generators(self) -> list[Any]:
        loader = self._loader
        found = (loader.generator, getattr(loader, "synchronized_generator", None))
        return [generator for generator in found if generator]

    def _random(self) -> tuple[Any, ...]:
        numpy = sys.modules["numpy"]
        return random.getstate(), numpy.random.get_state(), self._torch.get_rng_state()

    def _set_random(self, states: tuple[Any, ...]) -> None:
        random.setstate(states[0])
        sys.modules["numpy"].random.set_state(states[1])
        self._torch.set_rng_state(states[2])
