"""inspect, progress bars, diagnoses, recorded histories and downloads, from tasuki-cli."""

import json
import os
import pty
import random
import subprocess

from harness import BUILD, wait_until

STATE = {
    "global_step": 20,
    "max_steps": 50,
    "log_history": [
        {"step": 10, "loss": 0.73, "learning_rate": 0.1, "grad_norm": float("nan")},
        {"step": 20, "eval_a_loss": 0.81, "eval_a_runtime": 3},
        {"step": 20, "train_loss": 0.7, "train_runtime": 9},
    ],
}


def test_inspect_reads_a_trainer_state(pc, tmp_path):
    (tmp_path / "s.json").write_text(json.dumps(STATE, indent=1), encoding="utf-8-sig")
    answer = pc.json("inspect", tmp_path / "s.json")
    assert answer["loss"] == [{"step": 10, "value": 0.73}]
    assert answer["eval"] == {"eval_a_loss": [{"step": 20, "value": 0.81}]}
    assert answer["metrics"] == {"eval_a_runtime": [{"step": 20, "value": 3}]}
    assert (answer["progress"], answer["diagnosis"]) == ({"done": 20, "total": 50}, None)
    (tmp_path / "s.json").write_text(json.dumps(STATE)[:-5])
    assert pc.json("inspect", tmp_path / "s.json")["error"]["code"] == "no_trainer_state"


def test_inspect_reads_a_log_from_powershell_in_either_language(pc, tmp_path):
    text = "loss: 1.5\r\nModuleNotFoundError: No module named 'trl'"
    (tmp_path / "log").write_bytes(text.encode("utf-16"))
    english, japanese = (pc.json("inspect", tmp_path / "log", "--lang", it) for it in ("en", "ja"))
    assert (english["loss"], english["progress"]) == ([{"step": None, "value": 1.5}], None)
    assert english["diagnosis"]["code"] == japanese["diagnosis"]["code"] == "missing_module"
    assert "trl" in japanese["diagnosis"]["message"] and "ください" in japanese["diagnosis"]["fix"]


def test_a_terminal_gets_a_bar_and_a_failure_its_diagnosis(pc, folder):
    folder.stages('id = "a", run = "echo step 3/12; sleep 1; kill -9 $$"')
    ours, theirs = pty.openpty()
    subprocess.run([BUILD / "bin/tasuki-cli", "run", folder.path], env=pc.env, stdout=theirs)
    assert b"[######..................] 3/12" in os.read(ours, 1 << 16)
    assert "[###" not in pc.call("run", folder).stdout
    assert pc.start(folder).until("diagnosis")["code"] == "host_oom"


def test_a_checkpoints_history_reaches_the_pc(pc, folder):
    folder.write("state", json.dumps(STATE))
    save = "mkdir -p c/checkpoint-20; cp state c/checkpoint-20/trainer_state.json"
    folder.stages(f'id = "a", checkpoints = "c", run = "{save}"')
    assert pc.run(folder).status == 0
    (stored,) = pc.home.glob("runs/*/logs/*.jsonl")
    assert '{"learning_rate":0.1,"loss":0.73,"step":10}' in stored.read_text()


def test_a_download_resumes_after_a_drop_and_checks_every_piece(pc, rig, folder, tmp_path):
    folder.stages('id = "a", run = "true", outputs = ["出力"]', target='gpu = "A100"')
    files = {
        "出力/big": random.Random(6).randbytes(70 << 20),
        "出力/empty": b"",
        "出力/z/a:b": b"1",
        f"出力/z/{'長' * 85}": b"2",
    }
    for name, content in files.items():
        (rig.drive / "tasuki/p" / name).parent.mkdir(parents=True, exist_ok=True)
        (rig.drive / "tasuki/p" / name).write_bytes(content)
    rig.do("set", ask_consent=False)
    (here := tmp_path / "here/出力").mkdir(parents=True)
    (here / "empty").write_text("mine")
    run = pc.start(folder, "-o", here.parent, command="download")
    part = here / "big.tasuki-part"
    wait_until(lambda: part.exists() and part.stat().st_size == 64 << 20)
    rig.do("drop")
    with part.open("r+b") as rotting:
        rotting.write(b"rot")
    assert run.finish().status == 0 and "session_dropped" in run.warnings
    assert (here / "big").read_bytes() == files["出力/big"] and (
        here / "z/a_b"
    ).read_bytes() == b"1"
    assert (here / "z" / ("長" * 85)).read_bytes() == b"2"
    assert (here / "empty").read_bytes() == b"" and (here / "empty.old-1").read_text() == "mine"
    state = rig.state()
    assert state["live"] == 0 and not {"A100"} & {vm["accelerator"] for vm in state["vms"]}
    assert not (rig.drive / "tasuki/p/.tasuki").exists()


def test_what_is_there_already_is_not_fetched_again(pc, folder, tmp_path):
    folder.stages('id = "a", run = "echo 1 > out"')
    assert (
        pc.json("download", folder, "-o", tmp_path / "to", "--path", "out")["code"]
        == "nothing_to_download"
    )
    pc.run(folder)
    times = set()
    for _ in range(2):
        assert pc.call("download", folder, "-o", tmp_path / "to", "--path", "out").returncode == 0
        times.add((tmp_path / "to/out").stat().st_mtime_ns)
    assert len(times) == 1 and os.listdir(tmp_path / "to") == ["out"]
