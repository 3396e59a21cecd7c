"""The main job through tasuki-cli, the real colab CLI and the stand-in."""

import json
import os
import signal
from urllib.parse import parse_qs, urlparse

from harness import processes_with
from harness.relay import assert_finished_well, attempts, reach_second_stage


def test_a_run_goes_on_through_a_dropped_session(pc, rig, relay):
    run = reach_second_stage(pc, rig, relay)
    live = pc.json("status", relay)
    assert [stage["state"] for stage in live["stages"]] == ["done", "running", "pending"]
    assert not live["cached"]
    (relay / "second.py").write_text("raise SystemExit('an edit must not reach a run in flight')")

    rig.do("drop")
    warning = run.until("warning", code="session_dropped")
    assert "Stage 2 restarts from the beginning" in warning["message"]
    run.consent(rig)
    rig.open_gate()
    assert (run.finish().status, run.ran) == (0, ["first", "second", "second", "third"])
    assert_finished_well(rig, rented=2, second_ran=2)

    status = pc.json("status", relay)
    assert [stage["state"] for stage in status["stages"]] == ["done", "outdated", "done"]
    assert status["cached"] and status["confirmed_at"]
    assert rig.state()["rented"] == 2
    stored = b"".join(path.read_bytes() for path in pc.home.rglob("*") if path.is_file())
    assert b"runtime-token" not in stored


def test_the_first_run_signs_the_cli_in(pc, rig, relay):
    rig.do("sign_out")
    run = pc.start(relay, "--only", "1")
    run.until("consent", kind="sign_in")
    run.type("a mistyped code")
    run.until("warning", code="sign_in_failed")
    landing = rig.click(run.until("consent", kind="sign_in")["url"])
    assert rig.state()["rented"] == 0
    run.type(parse_qs(urlparse(landing).query)["code"][0])
    run.consent(rig)
    assert (run.finish().status, run.ran) == (0, ["first"])


def test_a_stage_that_raises_fails_though_the_cli_exits_0(pc, rig, relay):
    run = reach_second_stage(pc, rig, relay)
    rig.open_gate("raise")
    assert (run.finish().status, run.ending["ok"]) == (1, False)
    assert "RuntimeError: the gate said so" in run.log
    assert pc.states(relay) == ["done", "failed", "pending"]
    assert [(vm["ended"], vm["flushes"]) for vm in rig.state()["vms"]] == [("released", 1)]


def test_stop_from_another_terminal_ends_the_stage_flushes_and_releases(pc, rig, relay):
    rig.do("set", hold_uploads=["*"])
    run = reach_second_stage(pc, rig, relay)
    (relay / "pipeline.toml").rename(relay / "moved.toml")
    assert pc.call("stop", relay).returncode == 0
    assert run.finish().ending["code"] == "run_stopped"
    (attempt,) = attempts(rig.drive / "tasuki/relay", "second")
    assert not processes_with(f"TASUKI_ATTEMPT={attempt}")
    assert [(vm["ended"], vm["lost_files"]) for vm in rig.state()["vms"]] == [("released", [])]


def test_nobody_at_the_terminal_leaves_no_vm(pc, rig, relay):
    result = pc.call("run", relay)
    assert result.returncode == 3
    assert "standard input is closed" in result.stderr
    run = pc.start(relay)
    run.until("consent")
    run.process.send_signal(signal.SIGINT)
    assert run.finish().status == 3
    assert [vm["ended"] for vm in rig.state()["vms"]] == ["released", "released"]
    assert not list(rig.drive.iterdir())


def test_awkward_text_stays_text_and_large_files_go_once(pc, rig, folder):
    rig.do("set", ask_consent=False)
    awkward = '日本語 it\'s "$(touch pwned)" `id` %1'
    quoted = json.dumps(awkward, ensure_ascii=False)
    folder.write(f"{awkward}.py", "import sys; open('said', 'w').write(sys.argv[1])")
    script = json.dumps(f"{awkward}.py", ensure_ascii=False)
    folder.stages(f"id = {quoted}, script = {script}, args = [{quoted}]", target=f"root = {quoted}")
    large = os.urandom(9 * 1024 * 1024)
    (folder.path / "large.bin").write_bytes(large)

    assert pc.run(folder).ran == [awkward]
    assert (rig.drive / awkward / "said").read_text() == awkward
    assert (rig.drive / awkward / "large.bin").read_bytes() == large
    assert pc.run(folder, "--from", "1").status == 0
    history = "".join(path.read_text() for path in rig.cli_home.rglob("history/*.jsonl"))
    assert history.count('.files.zip.0"') == 1
