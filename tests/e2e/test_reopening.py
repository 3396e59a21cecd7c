"""The app is killed, and the run is picked up again."""

from harness import wait_until
from harness.relay import assert_finished_well, attempts, reach_second_stage


def assert_stage_goes_on(rig):
    printed = rig.scratch() / "printed"
    size = printed.stat().st_size
    wait_until(lambda: printed.stat().st_size > size + 1000)


def test_the_reopened_window_attaches_to_the_stage(pc, rig, relay):
    reach_second_stage(pc, rig, relay).kill()
    assert_stage_goes_on(rig)
    assert pc.json("status", relay)["cached"]
    (attempt,) = wait_until(lambda: attempts(rig.drive / "tasuki/relay", "second"))
    log = pc.log_of(attempt)

    size = log.stat().st_size
    window = pc.open_window()
    wait_until(lambda: log.stat().st_size > size)
    window.kill()
    assert_stage_goes_on(rig)

    pc.open_window()
    with (rig.scratch() / "printed").open("rb") as printed:
        rig.open_gate()
        wait_until(lambda: pc.json("status", relay)["vm"] is None)
        assert log.read_bytes() == printed.read()
    assert pc.states(relay) == ["done"] * 3
    assert_finished_well(rig, rented=1)


def test_a_reclaimed_vm_is_replaced(pc, rig, relay):
    reach_second_stage(pc, rig, relay).kill()
    rig.do("set", reclaim_seconds=1)
    wait_until(lambda: rig.state()["vms"][0]["ended"] == "reclaimed")
    rig.do("set", reclaim_seconds=0)

    run = pc.start(relay)
    run.until("warning", code="vm_went_unwatched")
    run.consent(rig)
    run.consent(rig)
    rig.open_gate()
    assert run.finish().status == 0
    assert_finished_well(rig, rented=3, second_ran=2)
    assert [vm["accelerator"] for vm in rig.state()["vms"]] == ["A100", "NONE", "A100"]


def test_a_kill_while_renting_leaks_nothing(pc, rig, relay):
    run = pc.start(relay)
    wait_until(lambda: rig.state()["rented"])
    run.kill()
    assert pc.call("stop", relay).returncode == 0
    assert [vm["ended"] for vm in rig.state()["vms"]] == ["released"]


def test_a_killed_runner_is_replaced_and_its_stage_ended(pc, rig, relay):
    run = reach_second_stage(pc, rig, relay)
    assert rig.do("kill", pattern=".zip run ")["killed"] == 1
    run.until("warning", code="runner_died")
    run.until("stage", id="second", state="running")
    rig.open_gate()
    assert run.finish().status == 0
    assert_finished_well(rig, rented=1, second_ran=2)
