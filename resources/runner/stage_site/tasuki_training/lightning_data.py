"""A Lightning training's place in its data. Lightning itself would start the loader anew."""

from __future__ import annotations

import itertools
import sys
import time
from typing import Any

from . import random_states
from .hooks import Hooks
from .training import Training

# After this long, batches are passed over without being loaded.
REPLAY_SECONDS: float = 60


class Place:
    def __init__(self, fit_loop: Any, hooks: Hooks) -> None:
        self._loop = fit_loop
        self._data: Any = sys.modules["torch.utils.data"]
        # A loader draws its order partly as it is opened, and partly for its first batch.
        self._at_opening: Any = None
        self._at_first_batch: Any = None
        package = type(fit_loop).__module__.partition(".loops")[0]
        combined = sys.modules[f"{package}.utilities.combined_loader"].CombinedLoader
        hooks.wrap(combined, "__iter__", self._open)

    @property
    def loaders(self) -> list[Any]:
        combined = self._loop._combined_loader
        return list(combined.flattened) if combined is not None else []

    def is_exact(self) -> bool:
        """Of loaders that differ in length, the shorter is opened again in the middle."""
        is_plain = all(self._is_indexed(one) and not one.persistent_workers for one in self.loaders)
        return is_plain and len(set(map(len, self.loaders))) <= 1

    def before_batch(self) -> None:
        if not self._loop.epoch_loop.batch_progress.current.ready:
            self._at_first_batch = random_states.read(self.loaders)

    def read(self) -> dict[str, Any]:
        return {
            "opening": self._at_opening,
            "first_batch": self._at_first_batch,
            "own": [loader.state_dict() for loader in self.loaders if _is_stateful(loader)],
        }

    def go_to(self, saved: dict[str, Any], batches: int) -> None:
        fetcher, loaders = self._loop._data_fetcher, self.loaders
        if all(map(_is_stateful, loaders)) and fetcher.length is not None:
            for loader, state in zip(loaders, saved["own"]):
                loader.load_state_dict(state)
            iter(fetcher)
        else:
            if not self._loop.trainer.current_epoch:
                # Ends persistent workers, whose start draws a number.
                self._loop._combined_loader.reset()
            random_states.restore(saved["opening"], loaders)
            iter(fetcher)
            random_states.restore(saved["first_batch"], loaders)
            self._pass_over(batches)
        self._at_first_batch = saved["first_batch"]
        if fetcher.length is not None:
            fetcher.fetched, fetcher.done = batches, batches >= fetcher.length

    def _open(self, real: Any, combined: Any) -> Any:
        if combined is self._loop._combined_loader:
            self._at_opening = random_states.read(self.loaders)
        return real(combined)

    def _pass_over(self, batches: int) -> None:
        """Loading them leaves the workers' generators, and so the augmentation, as they were."""
        fetcher, deadline = self._loop._data_fetcher, time.monotonic() + REPLAY_SECONDS
        can_hurry = len(self.loaders) == 1 and self._is_indexed(self.loaders[0])
        # That of a `training_step(dataloader_iter)` gives an iterator, not a batch.
        source = getattr(fetcher, "iterator_wrapper", fetcher)
        while batches > 0 and next(source, None) is not None:
            batches -= 1
            if can_hurry and time.monotonic() >= deadline:
                can_hurry = False
                if Training.current:
                    Training.current.found_inexact()
                iterator = fetcher.iterator._iterator.iterators[0]
                ordered = getattr(iterator, "_send_idx", 0) - getattr(iterator, "_rcvd_idx", 0)
                unread = itertools.islice(iterator._sampler_iter, max(0, batches - ordered))
                batches -= sum(1 for _ in unread)

    def _is_indexed(self, loader: Any) -> bool:
        is_torchs = type(loader).__iter__ is self._data.DataLoader.__iter__
        return is_torchs and not isinstance(loader.dataset, self._data.IterableDataset)


def _is_stateful(loader: object) -> bool:
    return hasattr(loader, "state_dict") and hasattr(loader, "load_state_dict")
