"""A training that an adapter saves, through a drop and a Stop on the stand-in."""

import re

from harness import wait_until
from harness.notebooks import notebook

# tests/training has the real libraries, and `./dev bench frameworks` takes them through this.
TRAIN = """
    import os, time
    from tasuki_training.training import Training

    with Training("Toy") as training:
        print("from", training.step)
        step = training.step
        while step < 10**5 and not os.path.exists(os.environ["TASUKI_SCRATCH"] + "/gate"):
            step += 1
            print("did", step)
            time.sleep(0.05)
            if training.is_due():
                training.save(step, lambda to: (to / "weights").write_text(str(step)))
    open("model", "w").write(str(step))
"""


def numbers(run, word):
    return [int(n) for line in run.log for n in re.findall(rf"^{word} (\d+)", line)]


def test_it_goes_on_from_the_save_on_drive_and_a_stop_costs_nothing(pc, rig, folder):
    rig.do("set", ask_consent=False)
    folder.write("train.ipynb", notebook(TRAIN))
    folder.stages('id = "a", script = "train.ipynb", auto_resume = true, save_every_minutes = 0.02')
    run = pc.start(folder, "--target", "colab")

    def whole_on_drive():
        seals = rig.drive.glob("tasuki/*/.tasuki/trainings/a/*/*.json")
        weights = (seal.with_suffix("") / "weights" for seal in seals)
        return [int(path.read_text() or 0) for path in weights if path.exists()]

    wait_until(lambda: any(whole_on_drive()))
    rig.do("set", hold_uploads=["*/weights"])
    wait_until(lambda: len(list(rig.drive.glob("tasuki/*/.tasuki/trainings/a/*/*.json"))) > 2)
    rig.do("drop")
    safe = max(whole_on_drive())
    rig.do("set", hold_uploads=[])
    run.until("warning", code="session_dropped")
    run.until("log", text=f"from {safe}")
    run.until("log", text=f"did {safe + 2}")
    assert pc.call("stop", folder, "--target", "colab").returncode == 0
    last = numbers(run.finish(), "did")[-1]
    assert pc.states(folder, "--target", "colab") == ["interrupted"]

    run = pc.start(folder, "--target", "colab")
    run.until("log", text=f"from {last}")
    (rig.scratch() / "gate").touch()
    assert run.finish().status == 0
