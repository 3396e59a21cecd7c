"""The VM lives, and only the way to it fails."""

import pytest
from harness import wait_until
from harness.relay import assert_finished_well, attempts, reach_second_stage


def assert_log_is_whole(pc, rig, run):
    """Ends the run, and compares the PC's log and Drive's with what the stage wrote."""
    with (rig.scratch() / "printed").open("rb") as printed:
        rig.open_gate()
        assert run.finish().status == 0
        written = printed.read()
    root = rig.drive / "tasuki/relay"
    (attempt,) = attempts(root, "second")
    assert pc.log_of(attempt).read_bytes() == written
    pieces = sorted(root.glob(".tasuki/logs/second/*"))
    assert b"".join(piece.read_bytes() for piece in pieces) == written
    assert "session_dropped" not in run.warnings
    assert_finished_well(rig, rented=1)


@pytest.mark.parametrize("fault", ["cut", "swallow", "expire_tokens", "deny_being_there"])
def test_it_reads_no_signal_and_reattaches(pc, rig, relay, fault):
    run = reach_second_stage(pc, rig, relay)
    rig.do(fault)
    run.until("warning", code="no_signal")
    run.until("log", id="second")
    if fault == "deny_being_there":
        history = "".join(path.read_text() for path in rig.cli_home.rglob("history/*.jsonl"))
        assert '"reason": "pruned"' in history, "the CLI was meant to drop its record"
    assert_log_is_whole(pc, rig, run)


def test_an_outage_is_never_taken_for_a_drop(pc, rig, relay):
    run = reach_second_stage(pc, rig, relay)
    cli_log = rig.cli_home / ".config/colab-cli/colab.log"
    rig.do("set", offline=True)
    asked = cli_log.read_text().count("Request: GET")
    rig.do("cut")
    run.until("warning", code="no_signal")
    wait_until(lambda: cli_log.read_text().count("Request: GET") >= asked + 3)
    assert pc.json("status", relay)["cached"]
    rig.do("set", offline=False)
    run.until("log", id="second")
    assert_log_is_whole(pc, rig, run)


def test_a_restarted_kernel_does_not_touch_the_stage(pc, rig, relay):
    run = reach_second_stage(pc, rig, relay)
    assert rig.do("kill", pattern="ipykernel_launcher")["killed"]
    run.until("warning", code="no_signal")
    run.until("log", id="second")
    assert_log_is_whole(pc, rig, run)
