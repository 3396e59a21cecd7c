"""tasuki-cli doctor --live. tests/runner and tests/unit try each verdict by itself."""

import signal

import pytest
from harness import wait_until

OUT_OF_REACH = {
    **dict.fromkeys(["built_in_browser", "browser_refusal", "consent_redirect"], "no_window"),
    "partial_grant": "needs_mistake",
    "full_drive": "would_fill_drive",
    "gpu_refusal": "needs_gpu",
    "background": "takes_hours",
}


@pytest.fixture(autouse=True)
def short_waits(pc, rig):
    pc.configure(consent_seconds=4, field_check_seconds=12)
    rig.do("set", drive_quota=10**9)


def begin(pc, *arguments):
    return pc.start("--live", "--yes", *arguments, command="doctor")


def with_verdict(check, verdict):
    return {it["id"]: it["code"] for it in check.ending["assumptions"] if it["verdict"] == verdict}


def assert_nothing_is_left(pc, rig):
    assert rig.state()["live"] == 0
    assert not list(rig.drive.iterdir())
    assert not list(pc.home.glob("runs/*")) and not (pc.home / "field-check").exists()


def test_it_passes_on_the_stand_in_and_leaves_only_a_masked_report(pc, rig, tmp_path):
    check = pc.start("--live", "--report", tmp_path / "copy.txt", command="doctor")
    assert "0.04 units" in check.until("confirm")["message"]
    assert rig.state()["rented"] == 0
    check.type("yes")
    check.consent(rig)
    rig.do("set", upload_seconds=0.5)
    check.until("warning", code="session_dropped")
    check.until("warning", code="consent_expired")
    check.consent(rig)
    check.finish()

    assert (with_verdict(check, "broken"), with_verdict(check, "not_tried")) == ({}, OUT_OF_REACH)
    assert (check.status, check.ending["ok"], check.ending["left_on_drive"]) == (0, True, [])
    assert check.ran == ["machine", "drive", "drill", "drill"]
    vms = rig.state()["vms"]
    assert [(vm["accelerator"], vm["ended"]) for vm in vms] == [
        ("NONE", "released_itself"),
        ("NONE", "released"),
    ]
    assert_nothing_is_left(pc, rig)
    report = (tmp_path / "copy.txt").read_text()
    assert report == (pc.home / "field-check.txt").read_text()
    assert all(f"[{it['id']}]" in report for it in check.ending["assumptions"])
    assert "says nothing about Google" in report
    assert not any(word in report for word in ["@", "http", *(vm["endpoint"] for vm in vms)])


def test_it_names_each_assumption_that_a_knob_breaks(pc, rig):
    knobs = ["tells_rate", "late_grants", "self_release", "honest_hints", "drive_program"]
    rig.do("set", **dict.fromkeys([*knobs, "allows_fuse", "allows_tracing"], False))
    rig.do("set", drive_quota=0, hold_uploads=["*/state.dat"])
    check = begin(pc)
    check.consent(rig)
    check.until("warning", code="session_dropped")
    rig.do("set", consent_seconds=3)
    late = check.until("consent")
    rig.click(late["url"])
    rig.do("set", consent_seconds=120)
    check.type()
    check.consent(rig)
    check.finish()

    assert with_verdict(check, "broken") == {
        "rate": "no_rate",
        "private_view": "error",
        "observed_writes": "not_recorded",
        "self_release": "still_there",
        "late_grant": "asked_again",
        "safe_survives": "safe_work_lost",
        "flush_program": "by_library",
    }
    assert with_verdict(check, "not_tried")["free_space"] == "room_is_disks"
    assert (check.status, check.ending["ok"]) == (1, False)
    assert_nothing_is_left(pc, rig)


def test_a_failed_flush_is_named_and_holds_no_vm(pc, rig):
    rig.do("set", ask_consent=False, fail_flush=True)
    check = begin(pc)
    check.until("stage", id="machine", state="running")
    check.process.send_signal(signal.SIGINT)
    check.finish()
    assert with_verdict(check, "broken") == dict.fromkeys(
        ["flush", "flush_program"], "flush_failed"
    )
    (folder,) = check.ending["left_on_drive"]
    assert folder.startswith("tasuki-field-check-") and folder in check.ending["message"]
    assert (check.status, rig.state()["live"]) == (1, 0)


def test_without_a_yes_it_rents_nothing(pc, rig):
    result = pc.call("doctor", "--live")
    assert result.returncode == 3 and "compute units" in result.stderr
    check = pc.start("--live", command="doctor")
    check.until("confirm")
    check.type("no")
    assert check.finish().ending["code"] == "field_check_declined"
    assert pc.call("doctor", "--yes").returncode == 2
    assert pc.call("doctor", "--live", "--yes", "somewhere").returncode == 2
    rig.do("sign_out")
    assert pc.call("doctor", "--live", "--yes").returncode == 3
    assert rig.state()["rented"] == 0


def test_the_next_check_frees_the_vm_of_a_killed_one_and_ctrl_c_cleans_up(pc, rig):
    rig.do("set", ask_consent=False)
    killed = begin(pc)
    killed.until("stage", id="drive", state="running")
    assert begin(pc).finish().ending["code"] == "field_check_underway"
    wait_until(lambda: list(rig.drive.iterdir()))
    killed.kill()

    check = begin(pc)
    check.until("stage", id="drive", state="running")
    check.process.send_signal(signal.SIGINT)
    check.finish()
    assert (check.status, check.ending["code"]) == (3, "run_stopped")
    assert with_verdict(check, "not_tried")["recovery"] == "ended_first"
    assert (rig.state()["rented"], rig.state()["most_at_once"]) == (2, 1)
    assert_nothing_is_left(pc, rig)
