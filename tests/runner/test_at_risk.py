"""What the runner says that a drop would cost. The clock is the test's."""

import json
import shutil
from types import SimpleNamespace

import pytest
from harness.live_job import LiveJob, ToldDrive
from tasuki_runner.paths import Paths
from tasuki_runner.protocol import follow
from tasuki_runner.protocol.events import EventLog
from tasuki_runner.store import known_checkpoints, risk, uploads


class Machine:
    def __init__(self, folder):
        self.now = 1000.0
        self.paths = Paths(folder / "root", folder / "work", "job")
        self.paths.job_dir.mkdir(parents=True)
        self.drive = ToldDrive(self.paths.root)
        self.uploads = uploads.UploadTracker(self.paths, self.drive, EventLog(self.paths.events))
        self.risk = self.uploads.risk

    def write(self, name):
        (self.paths.root / name).mkdir(parents=True, exist_ok=True)
        (self.paths.root / name / "file").write_text(name)
        return [self.paths.root / name / "file"]

    def save(self, stage, step):
        self.uploads.expect(self.write(f"{stage}-{step}"), stage, step)

    def finish(self, stage):
        self.uploads.expect(self.write(f"{stage}-results"), stage)
        self.risk.end(stage)

    def after(self, seconds, *arrived):
        """What the app would make of the last event, once these folders have been uploaded."""
        if arrived:
            self.drive.arrived += [f"*/{name}/file" for name in arrived]
        self.now += seconds
        self.uploads.look()
        events = map(json.loads, self.paths.events.read_text().splitlines())
        *_, self.said = (event for event in events if event["event"] == "at_risk")
        if self.said["seconds"] is None:
            return None
        return self.said["seconds"] + (self.now - self.said["clock"]) * self.said["grows"]


@pytest.fixture
def machine(tmp_path, monkeypatch):
    made = Machine(tmp_path)
    for module in (follow, known_checkpoints, risk, uploads):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: made.now))
    return made


def test_a_checkpoint_counts_from_when_it_was_saved_once_it_has_arrived(machine):
    machine.risk.begin("a")
    assert machine.after(600) == 600
    machine.save("a", 10)
    assert machine.after(30) == 630
    assert machine.after(10, "a-10") == 40
    assert not machine.said["unconfirmed"]


def test_it_lapses_with_the_checkpoint(machine):
    machine.risk.begin("a")
    for step in (10, 20):
        machine.after(100)
        machine.save("a", step)
    assert machine.after(5, "a-10", "a-20") == 5
    shutil.rmtree(machine.paths.root / "a-20")
    assert machine.after(5) == 110
    machine.save("a", 10)
    machine.drive.arrived = []
    assert machine.after(5) == 215


def test_a_finished_stage_is_at_risk_until_its_results_have_arrived(machine):
    machine.risk.begin("a")
    machine.after(100)
    machine.finish("a")
    machine.risk.begin("install")
    machine.risk.end("install")
    assert machine.after(50) == 100
    machine.risk.begin("b")
    assert machine.after(7) == 107
    assert machine.after(3, "a-results") == 10


def test_a_stage_with_no_results_is_at_risk_until_its_marker_has_arrived(machine):
    machine.risk.begin("a")
    machine.after(100)
    machine.uploads.expect_marker(*machine.write("marker"), "a")
    machine.risk.end("a")
    assert [machine.after(5), machine.after(5, "marker")] == [100, 0]


def test_what_a_stopped_stage_never_saved_is_no_longer_at_risk(machine):
    machine.risk.begin("a")
    machine.after(100)
    machine.save("a", 10)
    machine.after(50)
    machine.risk.end("a")
    assert [machine.after(5), machine.after(5, "a-10")] == [100, 0]


def test_a_store_that_does_not_say_confirms_nothing(machine):
    machine.drive.arrived = None
    machine.risk.begin("a")
    machine.after(100)
    machine.save("a", 10)
    assert machine.after(5) == 105
    assert machine.said["unconfirmed"]


def test_a_finished_training_counts_though_the_next_has_begun(machine):
    machine.risk.begin("a")
    machine.after(100)
    machine.save("a", 10)
    machine.uploads.forget_checkpoints_of("a")
    assert [machine.after(5), machine.after(5, "a-10")] == [105, 10]


def test_the_work_behind_a_lost_checkpoint_of_an_earlier_machine_is_not_known(machine):
    machine.risk.begin("a")
    machine.uploads.found(machine.write("a-300"), "a", 300)
    assert machine.after(20) == 20
    shutil.rmtree(machine.paths.root / "a-300")
    assert machine.after(20) is None
    machine.save("a", 310)
    assert machine.after(5, "a-310") == 5


def test_checkpoints_that_the_script_ignores_save_nothing(machine):
    machine.risk.begin("a")
    machine.uploads.found(machine.write("a-300"), "a", 300)
    machine.risk.note_resuming("a", False)
    machine.after(100)
    machine.save("a", 10)
    assert machine.after(5, "a-10") == 105


def test_an_event_that_is_sent_late_says_how_late(machine):
    machine.risk.begin("a")
    machine.after(10)
    machine.now += 500
    sent = []
    window = follow.Window("", 0, 0, 10, 0)
    follow.Follower(machine.paths, window, lambda header, _: sent.append(header) or 0).run()
    assert [header["body"]["age"] for header in sent if "body" in header] == [500]


def test_a_job_counts_a_stage_and_not_the_install_before_it(runner):
    runner.add("pip", run="until [ -e go ]; do sleep 0.05; done", per_vm=True)
    runner.add("work", run="until [ -e end ]; do sleep 0.05; done; echo > out", outputs=["out"])
    runner.add("last", run="sleep 100", per_vm=True)
    drive = ToldDrive(runner.root)
    job = LiveJob(runner, drive)
    job.until(lambda: job.events("at_risk", seconds=0, grows=False))
    assert not job.events("at_risk", grows=True)
    (runner.root / "go").touch()
    job.until(lambda: job.events("at_risk", grows=True))
    (runner.root / "end").touch()
    job.until(lambda: not job.events("at_risk")[-1]["grows"])
    assert job.events("at_risk")[-1]["seconds"] > 0
    drive.arrived = ["*"]
    job.until(lambda: job.events("at_risk")[-1]["seconds"] == 0)
    job.stop()
    job.finish()
