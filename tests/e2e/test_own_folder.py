"""Scripts that write to a Drive folder of their own, and declare no outputs."""

import shutil
import zipfile

import pytest
from harness import wait_until
from harness.standin import StandIn
from harness.tasuki import Tasuki

FETCH = """
    import os
    BASE = "/content/drive/MyDrive/" + "mine/base"
    if not os.path.exists(BASE + "/.complete"):
        os.makedirs(BASE, exist_ok=True)
        for number in range(12):
            open(f"{BASE}/shard-{number}", "w").write("weights")
        open(BASE + "/.complete", "w").close()
"""
TRAIN = """
    import glob, os, time
    MINE = "/content/drive/MyDrive/mine"
    print("shards:", len(glob.glob(MINE + "/base/shard-*")))
    saved = glob.glob(MINE + "/out/checkpoint-*/step.json")
    print("from", open(saved[0]).read() if saved else 0)
    if not saved:
        os.makedirs(MINE + "/out/checkpoint-10")
        open(MINE + "/out/checkpoint-10/step.json", "w").write("10")
        print("saved")
        time.sleep(600)
    open(MINE + "/model", "w").write("trained")
"""


@pytest.fixture
def scripts(folder, rig):
    folder.write("fetch.py", FETCH)
    folder.write("train.py", TRAIN)
    folder.stages(
        'id = "fetch", script = "fetch.py"',
        'id = "train", script = "train.py"',
        target='kind = "colab"',
    )
    rig.do("set", ask_consent=False)
    return folder


def test_a_stage_is_not_safe_or_skipped_while_its_shards_are_not_on_drive(
    pc, rig, scripts, tmp_path
):
    rig.do("set", hold_uploads=["*/shard-*"])
    run = pc.start(scripts, "--lang", "en")
    run.until("log", text="saved")
    rig.do("drop")
    said = run.until("warning", code="session_dropped")["message"]
    assert "is safe" not in said and "not confirmed" in said
    run.finish()
    assert run.ran == ["fetch", "train"] * 2
    assert run.log[-2:] == ["shards: 12", "from 10"]

    assert pc.start(scripts, "-o", tmp_path / "got", command="download").finish().status == 0
    assert (tmp_path / "got/MyDrive/mine/model").read_text() == "trained"


def test_nor_when_the_drop_took_every_record_of_the_run(pc, rig, scripts):
    rig.do("set", hold_uploads=["*/shard-*", "*/.tasuki/*"])
    run = pc.start(scripts)
    run.until("log", text="saved")
    wait_until((rig.drive / "mine/base/.complete").exists)
    rig.do("drop")
    assert run.finish().log[-2] == "shards: 12"


def test_a_handoff_stops_with_the_folder_to_share_and_then_continues(pc, rig, scripts, tmp_path):
    pc.start(scripts).until("log", text="saved")
    said = pc.call("export", scripts, "-o", tmp_path / "h.zip", "--stop", "--lang", "en").stdout
    assert "Share these too, since the stages wrote there: mine" in said
    assert "My Drive/mine" in zipfile.ZipFile(tmp_path / "h.zip").read("README.md").decode()

    with (
        StandIn(tmp_path / "their-rig") as theirs,
        Tasuki(tmp_path / "their-pc", theirs) as their_pc,
    ):
        theirs.do("set", ask_consent=False)
        shutil.copytree(rig.drive / "tasuki", theirs.drive / "tasuki")
        their_pc.call("import", tmp_path / "h.zip", "-o", tmp_path / "got")
        run = their_pc.run(tmp_path / "got")
        assert (run.ending["code"], run.ran) == ("root_missing", [])
        assert "MyDrive/mine." in run.ending["message"]

        shutil.copytree(rig.drive / "mine", theirs.drive / "mine")
        run = their_pc.run(tmp_path / "got")
        assert (run.ran, run.log) == (["train"], ["shards: 12", "from 10"])
