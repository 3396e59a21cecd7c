import pytest
from harness import processes_with
from harness.runner import Runner
from rig.sshd import kill
from runner.late_store import DriveRunner, LateStore
from tasuki_runner import commands


@pytest.fixture
def runner(tmp_path):
    runner = Runner(tmp_path)
    yield runner
    # A per_vm stage's processes outlive the job.
    kill(processes_with(f"TASUKI_ROOT={runner.root}"))


@pytest.fixture
def on_drive(tmp_path, monkeypatch):
    monkeypatch.setattr(commands, "store_from_options", lambda options: LateStore(options.root))
    return DriveRunner(tmp_path)
