"""A folder that the runner takes for Drive: it traces stages there, and expects to lose writes."""

import shutil

from harness.runner import Runner
from tasuki_runner.store.folder import FolderStore


class LateStore(FolderStore):
    is_shared = True
    uploads_late = True

    def is_uploaded(self, file):
        file.stat()
        return False

    def stage_variables(self):
        return {"TASUKI_DRIVE": str(self.root.parents[2])}


class DriveRunner(Runner):
    """Its stages find the top of Drive in $D, as if they had spelt it out."""

    def __init__(self, folder):
        super().__init__(folder)
        self.drive = folder / "drive/MyDrive"
        self.root = self.drive / "tasuki/p"
        self.drive.mkdir(parents=True)
        self.env = {"D": str(self.drive)}

    def run(self, **choices):
        """Each on a new machine."""
        shutil.rmtree(self._work, ignore_errors=True)
        return super().run(env=self.env, **choices)

    def lose(self, pattern):
        lost = [path for path in self.drive.glob(pattern) if path.is_file()]
        assert lost, pattern
        for path in lost:
            path.unlink()

    def lose_markers(self, stage, kind="*"):
        self.lose(f"tasuki/p/.tasuki/markers/{stage}/*.{kind}.json")
