"""A store that fails once, for a while, or for good; and one that fills up without failing."""

import errno
import json
import os
import sys

import pytest
from harness.live_job import LiveJob, ToldDrive
from tasuki_runner import files, retrying
from tasuki_runner.job import store_errors
from tasuki_runner.paths import Paths
from tasuki_runner.protocol.plan import Plan
from tasuki_runner.protocol.reasons import JobEnd
from tasuki_runner.stage import monitor, store_checks
from tasuki_runner.state.ownership import RootOwnership
from tasuki_runner.store import drive

WAITS = "echo ready; until test -e go; do sleep 0.05; done; echo w > model"
CALLS = {"open", "os.rename", "os.mkdir", "os.listdir", "os.scandir"}
faults = []


def fail_as_told(event, arguments):
    if event in CALLS and isinstance(arguments[0], (str, os.PathLike)):
        for is_due in faults:
            if is_due(os.fspath(arguments[0])):
                raise OSError(errno.EIO, "told to fail")


sys.addaudithook(fail_as_told)


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(retrying, "PAUSES", [0] * len(retrying.PAUSES))
    monkeypatch.setattr(store_errors, "PAUSE_SECONDS", 0.05)
    monkeypatch.setattr(store_errors, "PATIENCE_SECONDS", 0.1)
    check = monitor.PeriodicCheck
    monkeypatch.setattr(monitor, "PeriodicCheck", lambda call, *_: check(call, 0.1, 0.1))
    yield
    faults.clear()


@pytest.fixture
def store(runner):
    return ToldDrive(runner.root)


def waiting(runner, store):
    runner.add("train", run=WAITS, outputs=["model"])
    job = LiveJob(runner, store)
    job.until(lambda: "ready" in job.log())
    return job


def test_the_first_call_on_every_path_of_the_root_may_fail(runner, store):
    runner.write("data/words.txt", "w")
    save = "mkdir -p saved/checkpoint-1; echo w > saved/checkpoint-1/weights"
    runner.add("a", run=f"echo a; {save}; cp -r data out", outputs=["out"], checkpoints="saved")
    runner.add("b", run="echo b; echo w > model")
    failed = set()

    def is_new(path):
        is_due = path.startswith(str(runner.root)) and path not in failed
        failed.add(path)
        return is_due

    faults.append(is_new)
    job = LiveJob(runner, store)
    assert (job.finish(), job.said()) == (("ok", None), {})
    faults.clear()
    assert sorted(job.log().split()) == ["a", "b"]
    assert [(s["state"], s["files"]) for s in runner.status()] == [("done", 1)] * 2
    assert len(list(runner.root.glob(".tasuki/logs/*/*.log"))) == 2
    assert list(runner.root.glob(".tasuki/checkpoints/a/checkpoint-1.json"))


def test_a_download_outlives_an_error(runner, store):
    runner.add("download")
    runner.root.mkdir()
    (runner.root / "model").write_text("w")
    errors = iter([True])
    faults.append(lambda path: path.endswith("root/model") and next(errors, False))
    job = LiveJob(runner, store, download=["model"])
    job.until(lambda: job.events("piece"))
    job.stop()
    assert (job.finish(), list(errors)) == (("stopped", None), [])


def test_a_folder_that_cannot_be_listed_is_not_taken_for_empty(tmp_path):
    (tmp_path / "shards").mkdir()
    faults.append(lambda path: path.endswith("shards"))
    with pytest.raises(OSError, match="told to fail"):
        files.scan(tmp_path, ["."])


def test_an_error_is_not_called_quota_while_drive_takes_writes(runner, store):
    runner.add("a", run="true")
    faults.append(lambda path: ".started.json" in path)
    assert LiveJob(runner, store).finish() == ("refused", "storage_error")


def test_a_stage_outlives_a_refusal_of_writes_unless_that_lasts(runner, store, monkeypatch):
    job = waiting(runner, store)
    store.refuses = True
    job.until(lambda: "store_refuses_writes" in job.said())
    store.refuses = False
    job.until(lambda: "store_back" in job.said("notice"))
    monkeypatch.setattr(store_checks, "REFUSAL_SECONDS", 0.2)
    store.refuses = True
    assert job.finish() == ("refused", "drive_quota")


