"""How a job's end reaches the app, and what becomes of the VM when nobody is there."""

import json
import os
import signal
import subprocess
import sys
import zipfile
from dataclasses import replace

import pytest
from harness import wait_until
from tasuki_runner import locks
from tasuki_runner.job import earlier, release
from tasuki_runner.paths import Paths
from tasuki_runner.protocol import follow


@pytest.fixture
def paths(tmp_path):
    paths = Paths(tmp_path / "root", tmp_path / "work", "job")
    paths.job_dir.mkdir(parents=True)
    paths.newest_job.write_text(paths.job)
    return paths


class Time:
    """Passes only when it is slept through."""

    def __init__(self, now):
        self.now = now
        self.alarms = {}

    def time(self):
        return self.now

    monotonic = time

    def sleep(self, seconds):
        self.now += seconds
        for at in [at for at in self.alarms if at <= self.now]:
            self.alarms.pop(at)()


def follow_ended_job(paths, monkeypatch, log, rate):
    clock = Time(1000)
    monkeypatch.setattr(follow, "time", clock)
    paths.log("a1").write_bytes(log)
    events = [
        {"event": "attempt_started", "attempt": "a1"},
        {"event": "attempt_ended", "attempt": "a1"},
        {"event": "step", "step": "flush"},
        {"event": "finished"},
    ]
    paths.events.write_text("".join(json.dumps(event) + "\n" for event in events))
    sent = []

    def send(header, payload):
        sent.append((header, payload))
        clock.now += len(payload) / 600_000 * (not rate)
        return len(payload)

    follow.Follower(paths, follow.Window("", 0, 0, 300, rate), send).run()
    assert sent[-1][0]["why"] == "finished" and sent[0][0]["flushing"]
    return b"".join(payload for _, payload in sent), sum(h.get("left_out", 0) for h, _ in sent)


def test_the_ending_passes_a_backlog_and_brings_the_logs_tail(paths, monkeypatch):
    log = os.urandom(12_000_000)
    got, left_out = follow_ended_job(paths, monkeypatch, log, rate=600_000)
    head = len(got) - follow.TAIL_BYTES
    assert left_out > 6_000_000
    assert got == log[:head] + log[head + left_out :]


def test_a_log_that_can_catch_up_is_whole(paths, monkeypatch):
    log = os.urandom(3_000_000)
    assert follow_ended_job(paths, monkeypatch, log, rate=600_000) == (log, 0)


def test_where_nothing_is_billed_only_stop_cuts_a_log(paths, monkeypatch):
    log = os.urandom(12_000_000)
    assert follow_ended_job(paths, monkeypatch, log, rate=0) == (log, 0)
    paths.cancel_flag.touch()
    assert follow_ended_job(paths, monkeypatch, log, rate=0)[1] > 0


@pytest.fixture
def vm(paths, monkeypatch):
    """A clock on which the job ends at 1000, with the app following, and the VM's releases."""
    clock = Time(1000)
    clock.releases = []
    clock.touch = lambda: os.utime(paths.follower_beat, (clock.now, clock.now))
    paths.follower_beat.touch()
    clock.touch()
    monkeypatch.setattr(release, "time", clock)
    monkeypatch.setattr(release, "release_vm", lambda: not clock.releases.append(int(clock.now)))
    return clock


def test_a_failed_flush_is_retried_until_the_release(paths, vm):
    tries = []
    release.release_when_abandoned(paths, 100, True, False, lambda: tries.append(int(vm.now)))
    assert (tries, vm.releases) == ([1045, 1075, 1105, 1136, 1145], [1145])


def test_a_flush_that_comes_right_ends_the_wait(paths, vm):
    release.release_when_abandoned(paths, 600, True, False, lambda: vm.now > 1060)
    assert vm.releases == [1075]


def test_a_failure_is_held_for_a_person_and_a_stop_is_not(paths, vm):
    release.release_when_abandoned(paths, 600, False, True)
    vm.now = 1000
    paths.cancel_flag.touch()
    release.release_when_abandoned(paths, 600, False, True)
    assert vm.releases == [1645, 1045]


def test_a_retry_during_the_last_flush_keeps_the_vm(paths, vm):
    def flush():
        vm.touch()
        return False

    vm.alarms[1080] = lambda: paths.newest_job.write_text("next")
    release.release_when_abandoned(paths, 0, False, False, flush)
    assert (vm.releases, int(vm.now)) == ([], 1080)


@pytest.fixture
def old_runner(paths):
    """Holds an earlier job's lock under a runner's command line, until it is told to stop."""
    old = replace(paths, job="old")
    alive = locks.take(old.alive_lock)
    code = "import os, sys, time\nwhile not os.path.exists(sys.argv[1]): time.sleep(0.02)"
    line = [sys.executable, "-c", code, old.cancel_flag, *old.command("run", [])[2:]]
    with subprocess.Popen(line, pass_fds=[alive], start_new_session=True) as process:
        os.close(alive)
        yield process
        process.kill()


def test_an_earlier_job_is_asked_to_stop_only_on_a_vm_of_ours(paths, old_runner):
    earlier.end_earlier_jobs(paths, owns_machine=False)
    assert old_runner.poll() is None and not (paths.work / "old.cancel").exists()
    earlier.end_earlier_jobs(paths, owns_machine=True)
    assert old_runner.wait() == 0


@pytest.mark.parametrize("client", ["ours", "theirs"])
def test_on_a_server_a_wind_down_ends_its_own_runs_job_alone(paths, old_runner, client):
    for job, owner in (("job", "ours"), ("old", client)):
        with zipfile.ZipFile(paths.work / f"{job}.zip", "w") as bundle:
            plan = {
                "format": 1,
                "name": "p",
                "client": owner,
                "start": "s",
                "stages": [],
                "files": {},
            }
            bundle.writestr("plan.json", json.dumps(plan))
    paths.cancel_flag.touch()
    earlier.end_earlier_jobs(paths, owns_machine=False)
    assert (paths.work / "old.cancel").exists() == (client == "ours")


def test_a_hung_runner_that_was_hurried_is_killed(paths, old_runner):
    old_runner.send_signal(signal.SIGSTOP)
    (paths.work / "old.hurry").touch()
    earlier.end_earlier_jobs(paths, owns_machine=False)
    assert wait_until(old_runner.poll) == -signal.SIGKILL
