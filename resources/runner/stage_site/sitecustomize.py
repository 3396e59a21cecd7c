"""Lets code written for a notebook tab run unedited. It imports nothing heavy itself: a library
is patched when, and if, the stage imports it.
"""

from __future__ import annotations

import importlib.machinery
import os
import sys
from collections.abc import Sequence
from types import ModuleType

COLAB_PARTS = ("google.colab.drive", "google.colab.runtime", "google.colab.userdata")


def has_adapter(name: str) -> bool:
    return name in getattr(sys.modules.get("tasuki_training"), "ADAPTERS", ())


def patch(module: ModuleType) -> None:
    if has_adapter(module.__name__):
        from tasuki_training import attach

        attach(module)
    else:
        from tasuki_colab import fill

        fill(module)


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
        if not has_adapter(name) and name != "huggingface_hub._login":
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
    if os.environ.get("TASUKI_TRAININGS"):
        import tasuki_training  # noqa: F401
    sys.meta_path.insert(0, Finder())
    if os.environ.get("TASUKI_NOTEBOOK"):
        sys.meta_path.append(AbsentColab())
    if os.environ.get("TASUKI_NOTES"):
        import tasuki_notes

        tasuki_notes.watch()
    if os.environ.get("TASUKI_DELETIONS"):
        import tasuki_deleting

        tasuki_deleting.install()
    run_hidden_sitecustomize()
