"""A VM is flushed before its release, whatever comes between."""

import shutil
import signal
import time

import pytest


@pytest.fixture
def failing(pc, rig, folder):
    """A run whose model is on its VM alone, and whose flush has just failed."""
    rig.do("set", ask_consent=False, fail_flush=True, hold_uploads=["*/model"])
    stage = 'id = "a", run = "echo $STAND_IN_GPU > model", outputs = ["model"]'
    folder.stages(stage, target='gpu = "T4"')
    run = pc.start(folder)
    run.until("warning", code="flush_failed")
    return run


def model(rig):
    path = rig.drive / "tasuki/p/model"
    return path.read_text().strip() if path.exists() else None


def test_a_flush_that_comes_right_finishes_the_run(rig, failing):
    rig.do("set", fail_flush=False)
    assert (failing.finish().status, failing.warnings) == (0, ["flush_failed"])
    assert (model(rig), rig.state()["live"]) == ("T4", 0)


def test_it_outlasts_reopening_a_start_and_a_stop(pc, rig, folder, failing):
    failing.kill()
    rig.do("set", fail_flush=False, ask_consent=True)
    again = pc.start(folder)
    again.until("consent")
    again.process.send_signal(signal.SIGINT)
    assert again.finish().warnings == []
    assert (model(rig), rig.state()["rented"], rig.state()["live"]) == ("T4", 1, 0)


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_person_can_give_it_up(pc, rig, folder, failing, elsewhere):
    if elsewhere:
        assert pc.call("stop", "--no-flush", folder).returncode == 0
    else:
        failing.type("release")
    assert failing.finish().warnings == ["flush_failed", "not_flushed"]
    assert (model(rig), rig.state()["live"]) == (None, 0)


def test_a_changed_gpu_replaces_the_vm_once_it_is_flushed(pc, rig, folder, failing):
    failing.kill()
    rig.do("set", fail_flush=False)
    folder.edit('"T4"', '"A100"')
    again = pc.run(folder, "--from", "a")
    assert (again.status, again.warnings, model(rig)) == (0, [], "A100")
    vms = [(vm["accelerator"], vm["ended"], vm["lost_files"]) for vm in rig.state()["vms"]]
    assert vms == [("T4", "released", []), ("A100", "released", [])]
    assert rig.state()["most_at_once"] == 1


def test_a_vm_that_the_journal_has_lost_is_flushed_too(pc, rig, folder, failing):
    failing.kill()
    rig.do("set", fail_flush=False)
    shutil.rmtree(pc.home / "runs")
    again = pc.run(folder)
    assert (again.status, again.ran, model(rig), rig.state()["live"]) == (0, [], "T4", 0)


def test_leaving_is_not_called_stopping(rig, failing):
    for _ in range(2):
        failing.process.send_signal(signal.SIGINT)
        time.sleep(0.05)
    assert (failing.finish().ending["code"], rig.state()["live"]) == ("stop_abandoned", 1)


def test_stop_says_what_it_is_asking_about(pc, folder, failing):
    failing.kill()
    assert pc.start(folder, command="stop").next_event()["code"] == "flush_failed"
