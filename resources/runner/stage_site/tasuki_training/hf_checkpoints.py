"""A Trainer's checkpoint-N folders: the script's own, and those in our saves."""

from __future__ import annotations

import json
import os
import re
import shutil
import sys
from pathlib import Path
from typing import Any

from . import channel

NAME = re.compile(r"checkpoint-(\d+)")


def inside(save: Path) -> Path:
    """A save is one of the script's checkpoints, or a folder of ours that holds one."""
    return save if NAME.fullmatch(save.name) else next(save.glob("checkpoint-*"))


def step_of(checkpoint: str | Path) -> int:
    """0 for a folder of weights alone."""
    state = Path(checkpoint, "trainer_state.json")
    return int(json.loads(state.read_bytes())["global_step"]) if state.is_file() else 0


def is_left_to_runner(folder: str | Path, asked: Any = None) -> bool:
    """The runner keeps a stage's `checkpoints` itself, and chooses one unless the script does."""
    watched = os.environ.get("TASUKI_CHECKPOINTS")
    is_watched = watched is not None and os.path.realpath(folder) == os.path.realpath(watched)
    return is_watched and asked in (None, False, True, os.environ.get("TASUKI_RESUME_FROM"))


def of_runner() -> str | None:
    """Other names count for the runner too, and a Trainer cannot read those."""
    chosen = os.environ.get("TASUKI_RESUME_FROM", "")
    return chosen if NAME.fullmatch(Path(chosen).name) else None


def of_script(folder: Path, asked: Any) -> str | None:
    """What the script asks to resume from, but never one that a drop has torn."""
    if asked not in (None, False, True):
        named = Path(asked).absolute()
        if named.parent != folder or not named.is_dir() or _is_whole(named):
            return str(asked)
    brief = channel.brief()
    since = 0 if asked else brief["adopts_since"]
    if since is None:
        return None
    found = (path for path in folder.glob("checkpoint-*") if NAME.fullmatch(path.name))
    for path in sorted(found, key=lambda path: -int(path.name.partition("-")[2])):
        if _is_whole(path):
            written = (path / "trainer_state.json").stat().st_mtime
            if asked or since <= written < brief["began"]:
                return str(path)
    return None


def keep_best(best: Path, save: Path) -> None:
    """Even from the store: an early cell may empty the script's folder at every run."""
    if best.is_dir():
        shutil.copytree(best, save / "best", ignore=shutil.ignore_patterns("optimizer.*"))


def restore_best(save: Path) -> None:
    if (save / "best").is_dir():
        state = json.loads((inside(save) / "trainer_state.json").read_bytes())
        for kept in filter(Path.is_file, (save / "best").rglob("*")):
            place = Path(state["best_model_checkpoint"], kept.relative_to(save / "best"))
            if not place.is_file() or place.stat().st_size != kept.stat().st_size:
                place.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(kept, place)


def _is_whole(checkpoint: Path) -> bool:
    sys.path.insert(0, bundle := channel.brief()["bundle"])
    try:
        from tasuki_runner.state import integrity
    finally:
        sys.path.remove(bundle)
    files = [path for path in checkpoint.rglob("*") if path.is_file()]
    names = [str(path.relative_to(checkpoint)) for path in files]
    is_marked = "checkpoint-is-incomplete.txt" in names
    # With save_only_model the rest is absent on purpose, and the Trainer is content.
    lacks = integrity.missing_trainer_part(names) in ("trainer_state.json", "model.safetensors")
    return not is_marked and not lacks and all(map(integrity.is_whole, files))
