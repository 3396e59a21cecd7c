import pytest
from harness import processes_with
from harness.runner import Runner
from rig.sshd import kill


@pytest.fixture
def runner(tmp_path):
    runner = Runner(tmp_path)
    yield runner
    # A per_vm stage's processes outlive the job.
    kill(processes_with(f"TASUKI_ROOT={runner.root}"))
