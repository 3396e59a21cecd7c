"""The route that Windows takes, through a stand-in wsl.exe."""

import contextlib
import json
import os
import signal

from harness import processes_with, wait_until
from harness.relay import assert_finished_well, reach_second_stage


def test_colab_through_wsl_with_the_cli_off_the_path(pc, rig, relay, distro):
    (distro / "home/.local/bin").mkdir(parents=True)
    # A login shell here would find a real CLI in /usr/local/bin first, so the name is our own.
    (distro / "home/.local/bin/colab-stand-in").symlink_to(rig.colab)
    pc.configure(colab_program="colab-stand-in")

    reach_second_stage(pc, rig, relay).kill()
    wait_until(lambda: not processes_with(f"STAND_IN_ORIGIN={rig.origin}"))
    run = pc.start(relay)
    run.until("log", id="second")
    rig.open_gate()
    assert run.finish().status == 0
    assert_finished_well(rig, rented=1)


def test_awkward_text_stays_text_through_wsl(pc, folder, distro, tmp_path):
    awkward = '日本語 it\'s "$HOME" `id` \\ *'
    root = tmp_path / "結果 $root's"
    folder.write("say.sh", 'printf "%s\\n" "$1" "$WORD" "$TASUKI_ROOT" > said')
    quoted = json.dumps(awkward, ensure_ascii=False)
    folder.stages(f'id = "a", script = "say.sh", args = [{quoted}]', top=f"env.WORD = {quoted}")
    assert pc.run(folder, "--root", root).status == 0
    assert (root / "said").read_text().splitlines() == [awkward, awkward, f"{distro}/windows{root}"]


def test_wsl_failures_name_their_cause(pc, folder, distro):
    folder.stages('id = "a", run = "true"')
    pc.configure(wsl_distro="Missing")
    result = pc.call("run", folder)
    assert result.returncode == 3
    assert "WSL_E_DISTRO_NOT_FOUND" in result.stderr and "ディストリビューション" in result.stderr
    pc.configure(wsl_program=distro / "absent.exe")
    assert "wsl --install" in pc.call("run", folder).stderr


def shut_down(distro, fault):
    (distro / "fault").write_text(fault)
    for pid in processes_with(f"STAND_IN_INSIDE={distro}"):
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


def test_wsl_going_away_is_never_a_dropped_session(pc, rig, relay, distro):
    pc.configure(wsl_seconds=5)
    run = reach_second_stage(pc, rig, relay)
    shut_down(distro, "blocked")
    run.until("warning", code="wsl_blocked")
    (distro / "fault").unlink()
    run.until("log", id="second")
    rig.open_gate()
    assert run.finish().status == 0 and "session_dropped" not in run.warnings
    assert_finished_well(rig, rented=1)


def test_a_local_run_resumes_after_a_shutdown(pc, folder, distro):
    folder.stages('id = "a", run = "test -e begun || { touch begun; echo begun; sleep 600; }"')
    run = pc.start(folder)
    run.until("log", text="begun")
    shut_down(distro, "Service/E_UNEXPECTED")
    run.until("warning", code="wsl_failed")
    (distro / "fault").unlink()
    assert run.finish().status == 0 and "session_dropped" not in run.warnings
    wait_until(lambda: not processes_with(f"STAND_IN_INSIDE={distro}"))
