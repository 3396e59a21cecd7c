"""Pieces between a VM and the folder on this PC, on a line and a disk that fail."""

import hashlib
import os
import signal
import subprocess
from pathlib import Path

import pytest
from harness import BUILD, wait_until
from harness.tasuki import Running
from tasuki_runner.store.pc.pieces import PIECE_BYTES

ON_PC = 'gpu = "T4"\nstore = "pc"'
# Two pieces, of which the second is short.
LARGE = PIECE_BYTES + 3_000_000
ODD_NAMES = ["12:30?.txt", "nul", "Case", "case", "dot.", "back\\slash", "結果"]
MAKE = f"""
    import os, pathlib
    os.mkdir("out")
    pathlib.Path("out/large").write_bytes(os.urandom({LARGE}))
    pathlib.Path("out/empty").touch()
    for name in {ODD_NAMES}:
        pathlib.Path("out", name).write_text(name)
"""
READ = f"""
    import hashlib, os, pathlib
    assert sorted(os.listdir("out")) == sorted(["large", "empty", *{ODD_NAMES}])
    assert all(pathlib.Path("out", name).read_text() == name for name in {ODD_NAMES})
    print(hashlib.sha256(pathlib.Path("out/large").read_bytes()).hexdigest())
"""
GATED = "echo waiting; until [ -e /content/gate ]; do sleep 0.1; done"


@pytest.fixture
def root(pc):
    return pc.home / "store/tasuki/p"


def faults(rig):
    return sorted((t["method"], t["fault"]) for t in transfers(rig) if t["fault"])


def transfers(rig, larger_than=0):
    return [t for t in rig.state()["vms"][-1]["transfers"] if t["bytes"] > larger_than]


def test_files_go_and_come_back_whole_over_a_bad_line(pc, rig, folder, root):
    folder.write("make.py", MAKE)
    folder.write("read.py", READ)
    make = 'id = "make", script = "make.py", outputs = ["out"]'
    bad_line = {"cut_transfers_after": [2_000_000], "damage_transfers_after": [3_000_000]}
    rig.do("set", **bad_line)
    folder.stages(make, target=ON_PC)
    first = pc.run(folder)
    assert (first.status, first.warnings) == (0, ["pc_transfer_cut"])
    assert faults(rig) == [("GET", "cut"), ("GET", "damaged")]
    assert not [name for name in os.listdir(root / "out") if set(name) & set(":?\\")]

    rig.do("set", **bad_line)
    folder.stages(make, 'id = "read", script = "read.py"', target=ON_PC)
    second = pc.run(folder)
    assert (second.status, second.ran) == (0, ["read"])
    assert second.log == [hashlib.sha256((root / "out/large").read_bytes()).hexdigest()]
    assert faults(rig) == [("PUT", "cut"), ("PUT", "damaged")]
    # The app may exit before it has removed the emptied folder of drafts.
    assert set(os.listdir(pc.home / "store")) - {".tasuki-drafts"} == {"tasuki"}
    assert not [path for path in pc.home.glob("store/.tasuki-drafts/**/*") if path.is_file()]
    assert not list(pc.home.glob("runs/*/pieces/*/*"))


def test_a_slow_piece_holds_up_neither_the_log_nor_stop_and_outlasts_the_app(pc, rig, folder, root):
    script = f"{GATED}; head -c {LARGE} /dev/urandom > /content/w; ln /content/w w"
    script += "; until [ -e /content/speak ]; do sleep 0.1; done; echo still here; sleep 600"
    folder.stages(f'id = "a", run = "{script}"', target=ON_PC)
    run = pc.start(folder)
    run.until("log", text="waiting")
    rig.do("set", hold_transfers_after=LARGE // 2)
    (rig.content() / "gate").touch()
    # The short piece has its receipt, and the long one is on its way.
    wait_until(lambda: list(pc.home.glob(f"store/.tasuki-drafts/*/*/{PIECE_BYTES}-*")))
    wait_until(lambda: transfers(rig, LARGE // 2))
    (rig.content() / "speak").touch()
    run.until("log", text="still here")
    run.process.send_signal(signal.SIGINT)
    assert run.until("stage", id="a")["state"] == "interrupted"
    assert not (root / "w").exists() and rig.state()["live"] == 1

    run.kill()
    content = (rig.content() / "w").read_bytes()
    before = len(transfers(rig, 1_000_000))
    rig.do("set", hold_transfers_after=0)
    pc.start(folder, command="stop").finish()
    assert (root / "w").read_bytes() == content and rig.state()["live"] == 0
    assert len(transfers(rig, 1_000_000)) == before + 1


def test_a_full_disk_is_named_and_saving_goes_on_once_there_is_room(pc, rig, folder):
    """The store is a small disk of its own, which only the app sees."""
    first = 'id = "a", run = "echo safe > a", outputs = ["a"]'
    second = f'id = "b", run = "{GATED}; head -c 2000000 /dev/zero > b", outputs = ["b"]'
    folder.stages(first, second, target=ON_PC)
    (pc.home / "store").mkdir()
    small = ["bwrap", "--dev-bind", "/", "/", "--size", str(80 << 20), "--tmpfs", pc.home / "store"]
    # The shell keeps the disk after the app has ended.
    script = 'echo $$ > "$2"; "$0" run --json "$1"; exec >&-; read -r _'
    line = [*small, "--die-with-parent", "sh", "-c", script, BUILD / "bin/tasuki-cli"]
    line += [folder.path, pc.home / "pid"]
    with subprocess.Popen(line, env=pc.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as shell:
        try:
            run = Running(shell)
            run.until("log", text="waiting")
            store = Path(f"/proc/{(pc.home / 'pid').read_text().strip()}/root{pc.home}/store")
            wait_until(lambda: list(store.glob("tasuki/p/.tasuki/markers/a/*.done.json")))
            (store / "filler").write_bytes(bytes(15 << 20))
            (rig.content() / "gate").touch()
            assert str(pc.home / "store") in run.until("warning", code="pc_disk_full")["message"]
            assert (store / "tasuki/p/a").read_text() == "safe\n"
            assert not list(store.glob("tasuki/p/.tasuki/markers/b/*.done.json"))
            assert rig.state()["live"] == 1

            (store / "filler").unlink()
            assert run.until("finished")["code"] == "run_finished"
            assert (store / "tasuki/p/b").read_bytes() == bytes(2_000_000)
        finally:
            shell.kill()
    assert rig.state()["live"] == 0


def test_a_job_that_only_flushes_brings_what_a_dead_runner_left(pc, rig, folder, root):
    folder.stages(f'id = "a", run = "{GATED}; echo late > late; sleep 600"', target=ON_PC)
    run = pc.start(folder)
    run.until("log", text="waiting")
    run.kill()
    (rig.content() / "gate").touch()
    wait_until((rig.content() / "drive/MyDrive/tasuki/p/late").exists)
    assert rig.do("kill", pattern=".zip run ")["killed"] >= 1
    pc.start(folder, command="stop").finish()
    assert ((root / "late").read_text(), rig.state()["live"]) == ("late\n", 0)


def test_a_job_that_only_looks_sees_the_folder(pc, rig, folder, root):
    folder.stages('id = "a", run = "touch ran"', target=ON_PC)
    old = root / ".tasuki/aside/20260101-120000-aaaa/notes.txt"
    old.parent.mkdir(parents=True)
    old.write_text("mine")
    (entry,) = pc.json("aside", folder, "--look")["entries"]
    assert (entry["from"], entry["bytes"]) == ("notes.txt", 4)
    assert not (root / "ran").exists() and rig.state()["live"] == 0
