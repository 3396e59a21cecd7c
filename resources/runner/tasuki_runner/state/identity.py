"""Whose root it is: .tasuki/pipeline.json names the pipelines that may write there.

A pipeline is a folder on a PC, and the app says which in the job's identity.json. A job without
one, as from run_pipeline.py, is neither checked nor recorded.
"""

from __future__ import annotations

import hashlib
import json
import zipfile
from pathlib import Path

from ..files import read_json, write_json
from ..paths import Paths
from ..protocol.plan import Plan
from ..protocol.reasons import JobEnd, Json, Reason, refuse_newer

FORMAT = 1


def require_folder(root: Path) -> None:
    nearest = next(path for path in (root, *root.absolute().parents) if path.exists())
    if not nearest.is_dir():
        raise JobEnd("refused", Reason("root_is_a_file", root, nearest))


class RootIdentity:
    def __init__(self, paths: Paths, plan: Plan, bundle: Path) -> None:
        self._root = paths.root
        self._plan = plan
        self._path = paths.records / "pipeline.json"
        with zipfile.ZipFile(bundle) as archive:
            known = "identity.json" in archive.namelist()
            self._own: Json = json.loads(archive.read("identity.json")) if known else {}
        self._record = self._read() if self._own else {}

    def objection(self) -> Reason | None:
        """root_taken forbids the job, and root_shared only warns."""
        if not self._record or self._is_member():
            return None
        plan = self._plan
        # An exact copy can only go on with the work, as the owner itself would.
        is_harmless = self._record["content"] == self._content() and not (plan.first or plan.only)
        if plan.chosen_root or is_harmless:
            return Reason("root_shared", self._root, self._record["label"])
        return Reason("root_taken", self._root, self._record["label"])

    def claim(self) -> Reason | None:
        """For the job that holds the root. Returns a warning that the app has not given yet."""
        objection = self.objection()
        if objection and objection.code == "root_taken":
            raise JobEnd("refused", objection)
        # The copy stays a stranger, so that it is asked once it has been edited.
        if self._own and (not objection or self._plan.chosen_root):
            members = sorted({*self._record.get("members", []), self._own["id"]})
            facts = {"members": members, "label": self._own["label"], "content": self._content()}
            if self._record != {"format": FORMAT, **facts}:
                write_json(self._path, {"format": FORMAT, **facts})
        return None if self._own.get("warned") else objection

    def _read(self) -> Json:
        """Empty for a root of the first release, or a torn record: whoever comes next has it."""
        record = read_json(self._path)
        if record is None:
            return {}
        refuse_newer(record, FORMAT, self._path)
        shape = {"members": list, "label": str, "content": str}
        return record if all(isinstance(record.get(k), kind) for k, kind in shape.items()) else {}

    def _is_member(self) -> bool:
        ids = [self._own["id"], *self._own["former"]]
        return self._own["joins"] or any(own in self._record["members"] for own in ids)

    def _content(self) -> str:
        stages = [(stage.id, stage.fingerprint) for stage in self._plan.stages]
        files = {name: entry["sha256"] for name, entry in self._plan.files.items()}
        return hashlib.sha256(json.dumps([stages, files], sort_keys=True).encode()).hexdigest()[:32]
