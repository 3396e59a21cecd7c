"""Lets code written for a notebook tab run unedited. It imports nothing heavy itself: a library
is patched when, and if, the stage imports it.
"""

from __future__ import annotations

import importlib.machinery
import os
import sys
from collections.abc import Sequence
from types import ModuleType

COLAB_PARTS = [f"google.colab.{part}" for part in ("drive", "files", "runtime", "userdata")]
# Each library that is patched, with the module and the function that do it.
PATCHES = {
    "huggingface_hub._login": ("tasuki_colab", "fill"),
    "wandb": ("tasuki_wandb", "run_offline_without_key"),
    **dict.fromkeys(COLAB_PARTS, ("tasuki_colab", "fill")),
}
# A stage may install an older Python of its own, which must still start.
IS_RECENT = sys.hexversion >= 0x03090000
ADAPTS = bool(os.environ.get("TASUKI_TRAININGS")) and IS_RECENT


def has_adapter(name: str) -> bool:
    return ADAPTS and name in getattr(sys.modules.get("tasuki_training"), "ADAPTERS", ())


def patch(module: ModuleType) -> None:
    if has_adapter(module.__name__):
        from tasuki_training import attach

        attach(module)
    if module.__name__ in PATCHES:
        helper, function = PATCHES[module.__name__]
        getattr(__import__(helper), function)(module)


class Loader:
    """Runs the real module, if there is to be one, and then patches it."""

    def __init__(self, real: object) -> None:
        self._real = real

    def __getattr__(self, name: str) -> object:
        return getattr(self._real, name)

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self._real:
            self._real.exec_module(module)  # type: ignore[attr-defined]
        patch(module)


class Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name in COLAB_PARTS:
            return importlib.machinery.ModuleSpec(name, Loader(None))  # type: ignore[arg-type]
        if not has_adapter(name) and name not in PATCHES:
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path)
        if spec and spec.loader:
            spec.loader = Loader(spec.loader)  # type: ignore[assignment]
        return spec


class AbsentColab:
    """Asked last, so that a Colab notebook also runs where there is no google.colab."""

    def find_spec(
        self, name: str, path: object = None, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name not in ("google", "google.colab"):
            return None
        return importlib.machinery.ModuleSpec(name, None, is_package=True)


def run_hidden_sitecustomize() -> None:
    here = os.path.dirname(__file__)
    spec = importlib.machinery.PathFinder.find_spec(__name__, [p for p in sys.path if p != here])
    if spec and spec.loader:
        from importlib.util import module_from_spec

        spec.loader.exec_module(module_from_spec(spec))


if __name__ == "sitecustomize":
    if IS_RECENT and os.environ.get("TASUKI_PACKAGES") and "install" in getattr(sys, "argv", ()):
        import tasuki_installs

        tasuki_installs.take_over_installer()
    if ADAPTS:
        import tasuki_training

        # A .pth file may have imported it already.
        if "random" in sys.modules:
            tasuki_training.attach(sys.modules["random"])
    sys.meta_path.insert(0, Finder())
    if os.environ.get("TASUKI_NOTEBOOK"):
        sys.meta_path.append(AbsentColab())
    if os.environ.get("TASUKI_NOTES"):
        import tasuki_notes

        tasuki_notes.watch()
    if os.environ.get("TASUKI_DELETIONS"):
        import tasuki_deleting

        tasuki_deleting.install()
    if os.environ.get("TASUKI_EARLIER"):
        import tasuki_rerun

        tasuki_rerun.install()
        PATCHES["transformers.training_args"] = ("tasuki_rerun", "accept_output_dir")
    run_hidden_sitecustomize()
