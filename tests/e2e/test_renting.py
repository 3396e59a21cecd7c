import subprocess

import pytest
from harness import CLI_ENV, TESTS


@pytest.fixture
def quick(rig, folder):
    rig.do("set", ask_consent=False)
    folder.stages('id = "a", run = "true"', target='gpu = ["h100", "A100", "L4"]\nhigh_mem = true')
    return folder


def test_gpus_are_tried_in_order(pc, rig, quick):
    rig.do("set", refuse={"H100": 400, "A100": 503, "L4": 412})
    run = pc.start(quick)
    run.until("warning", code="waiting_for_capacity")
    assert run.warnings == ["gpu_skipped", "gpu_skipped", "waiting_for_capacity"]
    assert pc.call("stop", quick).returncode == 0
    run.finish()

    rig.do("set", refuse={"H100": 400})
    assert pc.run(quick).status == 0
    assert [(vm["accelerator"], vm["high_mem"]) for vm in rig.state()["vms"]] == [("A100", True)]


def test_a_refused_gpu_is_explained(pc, rig, quick):
    rig.do("set", refuse=dict.fromkeys(["H100", "A100", "L4"], 400))
    run = pc.run(quick)
    assert (run.status, run.ending["code"], rig.state()["rented"]) == (3, "gpu_refused", 0)


def test_a_vm_left_by_a_lost_reply_is_reported_and_stopped_only_when_told(pc, rig, quick):
    rig.do("open_notebook")
    rig.do("set", lose_assign_replies=1)
    run = pc.run(quick)
    _, orphan = rig.state()["vms"]
    assert (run.status, run.warnings) == (3, ["orphan_vm"])
    assert orphan["endpoint"] in run.ending["message"]
    assert rig.state()["live"] == 2

    assert pc.run(quick, "--stop-orphans").status == 0
    assert [vm["ended"] for vm in rig.state()["vms"]] == ["", "released", "released"]
    assert rig.state()["most_at_once"] == 2


def test_a_release_is_repeated_until_the_vm_is_gone(pc, rig, quick):
    rig.do("set", fail_unassigns=2)
    assert pc.run(quick).status == 0
    assert rig.state()["live"] == 0


def test_bad_input_rents_nothing(pc, rig, quick):
    quick.edit("h100", "h10")
    result = pc.call("run", quick)
    assert result.returncode == 2
    assert "Did you mean H100?" in result.stderr
    assert not (rig.cli_home / ".config/colab-cli/colab.log").exists()


def test_a_missing_or_old_cli_is_refused_with_its_fix(pc, folder, tmp_path):
    folder.stages('id = "a", run = "true"', target="")
    assert "uv tool install google-colab-cli" in pc.call("run", folder).stderr
    old = tmp_path / "colab"
    old.write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/calls\necho "Version: 0.7.2"\n')
    old.chmod(0o755)
    pc.configure(colab_program=old)
    result = pc.call("run", folder)
    assert result.returncode == 3
    assert "0.7.2" in result.stderr and "uv tool upgrade" in result.stderr
    assert (tmp_path / "calls").read_text() == "version\n"


def test_the_cli_under_test_is_kept_to_loopback(rig):
    """Raises the audit event alone: no packet is sent even if the guard were gone."""
    probe = "import sys; sys.audit('socket.getaddrinfo', 'not-loopback.invalid', 443, 0, 0, 0)"
    site = {"PYTHONPATH": str(TESTS / "rig/cli_site"), "STAND_IN_ORIGIN": rig.origin}
    result = subprocess.run([CLI_ENV / "bin/python", "-c", probe], env=site, capture_output=True)
    assert b"reaches only loopback" in result.stderr
