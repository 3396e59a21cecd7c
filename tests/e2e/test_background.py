"""Pro+ keeps a VM that nobody is connected to, but only while a cell is executing."""

from pathlib import Path

from harness import wait_until
from harness.relay import assert_finished_well, reach_second_stage


def executing(rig):
    return rig.do("kernels")["executing"]


def leave(rig, run):
    """The app goes, and its last follower ends as it would within five minutes."""
    run.kill()
    assert rig.do("kill", pattern=".zip follow ")["killed"]
    rig.do("set", background_execution=True, reclaim_seconds=2)


def outlasts_the_reclaim(rig):
    printed = rig.scratch() / "printed"
    began = printed.stat().st_mtime
    wait_until(lambda: not printed.exists() or printed.stat().st_mtime > began + 4)
    return rig.state()["live"] == 1


def test_a_cell_executes_until_the_flush_has_ended_and_no_longer(pc, rig, relay):
    rig.do("set", hold_uploads=["*"])
    leave(rig, reach_second_stage(pc, rig, relay))
    assert outlasts_the_reclaim(rig)
    rig.open_gate()
    # The runner would release the VM only after 45 s more.
    wait_until(lambda: rig.state()["live"] == 0)
    assert [(vm["ended"], vm["lost_files"]) for vm in rig.state()["vms"]] == [("reclaimed", [])]
    assert_finished_well(rig, rented=1)


def test_a_killed_waiting_cell_is_replaced_and_a_dead_runner_ends_it(pc, rig, relay):
    run = reach_second_stage(pc, rig, relay)
    assert rig.do("kill", pattern="ipykernel_launcher")["killed"]
    run.until("warning", code="no_signal")
    run.until("log", id="second")
    (lock,) = (rig.content() / "tasuki-vm").glob("*.waiting")
    wait_until(lambda: f":{lock.stat().st_ino} " in Path("/proc/locks").read_text())
    leave(rig, run)
    assert outlasts_the_reclaim(rig)
    rig.do("set", reclaim_seconds=0)
    assert rig.do("kill", pattern=".zip run ")["killed"] == 1
    wait_until(lambda: executing(rig) == 0)


def test_another_job_on_the_vm_starts_no_more_kernels(pc, rig, relay):
    run = reach_second_stage(pc, rig, relay)
    kernels = rig.do("kernels")["kernels"]
    assert rig.do("kill", pattern=".zip run ")["killed"] == 1
    run.until("warning", code="runner_died")
    run.until("stage", id="second", state="running")
    assert (rig.do("kernels")["kernels"], executing(rig)) == (kernels, 2)
