"""Finds the newest intact checkpoint, and moves aside those that must not be resumed.

Once a checkpoint has settled, the runner seals it: it records the files with their hashes.
Drive may lose the seal as well, so an unsealed checkpoint is judged by its own structure and by
what the stage's other checkpoints hold.
"""

from __future__ import annotations

import os
import re
import time
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from .. import processes
from ..files import Stamp, describe, read_json, sampled_hash, scan, write_json
from ..paths import Paths
from ..protocol.plan import Stage
from ..protocol.reasons import Json, Reason, refuse_newer
from . import integrity
from .file_kinds import is_side_file

FORMAT = 2
NAME = re.compile(r"checkpoint-(\d+)")
LOOKALIKE = re.compile(
    r"(?!tmp-).*(checkpoint|ckpt|epoch|step|iter|last|latest).*|.*\.(pth?|ckpt|h5|keras|pkl)",
    re.IGNORECASE,
)
# After this much quiet, a checkpoint that lacks a file of its siblings' is not going to get it.
SURELY_SETTLED_SECONDS = 30
FLAG = re.compile(r"(.*[._/])?(done|success|completed?|ready|lock|log|gitkeep)", re.IGNORECASE)


def step_of(checkpoint: Path) -> int:
    return int(checkpoint.name.partition("-")[2])


def paths_in(checkpoint: Path) -> list[Path]:
    return [checkpoint / name for name in scan(checkpoint, ["."])]


def is_in_checkpoint(path: Path, folder: Path) -> bool:
    parts = path.relative_to(folder).parts if path.is_relative_to(folder) else ()
    return len(parts) > 1 and bool(NAME.fullmatch(parts[0]))


