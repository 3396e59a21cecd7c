"""Needs, limits, warnings, and what the runner does with the app gone."""

import pytest
from harness import wait_until
from harness.markers import attempt_count
from harness.relay import attempts


def test_needs_are_checked_after_the_installs_and_before_the_work(pc, rig, folder):
    rig.do("set", ask_consent=False)
    needs = """
        [needs]
        vram_gib = 22
        bf16 = true
        disk_gib = 1e6
        imports = ["installed", "absent.module"]
        commands = [
            { run = "echo Q4_0; false", contains = "Q4_0" },
            { run = "echo Q4_0", contains = "PQ2_0", fix = "Build the fork." },
            { run = "no-such-tool" },
        ]
    """
    stages = (
        'id = "install", run = "touch installed.py", per_vm = true',
        'id = "work", run = "true"',
    )
    folder.stages(*stages, target=f'gpu = "T4"\n{needs}')
    run = pc.run(folder)
    assert (run.status, run.ran, run.ending["code"]) == (1, ["install"], "need_vram")
    assert "22 GiB" in run.ending["message"] and "15.0 GiB" in run.ending["message"]
    assert run.warnings == ["need_bf16", "need_disk", "need_import", "need_output", "need_command"]
    said = " ".join(event["message"] for event in run.events if event["event"] == "warning")
    assert "absent.module cannot" in said and "Build the fork." in said
    assert rig.state()["live"] == 0

    folder.stages(
        *stages, target='gpu = "L4"\n[needs]\nvram_gib = 22\nbf16 = true\ndisk_gib = 0.01'
    )
    assert pc.run(folder).ran == ["install", "work"]


def test_warnings_come_and_the_units_limit_stops_the_run(pc, rig, folder):
    rig.do("set", ask_consent=False)
    rig.do("open_notebook")
    pc.configure(stall_minutes=0.03)
    wasteful = "mkdir /content/out; truncate -s 3G /content/out/model; sleep 600"
    # Forty seconds of the stand-in's A100, at 5.4 units an hour.
    folder.stages(f'id = "a", run = "{wasteful}"', target='gpu = "A100"', top="limits.units = 0.06")
    run = pc.run(folder)
    # The path is seen in the command before Start, and the gigabytes once they are there.
    assert (run.status, run.warnings[0]) == (3, "ephemeral_write")
    assert sorted(run.warnings[1:]) == ["budget", "ephemeral_write", "stalled"]
    status = pc.json("status", folder)
    assert status["stages"][0]["state"] == "interrupted"
    assert status["units"] == pytest.approx(status["seconds"] * 5.4 / 3600, abs=0.002)
    assert [(vm["ended"], vm["flushes"]) for vm in rig.state()["vms"]] == [("", 0), ("released", 1)]


def test_with_the_app_gone_the_runner_keeps_the_limit_flushes_and_releases(pc, rig, folder, relay):
    rig.do("set", ask_consent=False, hold_uploads=["*"])
    pc.configure(wait_minutes=0.01)
    failing = pc.start(relay)
    failing.until("log", id="second")
    failing.kill()
    rig.open_gate("raise")

    folder.stages('id = "a", run = "echo a; sleep 600"', target="", top="limits.hours = 0.008")
    limited = pc.start(folder)
    limited.until("log")
    limited.kill()
    wait_until(lambda: rig.state()["live"] == 0, patience=300)
    endings = [(vm["ended"], vm["flushes"], vm["lost_files"]) for vm in rig.state()["vms"]]
    assert endings == [("released_itself", 1, [])] * 2
    assert list(rig.drive.glob("tasuki/relay/.tasuki/markers/second/*.failed.json"))

    # A recovery neither retries the failure nor grants the hours again.
    for pipeline, code in ((relay, "stage_failed"), (folder, "budget")):
        assert pc.run(pipeline).ending["code"] == code
    assert len(attempts(rig.drive / "tasuki/relay", "second")) == 1
    assert attempt_count(rig.drive / "tasuki/p", "a") == 1


def test_three_vms_without_progress_end_the_retries(pc, rig, relay):
    run = pc.start(relay)
    for _ in range(3):
        run.until("consent")
        rig.do("drop")
    assert (run.finish().ending["code"], run.warnings) == ("no_progress", ["consent_stale"] * 3)
    assert rig.state()["rented"] == 3


def test_a_journal_that_cannot_be_written_rents_nothing(pc, rig, folder):
    rig.do("set", refuse={"T4": 400})
    folder.stages('id = "a", run = "true"', target='gpu = "T4"')
    pc.run(folder)
    rig.do("set", refuse={})
    (journal,) = pc.home.glob("runs/*/journal.jsonl")
    journal.unlink()
    journal.symlink_to("/dev/full")
    run = pc.run(folder)
    assert (run.ending["code"], rig.state()["rented"]) == ("cannot_write", 0)
