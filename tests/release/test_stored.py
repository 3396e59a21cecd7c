"""Today's program goes on with the home, the roots, the settings and the handoff of a release."""

import json
import shutil
import zipfile

from harness import TESTS

from .answers import assert_same_answer, without_additions
from .fixtures import RESUMED, attempts


def plan_in(path, name="plan.json"):
    return json.loads(zipfile.Path(path, name).read_bytes())


def assert_resumed_and_finished(root):
    assert attempts(root) == [1, 2, 1]
    assert (root / "report.txt").read_text() == "10 20 30"
    assert not (root / ".tasuki/aside").exists()


def test_a_finished_run_repeats_nothing(old):
    assert_same_answer(old, "run_finished")
    assert attempts(old.root("finished")) == [1, 1, 1]


def test_a_failed_run_resumes_and_keeps_its_logs_and_history(old):
    folder = old.run_folder("failed")
    logs = {path: path.read_bytes() for path in folder.glob("logs/*")}
    assert b"CUDA out of memory" in b"".join(logs.values())
    journal = old.journal("failed")

    assert_same_answer(old, "run_failed_resumes")
    assert_resumed_and_finished(old.root("failed"))
    assert {path: path.read_bytes() for path in logs} == logs
    assert old.journal("failed")[: len(journal)] == journal
    # Another name would find its own claim on a root in the way, and not know its own VMs.
    assert plan_in(folder / "job.zip")["client"] == old.client("failed")


def test_the_handoff_continues_its_senders_root(pc, old):
    assert pc.call("import", old.base / "handoff.zip", "-o", old.base / "new").returncode == 0
    old.gate.write_text("open")
    run = pc.run(old.base / "new")
    assert (run.status, run.ran, run.warnings, run.log[0]) == (0, ["train", "report"], [], RESUMED)
    assert_resumed_and_finished(old.root("failed"))

    # This covers the kinds of stage that the fixtures do not run.
    (job,) = (path for path in pc.home.glob("runs/*/job.zip") if plan_in(path)["name"] == "failed")
    sent = plan_in(old.base / "handoff.zip", "tasuki-handoff/plan.json")
    today = {stage["id"]: stage["fingerprint_1"] for stage in plan_in(job)["stages"]}
    released = {stage["id"]: stage["fingerprint"] for stage in sent["stages"]}
    assert without_additions(today, released) == released


def test_the_settings_are_honoured_and_kept(pc, old):
    settings = pc.home / "settings.ini"
    shutil.copy(old.base / "settings.ini", settings)
    distro, programs = old.base / "distro", old.base / "bin"
    (distro / "bin").mkdir(parents=True)
    (distro / "distros").write_text("Ubuntu Debian")
    programs.symlink_to(distro / "bin")
    (programs / "my-wsl.exe").symlink_to(TESTS / "rig/wsl.exe")
    # Under the default names too, so that an ignored setting cannot start a real program.
    for name in (prefix + tool for prefix in ("", "my-") for tool in ("colab", "ssh", "gcloud")):
        (programs / name).write_text(f"#!/bin/sh\ntouch '{old.base}/called-{name}'\nexit 1\n")
        (programs / name).chmod(0o755)
    pc.env |= {"STAND_IN_DISTRO": str(distro), "PATH": f"{programs}:{pc.env['PATH']}"}

    checks = {check["id"]: check for check in pc.json("doctor")["checks"]}
    assert checks["distro"]["detail"] == "Debian"
    assert "ください" in checks["cli"]["message"]
    pc.call("doctor", old.base / "inputs/ssh.toml")
    pc.call("doctor", old.base / "inputs/vertex.toml", "--distro", "Ubuntu")
    called = sorted(path.name.removeprefix("called-") for path in old.base.glob("called-*"))
    assert called == ["my-colab", "my-gcloud", "my-ssh"]
    released = (old.base / "settings.ini").read_text().replace("=Debian", "=Ubuntu")
    assert set(released.splitlines()) <= set(settings.read_text().splitlines())

    # The job is frozen before the colab CLI is found wanting.
    assert pc.run(old.source("colab-finished")).ending["code"] == "broken_colab_cli"
    plan = plan_in(old.run_folder("colab-finished") / "job.zip")
    assert (plan["hold_seconds"], plan["stall_seconds"]) == (2.5 * 60, 7 * 60)