class Checkpoints:
    def __init__(self, paths: Paths, stage: Stage) -> None:
        self._paths = paths
        self._stage = stage
        self._folder = paths.root / stage.checkpoints
        self._seals = paths.records / "checkpoints" / stage.id
        self._sealed: dict[Path, dict[str, Stamp]] = {}
        # What a new seal says of the attempt that saved it, in case its markers are lost.
        self.origin: Json = {"fingerprint": stage.fingerprint}

    def all(self) -> list[Path]:
        """Oldest first."""
        if not self._stage.checkpoints or not self._folder.is_dir():
            return []
        found = (path for path in self._folder.iterdir() if NAME.fullmatch(path.name))
        return sorted((path for path in found if path.is_dir()), key=step_of)

    def others(self) -> list[str]:
        """What the folder holds that looks like a checkpoint, and has not a name that counts."""
        names = (
            os.listdir(self._folder) if self._stage.checkpoints and self._folder.is_dir() else []
        )
        counted = {path.name for path in self.all()}
        return sorted(name for name in names if LOOKALIKE.fullmatch(name) and name not in counted)

    def set_aside(self, checkpoint: Path, why: Reason) -> Path:
        seal = self.seal_of(checkpoint)
        moved = self._paths.set_aside(checkpoint, why, seal)
        seal.unlink(missing_ok=True)
        return moved

    def set_all_aside(self, why: Reason, but: Collection[Path]) -> list[str]:
        moved = [checkpoint for checkpoint in self.all() if checkpoint not in but]
        for checkpoint in moved:
            self.set_aside(checkpoint, why)
        for seal in set(self._seals.glob("*.json")) - set(map(self.seal_of, but)):
            seal.unlink()
        return [checkpoint.name for checkpoint in moved]

    def seals(self) -> dict[Path, Json]:
        seals = ((path, self._read_seal(self.seal_of(path))) for path in self.all())
        return {path: seal for path, seal in seals if seal}

    def sealed_fingerprints(self) -> list[dict[str, str]]:
        """The stage's fingerprint when each checkpoint that has a seal was saved."""
        return [seal["fingerprint"] for seal in self.seals().values()]

    def saved_in(self, start: str, began: float | None) -> list[Path]:
        """Those that the Start has saved, by their seals or else by their times.

        Every file must be that new: Drive can mix a checkpoint with the one that it replaced.
        """
        seals = {path: seal for path, seal in self.seals().items() if seal.get("start") == start}
        times = [seal["started_at"] for seal in seals.values()] + ([began] if began else [])
        written = self.written_since(min(times)) if times else []
        return [path for path in written if not self.is_older_than(path, min(times))]

    def written_since(self, moment: float) -> list[Path]:
        newest = ((p, max((s[1] for s in scan(p, ["."]).values()), default=0)) for p in self.all())
        return [path for path, written in newest if written / 1e9 >= moment]

    def is_older_than(self, checkpoint: Path, moment: float) -> bool:
        return any(seen[1] / 1e9 < moment for seen in scan(checkpoint, ["."]).values())

    def flaw(
        self, checkpoint: Path, without: Collection[Path] = (), hashes: bool = True
    ) -> str | None:
        """The name of a file that is missing or torn, once the checkpoints `without` have gone."""
        files = scan(checkpoint, ["."])
        seal = self._read_seal(self.seal_of(checkpoint))
        # A seal older than a file is from before the script rewrote this checkpoint.
        if seal and all(seen[1] / 1e9 <= seal["sealed_at"] for seen in files.values()):
            for name, entry in seal["files"].items():
                if name not in files or files[name][0] != entry["size"]:
                    return str(name)
                if hashes and sampled_hash(checkpoint / name) != entry["hash"]:
                    return str(name)
            return None
        empty = next(
            (n for n, seen in files.items() if not seen[0] and not FLAG.fullmatch(n)), None
        )
        return (
            self._structural_flaw(checkpoint, files)
            or self._lacks_what_others_have(checkpoint, files, without)
            or empty
            or (integrity.missing_trainer_part(files) if self._is_trainers(files) else None)
        )

    def accept(self, checkpoint: Path) -> None:
        """Notes a checkpoint that was there before this attempt, so that it is not news."""
        self._sealed[checkpoint] = scan(checkpoint, ["."])

    def seal_settled(self, quiet_seconds: float) -> list[Path]:
        """Returns the checkpoints that have been finished since the last call."""
        sealed = []
        present = self.all()
        newest = max((step_of(path) for path in self._sealed if path in present), default=-1)
        for checkpoint in (path for path in present if step_of(path) >= newest):
            files = scan(checkpoint, ["."])
            written = max((seen[1] / 1e9 for seen in files.values()), default=time.time())
            quiet = time.time() - written
            if self._sealed.get(checkpoint) == files or quiet < quiet_seconds:
                continue
            # Trainer writes its state last.
            if self._is_trainers(files) and "trainer_state.json" not in files:
                continue
            if quiet < SURELY_SETTLED_SECONDS and self._lacks_what_others_have(checkpoint, files):
                continue
            # A slow save is quiet for seconds at a time.
            if not self._is_open(checkpoint) and not self._structural_flaw(checkpoint, files):
                self._seal(checkpoint, files, written)
                sealed.append(checkpoint)
        return sealed

    def seal_of(self, checkpoint: Path) -> Path:
        return self._seals / f"{checkpoint.name}.json"

    def _seal(self, checkpoint: Path, files: dict[str, Stamp], written: float) -> None:
        seal = {
            "format": FORMAT,
            **self.origin,
            "sealed_at": written + 1,  # Drive may round a file's time.
            "files": {name: describe(checkpoint / name) for name in files},
        }
        write_json(self.seal_of(checkpoint), seal)
        self._sealed[checkpoint] = files

    @staticmethod
    def _is_open(checkpoint: Path) -> bool:
        real = checkpoint.resolve()
        busy = (path for path in processes.files_being_written() if path.is_relative_to(real))
        return any(not is_side_file(path.name) for path in busy)

    def _is_trainers(self, files: dict[str, Stamp]) -> bool:
        return self._stage.auto_resume or integrity.is_from_trainer(files)

    def _structural_flaw(self, checkpoint: Path, files: dict[str, Stamp]) -> str | None:
        if not files:
            return "*"
        torn = (name for name in sorted(files) if not integrity.is_whole(checkpoint / name))
        return next(torn, None)

    def _lacks_what_others_have(
        self, checkpoint: Path, files: dict[str, Stamp], without: Collection[Path] = ()
    ) -> str | None:
        step = step_of(checkpoint)
        present = [path for path in self.all() if path not in without]
        seals = set(self._seals.glob("checkpoint-*.json")) - set(map(self.seal_of, without))
        others = {p.name: list(scan(p, ["."])) for p in present[-4:] if step_of(p) < step}
        for path in sorted(seals, key=lambda p: (len(p.name), p.name))[-4:]:
            if path.stem != checkpoint.name and (seal := self._read_seal(path)):
                others[path.stem] = list(seal["files"])
        counts = Counter(kind for names in others.values() for kind in set(map(_kind, names)))
        usual = {kind for kind, count in counts.items() if count * 2 >= len(others)}
        return min(usual - set(map(_kind, files)), default=None)

    @staticmethod
    def _read_seal(path: Path) -> Json | None:
        seal = read_json(path)
        if seal:
            refuse_newer(seal, FORMAT, path)
        return seal if seal and {"fingerprint", "sealed_at", "files"} <= seal.keys() else None


def _kind(name: str) -> str:
    """A file's name without the step that it may carry."""
    return re.sub(r"\d+", "#", name)
