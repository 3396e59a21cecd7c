"""What the runner asks of a store. The answers here are those of a disk that writes at once."""

from __future__ import annotations

import argparse
import os
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

from ..paths import Paths
from ..protocol.reasons import JobEnd, Reason

if TYPE_CHECKING:
    from ..context import JobContext


class Store:
    # Other machines may have the same root, so a lock in it keeps nobody out.
    is_shared = False
    # Writes wait on the machine's disk, and die with it until they are uploaded.
    uploads_late = False
    # The command line names the store and not the machine, so this is the only sign of the latter.
    implies_colab_vm = False

    def __init__(self, root: Path) -> None:
        self.root = root
        # By what means the last flush was done, where there are several.
        self.flushed_by: str | None = None

    @classmethod
    def detect(cls, root: Path) -> Store | None:
        """This kind of store, if the root's path alone shows that it is one."""
        raise NotImplementedError

    @classmethod
    def add_options(cls, parser: argparse.ArgumentParser) -> None:
        """Declares what the app adds to the runner's command line for this kind."""

    @classmethod
    def from_options(cls, options: argparse.Namespace) -> Store | None:
        return cls.detect(options.root)

    def arguments(self) -> list[str]:
        """The options with which a child of the runner opens this store."""
        return []

    def open(self, context: JobContext) -> None:
        """Before a job first uses the root. Raises JobEnd."""

    def close(self) -> None:
        """After the job's last flush."""

    def is_durable(self) -> bool:
        """Whether what is written to the root now goes to where it lasts."""
        return True

    def name(self) -> str:
        """For a message."""
        return str(self.root)

    def ping(self) -> None:
        """Returns, or raises, once the store has answered."""
        os.statvfs(self.root)

    def bytes_sent(self) -> int:
        """A count that grows while the store is uploading."""
        return 0

    def is_present(self) -> bool:
        """Whether there is anything to look at, for a person who checks the set-up."""
        return self.root.is_dir()

    def flush(self) -> bool:
        """Whether every write has arrived. The root may be unusable afterwards."""
        return True

    def is_uploaded(self, file: Path) -> bool | None:
        """None where the store does not say. Raises FileNotFoundError for a file that has gone."""
        return True

    def room(self, path: Path, disk_room: int) -> int | None:
        """Free bytes at a path that need not exist yet; None where the store does not say."""
        existing = next(folder for folder in (path, *path.parents) if folder.exists())
        return shutil.disk_usage(existing).free

    def probe(self) -> None:
        """Raises OSError if the store has stopped taking writes without a stage being told."""

    def out_of_room(self, error: OSError) -> Reason | None:
        """What to tell a person, if the error stands for a used-up quota without saying so."""
        return None

    def leave_out(self, path: Path) -> bool:
        """Keeps what is at or under `path` on the machine alone. Says whether this store can."""
        return False

    def own_folders(self) -> list[Path]:
        """Folders of the machine in which the store keeps its files and its cache."""
        return []

    def stage_variables(self) -> dict[str, str]:
        """For stage_site, which answers a script's own call to mount Drive."""
        return {"TASUKI_DRIVE": ""}

    def restoring_variables(self) -> dict[str, str]:
        """For stage_site/tasuki_trace.py, while some files are in the store and not here yet."""
        return {}

    def notebook_folder(self) -> Path | None:
        """Where a notebook that mounts Drive itself expects to begin, if not in the root."""
        return None

    def require_durable(self) -> None:
        if not self.is_durable():
            raise self.loss()

    def loss(self) -> JobEnd:
        """The app knows the loss of any store by this name."""
        return JobEnd("drive_lost", Reason("drive_lost"))

    def root_lock(self, paths: Paths) -> Path:
        # In a shared store, it is the owner record that keeps other machines out.
        return (paths.work if self.is_shared else paths.records) / "root.lock"
