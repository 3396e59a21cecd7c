import pytest
from harness import processes_with
from harness.runner import Runner
from rig.sshd import kill
from runner.late_store import DriveRunner, LateStore
from tasuki_runner import commands
from tasuki_runner.stage.monitor import StageMonitor


@pytest.fixture(autouse=True)
def ignore_this_machines_folders(monkeypatch):
    """A runner that takes this machine for a VM would count what other tests write in /tmp."""
    monkeypatch.setattr(StageMonitor, "_look_for_ephemeral_writes", lambda _: None)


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
