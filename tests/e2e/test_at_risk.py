"""What `run`, `status` and `plan` say of a training, and of what a drop would cost."""

import time

from harness import wait_until

# As an adapter would, with no framework to import.
TRAIN = """
    import pathlib, time
    from tasuki_training.training import Training

    def write(folder):
        (folder / "weights").write_text("w")

    with Training("Keras", unit="epoch", exact=False) as training:
        if not training.is_finished:
            training.save(3, write)
            print("saved")
            while pathlib.Path("wait").exists():
                time.sleep(0.05)
            training.finish(5, write)
    assert not pathlib.Path("fail").exists()
"""
STAGE = 'id = "train", script = "train.py", auto_resume = true, save_every_minutes = 10'


def test_a_finished_training_is_shown_as_spared(pc, folder):
    folder.write("train.py", TRAIN)
    folder.stages(STAGE)
    folder.root.mkdir(parents=True)
    (folder.root / "fail").touch()
    run = pc.start(folder)
    found = run.until("training", id="train", state="running")
    assert "at an epoch's end, at most every 10 min" in found["message"]
    assert (found["unit"], found["exact"], found["interval"]) == ("epoch", False, 600)
    assert run.finish().status == 1
    (shown,) = pc.json("plan", folder)["stages"]
    assert "1 finished training will not be trained again" in shown["reason"]
    (forced,) = pc.json("plan", folder, "--only", 1)["stages"]
    assert "epoch 5 is moved aside" in forced["reason"] and len(forced["discards"]) == 1

    (folder.root / "fail").unlink()
    run = pc.start(folder)
    assert "not trained again" in run.until("training", state="skipped")["message"]
    assert run.finish().status == 0
    status = pc.json("status", folder)
    assert (status["stages"][0]["training"]["state"], status["at_risk_seconds"]) == ("skipped", 0)


def test_work_is_at_risk_until_its_save_is_on_drive(pc, rig, folder):
    rig.do("set", ask_consent=False, hold_uploads=["*/weights"])
    folder.write("train.py", "    import time; time.sleep(3)" + TRAIN)
    folder.stages(STAGE, target="")
    (root := rig.drive / "tasuki/p").mkdir(parents=True)
    (root / "wait").touch()
    run = pc.start(folder)
    saved_at = run.until("log", text="saved")["seen_at"]
    wait_until(lambda: pc.json("status", folder)["stages"][0]["checkpoint"] == 3)
    assert pc.json("status", folder)["at_risk_seconds"] >= 3
    assert "A drop now would cost" in pc.call("status", folder).stdout

    def is_first_part_safe():
        return pc.json("status", folder)["at_risk_seconds"] < time.monotonic() - saved_at + 2

    rig.do("set", hold_uploads=[])
    wait_until(is_first_part_safe)
    rig.do("drop")
    assert "resumes from epoch 3" in run.until("warning", code="session_dropped")["message"]
    run.until("log", text="saved")
    run.kill()
    assert pc.json("status", folder)["at_risk_seconds"] is None
    assert pc.call("stop", folder).returncode == 0
    assert pc.json("status", folder)["at_risk_seconds"] == 0
