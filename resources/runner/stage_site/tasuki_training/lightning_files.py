"""The files of a Lightning script's ModelCheckpoints and CSVLoggers, across a resume."""

from __future__ import annotations

import functools
import os
from pathlib import Path
from typing import Any

from . import script_files
from .hooks import Hooks
from .training import is_in_store

PATHS = ("best_model_path", "kth_best_model_path", "last_model_path", "_last_checkpoint_saved")


def logger_versions(trainer: Any) -> list[object]:
    return [logger._version for logger in _loggers(trainer, "CSVLogger", "TensorBoardLogger")]


def keep_logger_versions(trainer: Any, versions: list[object]) -> None:
    """Or each attempt would have a folder version_N of its own."""
    for logger, version in zip(_loggers(trainer, "CSVLogger", "TensorBoardLogger"), versions):
        if logger._version is None:
            logger._version = version


def keep(trainer: Any, save: Path, is_final: bool) -> dict[str, Any]:
    tables, folders = [], []
    for number, logger in enumerate(_loggers(trainer, "CSVLogger")):
        writer = logger.experiment
        script_files.keep(writer.metrics_file_path, save, f"metrics-{number}.csv")
        tables.append({name: vars(writer).get(name) for name in ("metrics", "metrics_keys")})
    for number, callback in enumerate(_checkpointers(trainer)):
        folder = str(callback.dirpath)
        files = _worth_keeping(callback, is_final) if trainer.is_global_zero else []
        for file in files:
            script_files.keep(file, save, f"{number}-{os.path.basename(file)}")
        folders.append({"path": folder, "kept": files, "present": _files_in(folder)})
    return {"tables": tables, "folders": folders}


def put_back(trainer: Any, save: Path, saved: dict[str, Any], hooks: Hooks) -> None:
    for number, (logger, table) in enumerate(zip(_loggers(trainer, "CSVLogger"), saved["tables"])):
        writer = logger.experiment
        script_files.put_back(save, f"metrics-{number}.csv", writer.metrics_file_path)
        vars(writer).update(table)
    for number, (callback, folder) in enumerate(zip(_checkpointers(trainer), saved["folders"])):
        moved = functools.partial(_moved, folder["path"], str(callback.dirpath))
        for file in folder["kept"]:
            script_files.put_back(save, f"{number}-{os.path.basename(file)}", moved(file))
        for name in vars(callback).keys() & PATHS:
            setattr(callback, name, moved(getattr(callback, name)))
        callback.best_k_models = {moved(k): v for k, v in callback.best_k_models.items()}
        later = _files_in(str(callback.dirpath)) - set(map(moved, folder["present"]))
        hooks.wrap(callback, "file_exists", functools.partial(_exists, later))


def _exists(later: set[str], real: Any, file: str, trainer: Any) -> bool:
    """What the lost steps wrote is written again under its name, not beside it as -v1."""
    exists = real(file, trainer) and file not in later
    later.discard(file)
    return bool(exists)


def _worth_keeping(callback: Any, is_final: bool) -> list[str]:
    is_rewritten = callback.monitor is None and callback.every_n_epochs == 1 and not is_final
    files = [] if is_rewritten else [callback.best_model_path]
    if not is_in_store(callback.dirpath):
        files += [*callback.best_k_models] if callback.save_top_k > 0 else []
        files += [callback.last_model_path] if is_final else []
    return sorted(set(filter(None, files)))


def _moved(before: str, now: str, file: str) -> str:
    return now + file[len(before) :] if file.startswith(before + os.sep) else file


def _files_in(folder: str) -> set[str]:
    return {os.path.join(top, name) for top, _, names in os.walk(folder) for name in names}


def _checkpointers(trainer: Any) -> list[Any]:
    found = (one for one in trainer.checkpoint_callbacks if hasattr(one, "best_k_models"))
    return [callback for callback in found if "://" not in str(callback.dirpath)]


def _loggers(trainer: Any, *kinds: str) -> list[Any]:
    found = trainer.loggers if trainer.is_global_zero else []
    local = (logger for logger in found if "://" not in str(logger.save_dir))
    return [one for one in local if any(kind.__name__ in kinds for kind in type(one).__mro__)]
