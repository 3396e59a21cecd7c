"""A script like nanoGPT's, which overwrites one checkpoint file and knows nothing of Tasuki."""

import zipfile

from harness import wait_until

TRAIN = """
    import os, sys, time, zipfile
    def wait_for(name):
        while not os.path.exists(f"{os.environ['TASUKI_SCRATCH']}/{name}"):
            time.sleep(0.05)
    if "--init_from=resume" in sys.argv:
        print("loaded", zipfile.ZipFile("out/ckpt.pt").read("step").decode())
        sys.exit(1)
    os.makedirs("out")
    for step in (100, 200):
        with zipfile.ZipFile("out/ckpt.pt", "w") as file:
            file.writestr("step", str(step))
            file.writestr("weights", os.urandom(500_000))
            if step == 200:
                print("writing")
                wait_for("never")
        print("saved")
        wait_for("go")
"""
STAGE = (
    'id = "train", script = "train.py", checkpoints = "out", resume_args = ["--init_from=resume"]'
)


def test_a_drop_while_drive_has_half_of_it_resumes_the_last_whole_one(pc, rig, folder):
    rig.do("set", ask_consent=False)
    folder.write("train.py", TRAIN)
    folder.stages(STAGE, target="")
    root = rig.drive / "tasuki/p"
    run = pc.start(folder)
    run.until("log", text="saved")
    wait_until(lambda: any(map(zipfile.is_zipfile, root.glob(".tasuki/copies/train/*/ckpt.pt"))))
    wait_until(lambda: list(root.glob(".tasuki/copies/train/*.json")))
    wait_until(lambda: zipfile.is_zipfile(root / "out/ckpt.pt"))
    (rig.scratch() / "go").touch()
    run.until("log", text="writing")
    wait_until(lambda: not zipfile.is_zipfile(root / "out/ckpt.pt"))
    rig.do("drop")
    assert "resumes from ckpt.pt" in run.until("warning", code="session_dropped")["message"]
    run.until("warning", code="checkpoint_put_back")
    run.until("log", text="loaded 100")
    assert run.finish().status == 1

    (stage,) = pc.json("status", folder)["stages"]
    assert (stage["checkpoint"], stage["checkpoint_file"]) == (None, "ckpt.pt")
    (plan,) = pc.json("plan", folder)["stages"]
    assert (plan["resumes_from"], plan["resumes_file"], plan["discards"]) == (None, "ckpt.pt", [])
    (forced,) = pc.json("plan", folder, "--only", 1)["stages"]
    assert "ckpt.pt is moved aside" in forced["reason"] and forced["discards"] == ["out/ckpt.pt"]


def test_a_plan_names_a_numbered_file_by_its_number(pc, folder):
    saving = "mkdir out; for n in 0 1; do echo weights > out/model_epoch$n.h5; done; exit 1"
    folder.stages(f'id = "train", run = "{saving}", checkpoints = "out"')
    assert pc.run(folder).status == 1
    assert pc.json("plan", folder)["stages"][0]["resumes_from"] == 1
    (forced,) = pc.json("plan", folder, "--only", 1)["stages"]
    assert "checkpoint 1 is moved aside" in forced["reason"] and len(forced["discards"]) == 2
