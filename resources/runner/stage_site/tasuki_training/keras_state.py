"""A save of a Keras training: every variable, and what the callbacks know and have written."""

from __future__ import annotations

import functools
import importlib
import math
import os
import pickle
import sys
import zlib
from pathlib import Path
from typing import Any

from . import script_files
from .attributes import Attributes, numbered
from .hooks import Hooks

keras: Any = importlib.import_module("keras")
# A frozen part with more numbers than this has been loaded from somewhere, as under LoRA.
MOST_FROZEN = 200_000_000


class OtherModel(BaseException):
    """Not an Exception, so that no adapter steps aside for it."""


def read(folder: Path) -> dict[str, Any]:
    saved: dict[str, Any] = pickle.loads((folder / "state.pickle").read_bytes())
    return saved | {"folder": folder}


class State:
    def __init__(self, model: Any, callbacks: list[Any], hooks: Hooks) -> None:
        self.script_has_saved = False
        self._model, self._callbacks, self._hooks = model, callbacks, hooks
        self._attributes = Attributes({})
        self._frozen = _frozen_rows(model)
        self._checkpointers = numbered(self._of_kind("ModelCheckpoint"))
        # For each ModelCheckpoint, the last file that it wrote and the last that it considered.
        self._written: dict[str, str] = {}
        self._named: dict[str, str] = {}
        for name, callback in self._checkpointers.items():
            hooks.wrap(callback, "_get_file_path", functools.partial(self._name_file, name))
        for callback in self._of_kind("BackupAndRestore"):
            hooks.after(callback, "_save_model", lambda: setattr(self, "script_has_saved", True))

    def watch_callbacks(self) -> None:
        """After on_train_begin, in which they reset themselves."""
        displays = self._of_kind("ProgbarLogger", "TensorBoard")
        watched = numbered([callback for callback in self._callbacks if callback not in displays])
        self._attributes = Attributes(watched, ignored=("monitor_op", "writer"))

    def write(self, folder: Path, about: dict[str, Any], is_final: bool) -> None:
        model = self._model
        # While jax trains, the variables are empty.
        getattr(model, "state_sync", getattr(model, "jax_state_sync", tuple))()
        groups, places = self._variables(), {id(v): at for at, v in enumerate(model.variables)}
        frozen = dict(self._frozen.items() & _frozen_rows(model).items())
        with (folder / "variables.pickle").open("wb") as file:
            for variable in (variable for group in groups.values() for variable in group):
                is_kept = places.get(id(variable)) not in frozen
                value = keras.ops.convert_to_numpy(variable.value) if is_kept else None
                pickle.dump(value, file, protocol=5)
        self._see_files()
        for name, path in self._written.items():
            if is_final or vars(self._checkpointers[name])["save_best_only"]:
                script_files.keep(path, folder, name)
        for name, logger in self._tables().items():
            script_files.keep(logger.filename, folder, name)
        state = {
            "shapes": _shapes(groups),
            "frozen": frozen,
            "optimizes": {
                name: [places.get(id(v)) for v in getattr(optimizer, "_trainable_variables", [])]
                for name, optimizer in self._optimizers().items()
                if optimizer.built
            },
            "attributes": self._attributes.changed(),
            "written": {name: _from_root(path) for name, path in self._written.items()},
        }
        (folder / "state.pickle").write_bytes(pickle.dumps(about | state))

    def before_begin(self, saved: dict[str, Any], iterator: Any) -> None:
        """Raises before it has changed a variable."""
        self._build(saved, iterator)
        shapes = _shapes(self._variables(saved))
        variables = self._model.variables
        rows = (_first_row(variables[at]) == row for at, row in saved["frozen"].items())
        if shapes["model"] != saved["shapes"]["model"] or not all(rows):
            raise OtherModel(f"The model has other weights than the one in {saved['folder']}")
        for group, wanted in saved["shapes"].items():
            if shapes.get(group) != wanted:
                raise ValueError(f"{group} has other variables than were saved")
        for name, logger in self._tables().items():
            if script_files.put_back(saved["folder"], name, logger.filename):
                self._hooks.put(logger, "append_header", logger.append_header)
                self._hooks.put(logger, "append", True)
        # Its own backup is by epochs, and a drop may have torn it.
        for callback in self._of_kind("BackupAndRestore"):
            self._hooks.wrap(callback, "on_train_begin", lambda *_: None)
        for name in saved["written"].keys() & self._checkpointers.keys():
            self._written[name] = _from_root(saved["written"][name], back=True)
            script_files.put_back(saved["folder"], name, self._written[name])

    def restore(self, saved: dict[str, Any]) -> None:
        groups = self._variables(saved)
        with (saved["folder"] / "variables.pickle").open("rb") as file:
            for variable in (variable for name in saved["shapes"] for variable in groups[name]):
                if (value := pickle.load(file)) is not None:
                    variable.assign(value)
        for callback in self._callbacks:
            # Left to the end of the next epoch, this would reset or negate what is restored.
            if getattr(callback, "monitor_op", True) is None and saved["has_ended_epoch"]:
                getattr(callback, "_set_monitor_op", tuple)()
        self._attributes.restore(saved["attributes"])

    def _build(self, saved: dict[str, Any], iterator: Any) -> None:
        """TensorFlow makes the variables of optimizers and metrics only in the first step."""
        model = self._model
        is_whole = _shapes(self._variables(saved)) == saved["shapes"]
        if keras.backend.backend() == "tensorflow" and not is_whole:
            dataset = iterator._distributed_dataset
            if model.run_eagerly:
                model.train_function(iter(dataset))
            else:
                step = sys.modules["tensorflow"].function(model.train_step)
                step.get_concrete_function(dataset.element_spec)
        variables = model.variables
        for name, optimizer in self._optimizers().items():
            if not optimizer.built and name in saved["optimizes"]:
                optimizer.build([variables[at] for at in saved["optimizes"][name]])

    def _variables(self, saved: dict[str, Any] | None = None) -> dict[str, list[Any]]:
        groups = {"model": self._model.variables, "metrics": self._model.metrics_variables}
        groups |= {name: optimizer.variables for name, optimizer in self._optimizers().items()}
        seeds: Any = sys.modules["keras.src.random.seed_generator"]
        # Making it draws from Python's generator.
        is_made = seeds.global_state.get_global_attribute("global_seed_generator") is not None
        if "global seed" in saved["shapes"] if saved else is_made:
            groups["global seed"] = [seeds.global_seed_generator().state]
        return groups

    def _optimizers(self) -> dict[str, Any]:
        """A model with its own train_step may have several."""
        parts = vars(self._model).items()
        return {name: part for name, part in parts if isinstance(part, keras.Optimizer)}

    def _name_file(self, name: str, real: Any, *arguments: Any, **named: Any) -> Any:
        self._see_files()
        self._named[name] = path = real(*arguments, **named)
        self.script_has_saved = True
        return path

    def _see_files(self) -> None:
        self._written |= {name: path for name, path in self._named.items() if os.path.isfile(path)}

    def _tables(self) -> dict[str, Any]:
        return numbered(self._of_kind("CSVLogger"))

    def _of_kind(self, *names: str) -> list[Any]:
        kinds = tuple(getattr(keras.callbacks, name) for name in names)
        return [callback for callback in self._callbacks if isinstance(callback, kinds)]


def _frozen_rows(model: Any) -> dict[int, int]:
    """Something to know them by, for the frozen matrices of a model that has too many to save."""
    parts = enumerate(model.variables)
    frozen = {at: part for at, part in parts if not part.trainable and len(part.shape) > 1}
    is_large = sum(math.prod(part.shape) for part in frozen.values()) > MOST_FROZEN
    return {at: _first_row(part) for at, part in frozen.items()} if is_large else {}


def _first_row(variable: Any) -> int:
    return zlib.crc32(keras.ops.convert_to_numpy(variable.value[:1]).tobytes())


def _shapes(groups: dict[str, list[Any]]) -> dict[str, list[tuple[int, ...]]]:
    return {name: [tuple(variable.shape) for variable in group] for name, group in groups.items()}


def _from_root(path: str, back: bool = False) -> str:
    """Another operator has the same root under another path."""
    root, mark = os.environ["TASUKI_ROOT"] + os.sep, "\0"
    return path.replace(mark, root) if back else path.replace(root, mark)
