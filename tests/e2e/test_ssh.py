"""A shared server: a real sshd on loopback, with eight stood-in GPUs."""

import getpass
import json
import os
import re
import subprocess

from harness import TESTS, processes_with, wait_until
from harness.targets import SSH, sample


def gpus_of(root):
    return set((root / "gpus").read_text().strip().split(","))


def test_two_samples_at_once_through_a_killed_connection_and_a_killed_runner(pc, sshd, tmp_path):
    table = SSH + 'gpus = 4\n[[stage]]\nid = "gpus"\nrun = "echo $CUDA_VISIBLE_DEVICES > gpus"\n'
    runs = [pc.start(sample(tmp_path / name, table)) for name in ("one", "two")]
    for run in runs:
        run.until("log", id="train")
    roots = [sshd.home / "tasuki" / name for name in ("one", "two")]
    assert sorted(gpus_of(roots[0]) | gpus_of(roots[1])) == list("01234567")
    sshd.cut_connections()
    for run, root in zip(runs, roots):
        run.until("warning", code="no_signal")
        wait_until(lambda root=root: list(root.glob(".tasuki/checkpoints/**/*.json")))
    sshd.kill_runners()
    for run, root in zip(runs, roots):
        assert run.finish().status == 0 and run.ran == [
            "gpus",
            "prepare",
            "train",
            "train",
            "evaluate",
        ]
        assert any(line.startswith("Resuming after") for line in run.log)
        assert json.loads((root / "report.json").read_text())["accuracy"] > 0.9
    assert (roots[0] / "model.json").read_bytes() == (roots[1] / "model.json").read_bytes()


def test_it_waits_for_gpus_and_ends_only_our_own_leftovers(pc, sshd, folder):
    earlier = {"TASUKI_ATTEMPT": f"old-{os.getpid()}", "TASUKI_ROOT": "/old"}
    earlier["TASUKI_RUNNER"] = f"{sshd.home}/.local/state/tasuki/earlier/alive.lock"
    ours, theirs = (subprocess.Popen(["/bin/sleep", "600"], env=env) for env in (earlier, {}))
    try:
        (sshd.folder / "busy").write_text(f"2 {theirs.pid}\n5 {ours.pid}\n")
        folder.stages(
            'id = "a", run = "echo $CUDA_VISIBLE_DEVICES > gpus"', target=SSH + "gpus = [5, 7]"
        )
        run = pc.start(folder)
        said = run.until("warning", code="leftovers")["message"]
        assert f"sleep ({ours.pid})" in said and f"({theirs.pid})" not in said
        assert re.search(
            r"2: \w+ 0\.0 GiB, 5: ", run.until("warning", code="waiting_for_gpus")["message"]
        )
        assert ours.poll() is None
        run.kill()
        run = pc.start(folder, "--stop-orphans")
        wait_until(lambda: ours.poll() is not None)
        (sshd.folder / "busy").write_text(f"2 {theirs.pid}\n")
        assert run.finish().status == 0 and theirs.poll() is None
        assert gpus_of(sshd.home / "tasuki/p") == {"5", "7"}
    finally:
        for process in (ours, theirs):
            process.kill()
            process.wait()


def test_a_host_key_is_never_accepted_silently(pc, sshd, folder):
    folder.stages('id = "a", run = "true"', target=SSH)
    assert pc.json("doctor", folder)["checks"][1]["detail"].startswith("lab (")
    sshd.known_hosts.write_text("")
    assert (
        pc.run(folder).ending["code"] == "host_key_unknown" and sshd.known_hosts.read_text() == ""
    )
    sshd.trust("other")
    assert pc.json("doctor", folder)["checks"][0]["code"] == "host_key_changed"
    sshd.trust("host")
    (sshd.folder / "user.pub").write_text("")
    assert pc.run(folder).ending["code"] == "ssh_denied"
    folder.edit('"lab"', '"-oProxyCommand=x"')
    assert pc.json("check", folder)["findings"][0]["code"] == "bad_target_value"


def test_conda_large_files_and_too_many_gpus(pc, sshd, folder):
    (conda := sshd.home / "bin/conda").parent.mkdir()
    conda.write_text('#!/bin/sh\n[ "$3" = ml ] && shift 3 && CONDA_PREFIX=/envs/ml exec "$@"\n')
    conda.chmod(0o755)
    (sshd.home / ".bashrc").write_text("echo Welcome to the lab")
    folder.stages(
        'id = "a", run = "echo $CONDA_PREFIX $(wc -c < data)"',
        target=SSH + 'conda = "ml"\nroot = "~/私の 結果"',
    )
    (folder.path / "data").write_bytes(os.urandom(9 << 20))
    assert pc.run(folder).log == [f"/envs/ml {9 << 20}"] and (sshd.home / "私の 結果/data").exists()
    folder.edit('conda = "ml"', "gpus = 9")
    assert pc.run(folder, "--from", 1).ending["code"] == "need_gpus"
    folder.edit("gpus = 9", 'conda = "other"')
    assert pc.run(folder).ending["code"] == "no_conda_env"


def test_a_cut_upload_a_flaky_nvidia_smi_and_our_own_server_hold_nothing_up(pc, sshd, folder):
    (sshd.home / "bin").mkdir()
    for name, real in (("cat", "/bin/cat"), ("nvidia-smi", TESTS / "rig/server/nvidia-smi")):
        failing = 'case $1 in --query-c*) ;; *) mkdir "$0.failed" && exit 1 ;; esac'
        (sshd.home / "bin" / name).write_text(f'#!/bin/sh\n{failing}\nexec {real} "$@"\n')
        (sshd.home / "bin" / name).chmod(0o755)
    serve = "sleep 600 & echo 0 $! > $STAND_IN_SERVER/busy"
    stages = (
        f'id = "s", per_vm = true, run = "{serve}"',
        'id = "a", run = "echo $CUDA_VISIBLE_DEVICES"',
    )
    folder.stages(*stages, target=SSH + "gpus = [0]")
    assert pc.run(folder).log == pc.run(folder, "--only", 2).log == ["0"]


def test_a_client_that_never_ends_is_not_waited_for(pc, sshd, folder):
    (sshd.folder / "hangs").touch()
    folder.stages('id = "a", run = "true"', target=SSH)
    checks = pc.json("doctor", folder)["checks"]
    assert [check["state"] for check in checks[:2]] == ["ok", "ok"]
    assert checks[1]["detail"] == f"lab ({getpass.getuser()})"
    wait_until(lambda: not processes_with(f"STAND_IN_CLIENT={sshd.folder}"))
