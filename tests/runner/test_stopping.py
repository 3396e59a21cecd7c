"""Stop and the limits: with a script that saves, a store that hangs and a disk that is full."""

import json
import subprocess
import sys
import time

import pytest
from harness import PATIENCE, processes_with
from harness.live_job import LiveJob, ToldDrive
from tasuki_runner import liveness, processes
from tasuki_runner.job import watchdog
from tasuki_runner.stage import grace
from tasuki_runner.store.folder import FolderStore

SAVES_LATE = """
    import multiprocessing, os, pathlib, signal, subprocess, sys, time
    def save(*_):
        subprocess.run(["sleep", "1"], check=True)
        assert worker.is_alive()
        print("saving")
        pathlib.Path("saved/checkpoint-9").mkdir(parents=True)
        pathlib.Path("saved/checkpoint-9/state.json").write_text("9")
        os._exit(0)
    worker = multiprocessing.get_context("fork").Process(target=time.sleep, args=(600,))
    worker.start()
    signal.signal(signal.SIGTERM, save)
    print("ready")
    time.sleep(600)
"""
NEVER_ENDS = """
    import signal, time
    signal.signal(signal.SIGTERM, lambda *_: print("asked"))
    print("ready")
    time.sleep(600)
"""
IGNORES_THE_SIGNAL = NEVER_ENDS.replace('lambda *_: print("asked")', "signal.SIG_IGN")


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(processes, "GRACE_SECONDS", 0.4)
    monkeypatch.setattr(grace, "SAVE_SECONDS", 10 * PATIENCE)
    monkeypatch.setattr(watchdog, "WIND_UP_SECONDS", 10 * PATIENCE)
    monkeypatch.setattr(watchdog, "PING_SECONDS", 0.05)


def start(runner, script, store=None, run="python3 train.py", **options):
    runner.write("train.py", script)
    runner.add("train", run=run, checkpoints="saved")
    job = LiveJob(runner, store or FolderStore(runner.root), **options)
    job.until(lambda: "ready" in job.log())
    return job


def running(runner):
    return processes_with(f"TASUKI_ROOT={runner.root}")


def is_running(runner):
    return bool(running(runner))


@pytest.mark.parametrize("workers", ["SIG_DFL", "SIG_IGN"])
def test_a_script_saves_with_its_workers_and_its_tee_and_the_checkpoint_is_announced(
    runner, workers
):
    script = f"\n    import signal; signal.signal(signal.SIGTERM, signal.{workers}){SAVES_LATE}"
    job = start(runner, script, run="python3 train.py | tee log")
    job.stop()
    assert job.finish() == ("stopped", None)
    assert [event["step"] for event in job.events("progress")] == [9]
    assert (runner.root / ".tasuki/checkpoints/train/checkpoint-9.json").exists()
    assert (runner.states(), is_running(runner)) == (["interrupted"], False)


@pytest.mark.parametrize("work", ["sleep 600", "sh -c 'sleep 600; :'", "(sleep 600; :)"])
def test_a_shell_saves_however_slowly_the_signals_go_out(runner, monkeypatch, work):
    send = processes.send

    def youngest_first(sent, pids):
        for pid in sorted(pids, reverse=True):
            send(sent, {pid})
            time.sleep(0.15)

    monkeypatch.setattr(processes, "send", youngest_first)
    runner.write("train.sh", f"trap 'echo saved; exit' TERM; echo ready; {work}")
    job = start(runner, "", run="bash train.sh")
    job.until(lambda: "sleep" in map(processes.name_of, running(runner)))
    job.stop()
    assert (job.finish(), is_running(runner)) == (("stopped", None), False)
    assert "saved" in job.log()


def test_the_grace_counts_from_the_signal(runner, monkeypatch):
    looks, of_attempt = [], processes.of_attempt
    job = start(runner, IGNORES_THE_SIGNAL)

    def slowly(*args):
        looks.append(args)
        time.sleep(processes.GRACE_SECONDS + 0.1)
        return of_attempt(*args)

    monkeypatch.setattr(processes, "of_attempt", slowly)
    job.stop()
    # One look finds whom to signal, and only a later one can show that it is not saving.
    assert (job.finish(), len(looks)) == (("stopped", None), 2)


def test_a_script_that_ignores_the_signal_is_let_go_on_only_while_it_writes(runner):
    script = """
        import signal, time
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        print("ready")
        for _ in range(30):
            with open("weights", "wb") as file:
                file.write(bytes(2_000_000))
            time.sleep(0.05)
        print("written")
        time.sleep(600)
    """
    job = start(runner, script)
    job.stop()
    assert (job.finish(), is_running(runner)) == (("stopped", None), False)
    assert "written" in job.log()


