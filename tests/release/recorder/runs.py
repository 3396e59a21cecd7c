"""Has the released tasuki-cli make the runs, the handoff and the settings that are pinned."""

import contextlib
import os
import shutil
import signal
from pathlib import Path

from harness import TESTS, processes_with, wait_until
from harness.tasuki import Tasuki

HERE = Path(__file__).parent


def record_local_runs(old):
    for name in ("finished", "failed", "live"):
        _write_source(old, name, 'kind = "local"')
    shutil.copytree(HERE / "inputs", old.base / "inputs")

    old.gate.write_text("open")
    assert old.pc.run(old.source("finished")).status == 0
    old.gate.unlink()

    run = _reach_sealed_checkpoint(old, "failed", old.root("failed"))
    old.gate.write_text("fail")
    assert run.finish().status == 1
    old.gate.unlink()
    note = "続きをお願いします"
    export = old.pc.json(
        "export", old.source("failed"), "-o", old.base / "handoff.zip", "--note", note
    )
    assert export["ok"] and export["continues"]

    _leave_live(old, "live", old.root("live"))
    for pid in processes_with(f"TASUKI_HOME={old.pc.home}"):
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


def record_colab_runs(old, rig):
    for name in ("colab-finished", "colab-live"):
        _write_source(old, name, 'gpu = "A100"')
    rig.do("set", ask_consent=False)

    run = old.pc.start(old.source("colab-finished"))
    run.until("log", text="waits")
    (rig.scratch() / "gate").write_text("open")
    assert run.finish().status == 0

    # The root is taken between the two Starts, when no claim on it is live.
    root = rig.drive / "tasuki/colab-live"
    copy = old.base / "drive/tasuki/colab-live"
    _leave_live(old, "colab-live", root, between=lambda: shutil.copytree(root, copy))


def record_settings(base, scratch):
    """Every key, away from its default, in the spelling that the release saves it in."""
    (base / "bin").mkdir()
    (base / "bin/my-wsl.exe").symlink_to(TESTS / "rig/wsl.exe")
    (scratch / "distro").mkdir()
    (scratch / "distro/distros").write_text("Ubuntu Debian")
    pc = Tasuki(scratch / "home")
    pc.env["STAND_IN_DISTRO"] = str(scratch / "distro")
    pc.configure(
        language="ja",
        consent_route="system",
        wait_minutes=2.5,
        stall_minutes=7,
        consent_seconds=90,
        colab_program=base / "bin/my-colab",
        ssh_program=base / "bin/my-ssh",
        gcloud_program=base / "bin/my-gcloud",
        wsl_program=base / "bin/my-wsl.exe",
        wsl_seconds=100,
        setup_seen="true",
        stand_in="http://127.0.0.1:8765",
    )
    pc.call("doctor", "--distro", "Debian")
    shutil.copy(pc.home / "settings.ini", base)
    shutil.rmtree(base / "bin")


def _write_source(old, name, target):
    shutil.copytree(HERE / "pipeline", old.source(name))
    manifest = old.source(name) / "pipeline.toml"
    text = manifest.read_text().replace("NAME", name)
    manifest.write_text(text.replace('kind = "local"', target))


def _reach_sealed_checkpoint(old, name, root):
    run = old.pc.start(old.source(name))
    wait_until((root / ".tasuki/checkpoints/train/checkpoint-20.json").exists)
    wait_until(lambda: any(e.get("event", {}).get("step") == 20 for e in old.journal(name)))
    return run


def _leave_live(old, name, root, between=lambda: None):
    """Stops once first, so that the live job has just one attempt, which can be begun again."""
    run = _reach_sealed_checkpoint(old, name, root)
    run.process.send_signal(signal.SIGINT)
    assert run.finish().ending["code"] == "run_stopped"
    between()
    run = old.pc.start(old.source(name))
    run.until("log", text="waits")
    run.kill()
