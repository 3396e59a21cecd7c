"""An unpacked handoff zip, as run_pipeline.py and drivecheck.py find it."""

from __future__ import annotations

import json
import zipfile
from pathlib import Path

from ..files import sha256_of
from ..protocol.reasons import Json, refuse_newer

FORMAT = 2


class Package:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.support = folder / "tasuki-handoff"
        self.record = self.read("handoff.json")
        refuse_newer(self.record, FORMAT, "handoff.json")
        self.plan = self.read("plan.json")

    def read(self, name: str) -> Json:
        data: Json = json.loads((self.support / name).read_bytes())
        return data

    def root(self, chosen: Path | None) -> Path:
        beside = self._folder.with_name(f"{self._folder.name}-results")
        return Path(chosen or self.record["root"] or beside).absolute()

    def edited_file(self) -> str | None:
        """Markers hold the plan's hashes, so they would vouch for files that never ran."""
        hashes = {name: entry["sha256"] for name, entry in self.plan["files"].items()}
        for name, wanted in {"pipeline.toml": self.record["manifest_sha256"], **hashes}.items():
            path = self._folder / name
            if not path.is_file() or sha256_of(path) != wanted:
                return str(name)
        return None

    def write_bundle(self, path: Path, choices: Json) -> None:
        """The same job that the app would send."""
        runner = self.support / "runner"
        with zipfile.ZipFile(path, "w", strict_timestamps=False) as bundle:
            bundle.writestr("plan.json", json.dumps(self.plan | choices))
            for source in runner.rglob("*.py"):
                bundle.write(source, source.relative_to(runner))
            for name in self.plan["files"]:
                bundle.write(self._folder / name, f"files/{name}")