@pytest.mark.parametrize("shell", ["", "trap exit TERM; "])
def test_a_script_that_is_killed_is_not_taken_to_have_saved(runner, monkeypatch, shell):
    outcomes, end = [], grace.end_with_grace
    monkeypatch.setattr(grace, "end_with_grace", lambda *args: outcomes.append(end(*args)))
    job = start(runner, IGNORES_THE_SIGNAL, run=f"{shell}python3 train.py & wait")
    job.stop()
    assert (job.finish(), outcomes, is_running(runner)) == (("stopped", None), ["plain"], False)


def test_a_second_stop_does_not_wait(runner):
    job = start(runner, NEVER_ENDS)
    job.stop()
    job.until(lambda: "asked" in job.log())
    job.paths.hurry_flag.touch()
    assert (job.finish(), is_running(runner)) == (("stopped", None), False)
    assert "save_cut_short" not in job.said()


def test_a_save_has_a_limit(runner, monkeypatch):
    monkeypatch.setattr(grace, "SAVE_SECONDS", 0.6)
    job = start(runner, NEVER_ENDS)
    job.stop()
    assert (job.finish(), is_running(runner)) == (("stopped", None), False)
    assert job.said()["save_cut_short"] == ["train", "0.6"]


@pytest.mark.parametrize("by", ["stop", "nobody"])
def test_a_hung_store_is_reported_and_keeps_nothing_running(runner, monkeypatch, by):
    store = ToldDrive(runner.root)
    job = start(runner, NEVER_ENDS, store)
    monkeypatch.setattr(liveness, "SILENT_SECONDS", 1.5)
    store.answers.clear()
    job.until(lambda: "store_silent" in job.said())
    job.stop() if by == "stop" else monkeypatch.setattr(watchdog, "HUNG_SECONDS", 0)
    assert job.finish() == (("stopped", None) if by == "stop" else ("refused", "store_hung"))
    assert (job.flushed, len(job.events("attempt_ended"))) == (False, 1)
    assert not is_running(runner)

    # The root is free for the job that flushes, though the first one's thread is still stuck.
    wind_down = LiveJob(runner, ToldDrive(runner.root), stopped=True)
    assert (wind_down.finish(), wind_down.flushed) == (("stopped", None), True)
    store.answers.set()


def test_a_store_that_answers_again_costs_nothing(runner, monkeypatch):
    store = ToldDrive(runner.root)
    job = start(runner, "", store, run="echo ready; until test -e go; do sleep 0.1; done")
    monkeypatch.setattr(liveness, "SILENT_SECONDS", 0.3)
    store.answers.clear()
    job.until(lambda: "store_silent" in job.said())
    store.answers.set()
    job.until(lambda: "store_back" in job.said("notice"))
    (runner.root / "go").touch()
    assert job.finish() == ("ok", None)


def test_with_the_disk_full_a_stop_is_obeyed_and_every_event_arrives(runner, tmp_path):
    fills = """
        cat /dev/zero > $TASUKI_SCRATCH/full
        # The last page of the events still has room, and this uses it up.
        events=$TASUKI_SCRATCH/../jobs/j/events.jsonl
        until grep -q disk_filled $events; do sleep 0.1; done
        for step in $(seq 80); do
            mkdir -p saved/checkpoint-$step; echo w > saved/checkpoint-$step/weights
        done
        until grep -q '"step": 80' $events; do sleep 0.1; done
        cat /dev/zero >> $TASUKI_SCRATCH/full
        touch $TASUKI_SCRATCH/../j.cancel; sleep 600
    """
    runner.add("a", run=fills, checkpoints="saved")
    runner._write_bundle(tmp_path / "j.zip", {"start": "s"})
    work = tmp_path / "small"
    work.mkdir()
    script = """mkdir -p "$2/jobs/j"; cp "$2/../j.zip" "$2"
        "$1" "$2/j.zip" run --job=j --root="$3" --work="$2"; cat "$2/jobs/j/events.jsonl" """
    small = ["bwrap", "--dev-bind", "/", "/", "--size", "8000000", "--tmpfs", work]
    command = [*small, "bash", "-c", script, "-", sys.executable, work, runner.root]
    output = subprocess.check_output(command, stdin=subprocess.DEVNULL, timeout=PATIENCE)
    events = list(map(json.loads, output.splitlines()))
    assert [e["step"] for e in events if e["event"] == "progress"] == list(range(1, 81))
    assert (events[-1]["event"], events[-1]["result"]) == ("finished", "stopped")
    assert not is_running(runner)
