"""An Ultralytics run's folder. Each start would number a new one; later cells name the first."""

from __future__ import annotations

import itertools
import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from . import channel, identity
from .training import Training, is_in_store

# Says which stage and training the folder is of. It is made before the first save.
MARK = ".tasuki-run"
# There until the first save, while the folder has no more than a drop may cost.
UNSAVED = ".tasuki-unsaved"


def choose(new: Path, first: Path, training: Training, model: str) -> Path:
    """`new` is the folder that Ultralytics would make now, and `first` is that with no number."""
    stage = identity.digest(Path(os.environ["TASUKI_ROOT"]).name, os.environ["TASUKI_STAGE"])
    owners = _owners(first, stage) if new != first else {}
    kept = {saved["key"] for saved in channel.brief()["trainings"]}
    own = [folder for folder, key in owners.items() if key == training.key]
    outdated = [folder for folder, key in owners.items() if key not in kept]
    usable = (
        folder
        for folder in own + outdated
        if (training.resume_from or not Path(model).resolve().is_relative_to(folder))
        and _claim(folder)
    )
    folder = next(usable, new)
    if folder == new:
        _claim(folder)
    elif (folder / UNSAVED).exists():
        (folder / "results.csv").unlink(missing_ok=True)
    elif not (folder in own and training.resume_from) and any(folder.glob("weights/*")):
        _set_aside(folder)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARK).write_text(f"{stage} {training.key}")
    return folder


def keep(folder: Path, save: Path) -> None:
    """Only what this run has written. With exist_ok, the folder may also hold a dataset."""
    (folder / UNSAVED).unlink(missing_ok=True)
    began = (folder / "args.yaml").stat().st_mtime
    files = {path for path in folder.iterdir() if path.is_file() and path.stat().st_mtime >= began}
    files |= {*folder.glob("results.csv"), *folder.glob("weights/*.pt")}
    files -= {folder / MARK, folder / "args.yaml"}
    if is_in_store(folder):
        # These pile up with save_period, and are never rewritten.
        files -= set(folder.glob("weights/epoch*.pt"))
    _copy(files, folder, save / "run")


def restore(save: Path, folder: Path) -> None:
    """Also where the folder is still there, since it may be ahead of the save, or torn."""
    _copy(filter(Path.is_file, save.glob("run/**/*")), save / "run", folder)


def _copy(files: Iterable[Path], source: Path, target: Path) -> None:
    (target / "weights").mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, target / file.relative_to(source))


def _owners(first: Path, stage: str) -> dict[Path, str]:
    """The stage's folders by that name, in the order of their numbers."""
    numbered = re.compile(re.escape(first.name) + r"-?\d*")
    found = {}
    for mark in sorted(first.parent.glob(f"*/{MARK}"), key=lambda path: (len(str(path)), path)):
        maker, _, key = mark.read_text().partition(" ")
        if maker == stage and numbered.fullmatch(mark.parent.name):
            found[mark.parent] = key
    return found


def _claim(folder: Path) -> bool:
    return channel.claim(f"run-{identity.digest(str(folder))}", 0)


def _set_aside(folder: Path) -> None:
    names = (folder.with_name(f"earlier-{count}-{folder.name}") for count in itertools.count(1))
    aside = folder.rename(next(name for name in names if not name.exists()))
    print(f"[tasuki] The earlier run in {folder} is now in {aside.name}")
