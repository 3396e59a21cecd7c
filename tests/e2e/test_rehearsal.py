"""Rehearsing scripts that hard-code their folder."""

import gzip
import shutil

import pytest
from harness import TESTS, wait_until
from harness.stores import MIRRORED, Store


def contents(top):
    return {str(p.relative_to(top)): p.is_file() and p.read_bytes() for p in top.rglob("*")}


def steps_of(run):
    return [int(line.split()[1].partition("/")[0]) for line in run.log if line.startswith("step ")]


@pytest.mark.parametrize("root", ["bonsai", "tasuki/elsewhere"])
def test_a_rehearsal_and_the_real_run_share_nothing_but_their_input(pc, rig, tmp_path, root):
    source = shutil.copytree(TESTS / "fixtures/bonsai", tmp_path / "source")
    (home := rig.drive / "bonsai").mkdir()
    (home / "pause.txt").write_text("0")
    rig.do("set", ask_consent=False)
    line = (source, "--root", root)

    trial = pc.run(*line, "--rehearse")
    assert (trial.status, steps_of(trial)[0]) == (0, 1)
    assert contents(home) == {"pause.txt": b"0"}
    assert steps_of(pc.run(*line))[0] == 1
    assert (home / "data/history.txt").read_text() == "prepared\n"

    real = contents(home)
    shutil.rmtree(rig.drive / f"{root}-rehearsal")
    again = pc.run(*line, "--rehearse")
    assert (again.status, steps_of(again)[0]) == (0, 1)
    assert contents(home) == real
    (model,) = (rig.drive / f"{root}-rehearsal").rglob("model.gz")
    assert gzip.decompress(model.read_bytes()) == b"3.000\n"
    assert [vm["lost_files"] for vm in rig.state()["vms"]] == [[], [], []]


def test_a_rehearsal_goes_on_after_a_drop_and_redoes_what_drive_lost(pc, rig, folder, tmp_path):
    home = "/content/drive/MyDrive/mine"
    gate = 'touch "$TASUKI_SCRATCH/printed"; until [ -e "$TASUKI_SCRATCH/gate" ]; do sleep .1; done'
    folder.write("a.sh", "echo kept > /content/home/kept")
    folder.write("b.sh", f"echo lost > {home}/lost")
    folder.write("c.sh", f"echo waiting; {gate}; cat {home}/kept {home}/lost | tee all")
    stages = (f'id = "{name}", script = "{name}.sh"' for name in "abc")
    folder.stages(*stages, target=f'links = {{ "/content/home" = "{home}" }}')
    rig.do("set", ask_consent=False, hold_uploads=["*/lost"])

    run = pc.start(folder, "--rehearse")
    run.until("log", text="waiting")
    assert "on_drive" not in [
        s["upload"] for s in pc.json("status", folder, "--rehearse")["stages"][1:]
    ]
    rig.do("drop")
    run.until("log", text="waiting")
    rig.open_gate()
    run.finish()
    assert (run.status, run.ran, run.log[-2:]) == (0, [*"abcbc"], ["kept", "lost"])
    assert (
        pc.start(folder, "--rehearse", "-o", tmp_path / "out", command="download").finish().status
        == 0
    )
    assert [path.read_text() for path in (tmp_path / "out").rglob("kept")] == ["kept\n"]
    assert not (rig.drive / "mine").exists()


@pytest.mark.parametrize("kind", MIRRORED)
def test_on_a_mirrored_store_it_survives_a_drop_apart_from_the_real_run(
    pc, rig, folder, tmp_path, kind
):
    store = Store(kind, pc, rig)
    home = "/content/drive/MyDrive/mine"
    (store.top / "mine").mkdir(parents=True)
    (store.top / "mine/input").write_text("given\n")
    (store.top / "mine/notes").write_text("mine\n")
    folder.write("a.sh", f"cd {home}; test ! -e made; cat input > made; echo $1 | tee -a notes")
    folder.write("b.sh", f"echo waiting; until [ -e $2 ]; do sleep .1; done; cd {home}; cat * >all")
    folder.stages(
        'id = "a", script = "a.sh", rehearsal_args = ["trial"]',
        'id = "b", script = "b.sh", rehearsal_args = ["trial", "/content/gate"]',
        target=store.table,
    )
    assert pc.run(folder, "--only", "a").status == 0
    real = contents(store.top / "mine"), contents(store.top / "tasuki/p")
    assert real[0] == {"input": b"given\n", "made": b"given\n", "notes": b"mine\n\n"}

    run = pc.start(folder, "--rehearse")
    run.until("log", text="waiting")
    wait_until(lambda: pc.json("status", folder, "--rehearse")["stages"][0]["upload"] == "on_drive")
    rig.do("drop")
    run.until("log", text="waiting")
    (rig.content() / "gate").touch()
    assert (run.finish().status, run.ran) == (0, [*"abb"])
    assert (contents(store.top / "mine"), contents(store.top / "tasuki/p")) == real

    assert pc.call("download", folder, "--rehearse", "-o", tmp_path / "out").returncode == 0
    assert (tmp_path / "out/MyDrive/mine/all").read_text() == "given\ngiven\ntrial\n"
    assert rig.state()["live"] == 0


def test_on_this_pc_a_named_folder_is_redirected(pc, folder, tmp_path):
    (mine := tmp_path / "mine").mkdir()
    (mine / "model").write_text("real\n")
    folder.write("a.sh", f"HOME_DIR={mine}\necho trial >> $HOME_DIR/model; cat $HOME_DIR/model")
    folder.stages('id = "a", script = "a.sh"')
    assert pc.run(folder, "--rehearse").log == ["real", "trial"]
    assert contents(mine) == {"model": b"real\n"}
