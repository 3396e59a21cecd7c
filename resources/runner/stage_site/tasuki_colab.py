"""What stands in for the calls that need a browser tab, or that would end a run early."""

from __future__ import annotations

import os
from types import ModuleType


class SecretNotFoundError(Exception):
    pass


class NotebookAccessError(Exception):
    pass


def get(key: str) -> str:
    if key not in os.environ:
        raise SecretNotFoundError(f"{key} is not among the pipeline's secrets. Add it there.")
    return os.environ[key]


def mount(mountpoint: str, *_args: object, **_named: object) -> None:
    """Drive is mounted already; any other mount point is made to lead there."""
    real, wanted = os.environ.get("TASUKI_DRIVE"), os.path.abspath(os.path.expanduser(mountpoint))
    if not real:
        print("[tasuki] There is no Drive on this target, so nothing is mounted.")
        return
    if os.path.realpath(wanted) != real:
        if os.path.isdir(wanted):
            os.rmdir(wanted)
        os.makedirs(os.path.dirname(wanted), exist_ok=True)
        os.symlink(real, wanted)
    print(f"Mounted at {mountpoint}")


def leave_to_tasuki(*_args: object, **_named: object) -> None:
    print("[tasuki] Drive is flushed and the VM released after the last stage, not here.")


def notebook_login(*_args: object, **_named: object) -> None:
    get("HF_TOKEN")
    print("[tasuki] Hugging Face is signed in by the secret HF_TOKEN.")


def fill(module: ModuleType) -> None:
    if module.__name__ == "google.colab.files":
        import tasuki_files

        names = ("upload", "upload_file", "download", "view")
        vars(module).update({name: getattr(tasuki_files, name) for name in names})
        return
    parts: dict[str, dict[str, object]] = {
        "drive": {"mount": mount, "flush_and_unmount": leave_to_tasuki},
        "runtime": {"unassign": leave_to_tasuki},
        "userdata": {
            "get": get,
            "SecretNotFoundError": SecretNotFoundError,
            "NotebookAccessError": NotebookAccessError,
        },
        "_login": {"notebook_login": notebook_login, "interpreter_login": notebook_login},
    }
    vars(module).update(parts[module.__name__.rpartition(".")[2]])
