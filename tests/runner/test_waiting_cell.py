"""When cell.py counts a job as working, and so keeps the kernel executing."""

import fcntl
import runpy

import pytest
from harness import TESTS

WatchedJob = runpy.run_path(str(TESTS.parent / "resources/runner/cell.py"))["WatchedJob"]
FLUSHING = '{"event": "step_began", "step": "flush"}\n'
FINISHED = '{"event": "finished"}\n'


@pytest.mark.parametrize(
    ("events", "is_unflushed", "is_working"),
    [
        ("", False, True),
        (FLUSHING, True, True),
        (FLUSHING + FINISHED, False, False),
        (FLUSHING + FINISHED, True, True),
        ('{"event": "fini\n' + FINISHED + FLUSHING, False, False),
    ],
)
def test_work_lasts_until_the_flush_is_done_or_the_runner_dies(
    tmp_path, events, is_unflushed, is_working
):
    folder = tmp_path / "jobs/j"
    folder.mkdir(parents=True)
    (folder / "events.jsonl").write_text(events)
    if is_unflushed:
        (tmp_path / "unflushed").touch()
    job = WatchedJob(tmp_path, "j")
    with (folder / "alive.lock").open("w") as alive:
        fcntl.flock(alive, fcntl.LOCK_EX)
        assert job.is_working() == is_working
    assert not job.is_working()
