"""What stands in for google.colab.files, whose calls need a browser tab."""

from __future__ import annotations

import filecmp
import itertools
import json
import os
import re
import shutil
from typing import Any

from tasuki_earlier import is_earlier_work
from tasuki_notes import note


class UploadNotChosen(Exception):
    pass


def upload(target_dir: str = "") -> dict[str, bytes]:
    found = {}
    for source in _take_chosen():
        name = _free_name(os.path.join(target_dir, os.path.basename(source)), source)
        found[name] = _receive(source, name)
    return found


def upload_file(filename: str) -> None:
    _receive(_take_chosen()[0], filename)


def _take_chosen() -> list[str]:
    """TASUKI_UPLOADS has the files of each call that is still to come."""
    names, *later = json.loads(os.environ.get("TASUKI_UPLOADS", "[]")) or [[]]
    os.environ["TASUKI_UPLOADS"] = json.dumps(later)
    if not names:
        raise UploadNotChosen("No file was chosen for this. List it under the stage's uploads.")
    return [os.path.join(os.environ["TASUKI_ROOT"], name) for name in names]


def _free_name(wanted: str, source: str) -> str:
    """As Colab numbers them, but the stage's own earlier copy is not in the way."""
    stem, suffix = os.path.splitext(wanted)
    numbered = (f"{stem} ({number}){suffix}" for number in itertools.count(1))
    return next(
        name
        for name in itertools.chain([wanted], numbered)
        if not os.path.lexists(name)
        or (os.path.isfile(name) and (filecmp.cmp(name, source, False) or is_earlier_work(name)))
    )


def _receive(source: str, name: str) -> bytes:
    with open(source, "rb") as file:
        content = file.read()
    print(f"Saving {os.path.basename(source)} to {name}")
    if not os.path.exists(name) or not os.path.samefile(name, source):
        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        with open(name, "wb") as file:
            file.write(content)
    note("handled", os.path.realpath(name))
    return content


def download(filename: Any) -> None:
    """Copied at once, since the notebook may go on to delete it, or the VM may drop."""
    if not os.path.exists(filename):
        raise FileNotFoundError(f"Cannot find file: {filename}")
    path, root = os.path.realpath(filename), os.path.realpath(os.environ["TASUKI_ROOT"])
    stores = tuple(f"{top}/" for top in (root, os.environ.get("TASUKI_DRIVE")) if top)
    # Checkpoints are pruned, and are no part of a stage's record.
    if path.startswith(stores) and not re.search(r"/(checkpoint-\d+|\.tasuki)(/|$)", path):
        print(f"[tasuki] {filename} is among the results.")
        return
    top = f"{os.environ['TASUKI_VM_TOP']}/"
    inside = path.removeprefix(f"{root}/").removeprefix(top).replace(".tasuki/", "").lstrip("/")
    inside = re.sub(r"\bcheckpoint-(?=\d+(/|$))", "checkpoint_", inside)
    target = os.path.join(os.environ["TASUKI_FROM_VM"], inside)
    if os.path.isdir(path):
        shutil.copytree(path, target, copy_function=_copy_whole, dirs_exist_ok=True)
    else:
        _copy_whole(path, target)
    note("handled", path)
    print(f"[tasuki] {filename} is kept as {os.path.relpath(target, os.environ['TASUKI_ROOT'])}")


def _copy_whole(source: str, target: str) -> None:
    os.makedirs(os.path.dirname(target), exist_ok=True)
    shutil.copyfile(source, f"{target}.tasuki-partial")
    os.replace(f"{target}.tasuki-partial", target)


def view(filepath: Any) -> None:
    if not os.path.exists(filepath):
        raise FileNotFoundError(f"Cannot find file: {filepath}")
