"""A Keras training's place in its data, kept through the EpochIterator of its fit()."""

from __future__ import annotations

import inspect
import sys
import time
from collections.abc import Iterator
from typing import Any

from . import random_states
from .attributes import Attributes
from .hooks import Hooks
from .training import Training

# Loading may be most of an epoch's time. After this long, data that comes round again anyway is
# taken from where the passing over has got to.
REPLAY_SECONDS: float = 60


class Place:
    def __init__(self, iterator: Any, backend: str, hooks: Hooks) -> None:
        self._iterator, self._backend = iterator, backend
        self._adapter = adapter = iterator.data_adapter
        self.loaders = [getattr(adapter, "_dataloader", None)]
        # A PyDataset commonly shuffles a list of its own after each epoch.
        self._attributes = Attributes({"dataset": getattr(adapter, "py_dataset", None)})
        # Data is ordered partly as it is opened, and partly for its first batch.
        self._opening: dict[str, Any] = {}
        self._first_batch: dict[str, Any] | None = None
        self._openings = 0
        self._is_in_epoch = False
        hooks.wrap(iterator, "_get_iterator", self._open)

    def is_exact(self) -> bool:
        adapter, kind = self._adapter, type(self._adapter).__name__
        if kind == "ArrayDataAdapter":
            # Older releases shuffle with a generator inside TensorFlow.
            return (
                self._backend != "tensorflow" or hasattr(adapter, "_epoch") or not adapter._shuffle
            )
        if kind == "TorchDataLoaderAdapter" and self._backend != "tensorflow":
            loader = adapter._dataloader
            is_stream = isinstance(loader.dataset, sys.modules["torch"].utils.data.IterableDataset)
            return not (is_stream or loader.persistent_workers)
        return False

    def before_batch(self) -> None:
        if self._first_batch is None:
            self._first_batch = self._moment()

    def read(self, batches: int) -> dict[str, Any]:
        """`batches` is how many of this epoch's are done, and 0 between epochs."""
        iterator = self._iterator
        # With steps_per_epoch, the data goes on from one epoch into the next.
        is_carried = bool(iterator.steps_per_epoch) and iterator._current_iterator is not None
        return {
            "batches": batches,
            "taken": iterator._steps_seen if is_carried else batches,
            "opening": self._opening if is_carried or batches else None,
            "first_batch": self._first_batch,
            "openings": self._openings,
            "length": iterator._num_batches,
            "epoch": getattr(self._adapter, "_epoch", None),
            "attributes": {k: v for k, v in self._attributes.changed().items() if _is_order(v)},
        }

    def go_to(self, saved: dict[str, Any], epoch: Iterator[Any], can_repeat: bool) -> Any:
        """Takes the items of `epoch` that are done, and returns the last, or else the first."""
        iterator, now = self._iterator, random_states.read(self.loaders)
        iterator._num_batches = iterator._num_batches or saved["length"]
        if self._backend == "tensorflow":
            # A tf.data.Dataset shuffles by how often it has been opened.
            for _ in range(saved["openings"] - bool(saved["opening"])):
                iter(iterator._get_iterator())
        self._openings = saved["openings"] - bool(saved["opening"])
        self._attributes.restore(saved["attributes"])
        self._return_to(saved["opening"] or {"random": now, "epoch": saved["epoch"]})
        item = next(epoch)
        if not saved["opening"]:
            return item
        self._attributes.restore(saved["attributes"])
        if saved["taken"]:
            self._first_batch = saved["first_batch"]
            self._return_to(saved["first_batch"])
            self._pass_over(item[-1], saved["taken"], can_repeat and bool(iterator.num_batches))
        self._return_to({"random": now, "epoch": saved["epoch"]})
        iterator._steps_seen += saved["taken"] - saved["batches"]
        while item[0] + iterator.steps_per_execution < saved["batches"]:
            item = next(epoch)
        return item

    def _open(self, real: Any) -> Any:
        self._opening, self._first_batch = self._moment(), None
        self._openings += 1
        return real()

    def _moment(self) -> dict[str, Any]:
        epoch = getattr(self._adapter, "_epoch", None)
        return {"random": random_states.read(self.loaders), "epoch": epoch}

    def _return_to(self, moment: dict[str, Any]) -> None:
        random_states.restore(moment["random"], self.loaders)
        if moment["epoch"] is not None:
            self._adapter._epoch = moment["epoch"]

    def _pass_over(self, source: Iterator[Any], batches: int, may_give_up: bool) -> None:
        deadline = time.monotonic() + REPLAY_SECONDS
        accepted = inspect.signature(self._adapter.get_jax_iterator).parameters
        is_stacked = self._backend == "jax" and "super_batch" in accepted
        for done in range(0, batches, self._iterator.steps_per_execution if is_stacked else 1):
            if may_give_up and time.monotonic() >= deadline:
                print(f"[tasuki] The data is slow to load: going on at batch {done}, not {batches}")
                if Training.current:
                    Training.current.found_inexact()
                return
            if next(source, None) is None:
                return


def _is_order(value: Any) -> bool:
    """Never the data itself: labels would be put back in an order that their images are not in."""
    numpy = sys.modules["numpy"]
    is_row = isinstance(value, list) or getattr(value, "ndim", 0) == 1
    if not is_row or not len(value) or not isinstance(value[0], (int, numpy.integer)):
        return isinstance(value, int)
    return set(value) == set(range(len(value)))