def test_a_finished_stage_waits_for_its_marker_and_the_run_goes_on(runner, store):
    runner.add("a", run="echo a; echo w > model", outputs=["model"])
    runner.add("b", run="echo b; cp model merged")
    faults.append(lambda path: ".done.json" in path and "/markers/" in path)
    job = LiveJob(runner, store, on_colab_vm=True, hold_seconds=600)
    job.until(lambda: "record_waiting" in job.said())
    faults.clear()
    assert (job.finish(), sorted(job.log().split())) == (("ok", None), ["a", "b"])
    assert runner.states() == ["done", "done"]
    assert not job.events("upload", upload="on_drive")


@pytest.mark.parametrize("is_wind_down", [False, True])
def test_the_next_job_writes_a_marker_that_was_kept(runner, store, is_wind_down):
    runner.add("a", run="echo w > model", outputs=["model"])
    faults.append(lambda path: ".done.json" in path and "/markers/" in path)
    assert LiveJob(runner, store).finish() == ("refused", "storage_error")
    faults.clear()
    assert runner.states() == ["interrupted"]
    job = LiveJob(runner, store, stopped=is_wind_down)
    job.finish()
    assert (job.events("attempt_started"), runner.states()) == ([], ["done"])
    assert not job.events("upload", upload="on_drive")


def test_a_full_drive_that_takes_writes_is_noticed(runner, store):
    job = waiting(runner, store)
    store.free = 0
    job.until(lambda: "drive_full" in job.said())
    (runner.root / "go").touch()
    assert job.finish() == ("ok", None)


def test_uploads_that_stand_still_are_noticed(runner, store, monkeypatch):
    monkeypatch.setattr(store_checks, "STALL_SECONDS", 0.3)
    runner.add("first", run="echo w > data", outputs=["data"])
    job = waiting(runner, store)
    job.until(lambda: "uploads_stalled" in job.said())
    store.arrived = ["*"]
    job.until(lambda: "store_back" in job.said("notice"))
    (runner.root / "go").touch()
    assert job.finish() == ("ok", None)


@pytest.mark.parametrize(
    "free, max_steps, said",
    [
        (2_500_000, 100, {"checkpoint_room": ["a", "0.0", "0.0", "2"]}),
        (2_500_000, 20, {}),
        (5_500_000, 100, {"checkpoint_forecast": ["a", "9", "0.0", "5"]}),
        (50_000_000, 100, {}),
    ],
)
def test_room_is_forecast_from_the_first_checkpoint(runner, store, free, max_steps, said):
    state = json.dumps({"global_step": 10, "save_steps": 10, "max_steps": max_steps})
    save = f"head -c 1000000 /dev/zero > weights; echo '{state}' > trainer_state.json"
    run = f"echo w > model; mkdir -p saved/checkpoint-10; cd saved/checkpoint-10; {save}"
    runner.add("a", run=run, checkpoints="saved")
    store.free = free
    job = LiveJob(runner, store)
    assert (job.finish(), job.said() | job.said("notice")) == (("ok", None), said)


def test_a_record_on_drive_is_overwritten_and_not_replaced(runner, store):
    path = runner.root / "record.json"
    files.write_json(path, {"format": 1, "words": "a long one"})
    with path.open() as first:
        for record in ({"format": 1}, {"format": 1, "words": "one that is longer still"}):
            files.write_json(path, record)
            assert (files.read_json(path), os.fstat(first.fileno()).st_nlink) == (record, 1)


@pytest.mark.parametrize(
    "records, is_free",
    [
        ({"me (1)": (True, 0)}, True),
        ({"other": (False, 0), "other (1)": (True, -30)}, True),
        ({"other": (False, -30), "other (1)": (True, 0)}, False),
    ],
)
def test_of_an_owner_and_its_twin_the_newer_counts(runner, store, tmp_path, records, is_free):
    now = runner.root.parent.stat().st_mtime
    for name, (active, ago) in records.items():
        record = {"format": 1, "active": active, "since": 0, "beat": now + ago}
        files.write_json(runner.root / f".tasuki/owners/{name}.json", record)
    ownership = RootOwnership(Paths(runner.root, tmp_path, "job"), store, Plan("p", "s", "me", []))
    try:
        ownership.take()
        was_free = True
    except JobEnd:
        was_free = False
    ownership.leave()
    assert was_free == is_free


@pytest.mark.parametrize(
    "program, means", [("true", "program"), ("/nonexistent", "library"), ("false", None)]
)
def test_the_library_flushes_only_where_the_program_is_absent(monkeypatch, program, means):
    monkeypatch.setattr(drive, "FLUSHES", {"program": [program], "library": ["true"]})
    monkeypatch.setattr(drive, "drive_is_mounted", lambda _: True)
    assert drive.flush_drive(None) == means
