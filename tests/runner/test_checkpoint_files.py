"""Checkpoints that are single files, have other names, or are overwritten in place."""

import io
import os
import pickle
import re
import zipfile

import pytest
from harness.live_job import LiveJob, ToldDrive
from tasuki_runner.state import checkpoint_names
from tasuki_runner.store import deletions, uploads

# Says what it was given and finds there, and then does each line of Python that it is sent.
OBEYS = """
    import glob, os, pathlib, shutil, subprocess, sys, time, zipfile
    def save(name, content, age=0):
        os.makedirs(os.path.dirname(f"out/{name}"), exist_ok=True)
        with zipfile.ZipFile(f"out/{name}", "w") as file:
            file.writestr("data", str(content))
        if age:
            os.utime(f"out/{name}", (time.time() - age,) * 2)
    def tear(name):
        os.truncate(f"out/{name}", 40)
    for given in sys.argv[1:]:
        assert given == os.environ["TASUKI_RESUME_FROM"]
        first = given if os.path.isfile(given) else glob.glob(f"{given}/*")[0]
        if not os.path.exists("deaf"):
            print(os.path.basename(given), zipfile.ZipFile(first).read("data").decode())
    orders = pathlib.Path("orders")
    while True:
        if orders.exists():
            code = orders.read_text()
            orders.unlink()
            exec(code)
            print("did", code, file=open("done.log", "a"), flush=True)
        time.sleep(0.02)
"""


def zipped(content):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as file:
        file.writestr("data", str(content))
    return data.getvalue()


class Script:
    def __init__(self, runner):
        runner.write("train.py", OBEYS)
        runner.add("train", script="train.py", checkpoints="out", resume_args=["{checkpoint}"])
        self.runner, self.out, self.job = runner, runner.root / "out", None
        self.store = ToldDrive(runner.root)
        self.out.mkdir(parents=True)

    def send(self, code):
        (new := self.runner.root / "orders.tmp").write_text(code)
        new.rename(self.runner.root / "orders")

    def run(self, code="", **choices):
        """An attempt that fails at once after `code`."""
        self.send(f"{code}\nsys.exit(1)")
        return self.runner.run(**choices)

    def start(self):
        self.job = LiveJob(self.runner, self.store)

    def do(self, code):
        self.send(code)
        log = self.runner.root / "done.log"
        self.job.until(lambda: log.exists() and f"did {code}\n" in log.read_text())

    def reach(self, number, state):
        self.job.until(lambda: self.job.events("upload", upload=state, step=number))

    def end(self, code="os.kill(os.getpid(), 9)"):
        self.send(code)
        self.job.finish()

    def aside(self):
        return sorted(os.path.basename(entry["from"]) for entry in self.runner.aside())

    def copies(self):
        return sorted(path.parent.name[0] for path in self.runner.root.glob(".tasuki/copies/*/*/*"))


@pytest.fixture
def script(runner, monkeypatch):
    monkeypatch.setattr(uploads, "LOOK_SECONDS", 0.05)
    monkeypatch.setattr(deletions, "IDLE_SECONDS", 0.3)
    script = Script(runner)
    yield script
    if script.job:
        script.job.stop()
        script.job.finish()


def resumed(outcome):
    (event,) = (event for event in outcome.events if event["event"] == "resumed")
    return event.get("file") or event["step"]


@pytest.mark.parametrize(
    "pattern",
    [
        "checkpoint-{}.pt",
        "epoch_{}.pth",
        "step_{}/state.pt",
        "model_epoch{:02}_loss0.12.h5",
        "epoch=1-step={}.ckpt",
        "ckpt{}.pth.tar",
        "unet-{:06}.pt",
        "{}/state.pt",
    ],
)
def test_the_newest_whole_one_is_given_whatever_its_name(script, pattern):
    names = [pattern.format(number) for number in (9, 10, 11)]
    tops = [name.partition("/")[0] for name in names]
    script.run(f"[save(name, name) for name in {names}]; tear({names[2]!r})")
    again = script.run()
    assert (again.log, resumed(again)) == ([f"{tops[1]} {names[1]}"], 10)
    assert (again.warnings, script.aside()) == (["checkpoint_torn"], [tops[2]])
    assert re.fullmatch(checkpoint_names.NUMBERED, tops[0])


RESULTS = [
    "best.pt",
    "best_epoch_7.pt",
    "final_step_900.pt",
    "model.safetensors",
    "model-00001-of-00002.safetensors",
    "model-00002-of-00002.safetensors",
    "shard_1.pt",
    "shard_2.pt",
    "vit_b_16.pth",
    "resnet50.pth",
    "sd-v1-4.ckpt",
    "epoch_8/grid.png",
    "sample_step_800.npz",
    "train.bin",
]


def test_results_and_data_in_the_folder_are_not_taken_for_checkpoints(script):
    script.run(f"[save(name, 0) for name in {RESULTS}]")
    assert (script.run().log, script.run(first="train").log, script.aside()) == ([], [], [])
    script.run("save('epoch_1.pt', 1); save('epoch_2.pt', 2); save('last.pt', 2)")
    assert script.run(first="train").log == []
    assert script.aside() == ["epoch_1.pt", "epoch_2.pt", "last.pt"]

    script.run(f"[save(name, 1) for name in {[*RESULTS, 'epoch_1.pt', 'epoch_2.pt']}]; sys.exit()")
    (script.out / "epoch_1.pt").unlink()
    assert script.runner.states() == ["done"]
    (marker,) = script.runner.root.glob(".tasuki/markers/train/*.done.json")
    verified, listed = marker.read_text().split('"side_files"')
    assert all(f'"out/{name}"' in verified for name in [*RESULTS, "epoch_2.pt"])
    assert '"out/epoch_1.pt"' in listed


def test_the_pipelines_files_and_other_stages_results_are_not_its_checkpoints(script, runner):
    runner.write("out/ckpt_70.pt", "shipped")
    runner.stages.insert(0, {"id": "fetch", "run": "echo fetched > out/epoch_90.pt"})
    assert script.run("save('epoch_1.pt', 1)").log == []
    assert script.run().log == ["epoch_1.pt 1"]
    assert (script.run(first="train").log, script.aside()) == ([], ["epoch_1.pt"])


def test_what_was_there_before_is_adopted_until_the_stage_saves_its_own(script):
    (script.out / "teacher_epoch_50.pt").write_bytes(zipped("old"))
    os.utime(script.out / "teacher_epoch_50.pt", (1, 1))
    assert script.run("save('epoch_1.pt', 1)").log == ["teacher_epoch_50.pt old"]
    assert script.run().log == ["epoch_1.pt 1"]


@pytest.mark.parametrize("name", ["teacher_epoch_50.pt", "sam_checkpoint.pt"])
def test_a_fresh_start_leaves_what_may_be_a_base_model_and_no_longer_gives_it(script, name):
    (script.out / name).write_bytes(zipped("old"))
    os.utime(script.out / name, (1, 1))
    assert script.run().log == script.run().log == [f"{name} old"]
    assert script.runner.status()[0]["evidence"]["checkpoints"]["names"] == []
    assert (script.run(first="train").log, script.run().log, script.aside()) == ([], [], [])


def test_beside_an_adapters_saves_it_is_guarded_and_not_announced(script, runner):
    runner.stages[0]["auto_resume"] = True
    script.start()
    script.do("from tasuki_training.training import Training; Training('Keras').__enter__()")
    script.job.until(lambda: script.job.events("training"))
    script.do("save('last.ckpt', 1)")
    script.job.until(lambda: script.copies() == ["1"])
    script.end()
    assert script.job.events("progress", file="last.ckpt") == []


def test_files_of_one_number_stand_or_fall_together(script):
    names = [f"{part}_step{step}.pt" for step in (1, 2, 3) for part in ("optimizer", "unet")]
    script.run(f"[save(name, name) for name in {names[:-1]}]; tear('optimizer_step2.pt')")
    assert script.run().log == ["unet_step1.pt unet_step1.pt"]
    assert script.aside() == sorted(names[2:-1])


def test_a_format_that_shows_no_end_is_judged_by_the_one_before(script):
    whole = pickle.dumps(b"." * 1000)
    for number, size in enumerate([len(whole), 500, 5], 1):
        (script.out / f"epoch_{number}.pkl").write_bytes(whole[:size])
    (script.runner.root / "deaf").touch()
    assert (resumed(script.run()), script.aside()) == (1, ["epoch_2.pkl", "epoch_3.pkl"])


@pytest.mark.parametrize("age, given", [(0, "last.ckpt"), (100, "epoch=2-step=20.ckpt")])
def test_the_last_leads_unless_it_is_stale(script, age, given):
    script.run(f"save('last.ckpt', 2, {age}); save('epoch=2-step=20.ckpt', 2)")
    assert script.run().log == [f"{given} 2"]


@pytest.mark.parametrize("harm", ["tear('ckpt.pt')", "os.remove('out/ckpt.pt')"])
def test_a_kill_in_mid_write_leaves_the_last_whole_one_under_its_name(script, harm):
    script.start()
    for number in (1, 2):
        script.do(f"save('ckpt.pt', {number})")
        script.reach(number, "uploading")
    assert script.job.events("progress", step=2, file="ckpt.pt")
    script.end(f"{harm}; os.kill(os.getpid(), 9)")
    evidence = script.runner.status()[0]["evidence"]["checkpoints"]
    assert (evidence["file"], evidence["unusable"]) == ("ckpt.pt", [])
    again = script.run()
    assert (again.log, resumed(again)) == (["ckpt.pt 2"], "ckpt.pt")
    assert again.warnings == ["checkpoint_put_back"]
    assert script.run().warnings == []


def test_only_a_copy_on_drive_is_safe_and_it_stays_until_a_newer_one_is(script):
    script.store.arrived += ["*/out/*", "*/copies/train/1-*"]
    script.start()
    script.do("save('ckpt.pt', 1)")
    script.reach(1, "on_drive")
    script.do("save('ckpt.pt', 2)")
    script.reach(2, "uploading")
    assert script.copies() == ["1", "2"]
    script.store.arrived.append("*/copies/train/2-*")
    script.reach(2, "on_drive")
    script.job.until(lambda: script.copies() == ["2"])
    script.store.arrived.append("*")
    script.end("sys.exit()")
    assert (script.copies(), script.runner.states()) == ([], ["done"])


@pytest.mark.parametrize("file, copy", [("torn", "lost"), ("old", "whole"), ("new", "torn")])
def test_whatever_a_drop_leaves_the_newest_whole_content_is_resumed(script, file, copy):
    path = script.out / "ckpt.pt"
    script.start()
    script.do("save('ckpt.pt', 1)")
    script.reach(1, "uploading")
    old = path.read_bytes(), path.stat().st_mtime_ns
    script.do("save('ckpt.pt', 2)")
    script.reach(2, "uploading")
    script.end()
    (newer,) = script.runner.root.glob(".tasuki/copies/train/2-*/ckpt.pt")
    if file != "new":
        path.write_bytes(old[0] if file == "old" else path.read_bytes()[:50])
        os.utime(path, ns=(old[1],) * 2 if file == "old" else (newer.stat().st_mtime_ns,) * 2)
    if copy != "whole":
        newer.unlink() if copy == "lost" else newer.write_bytes(b"")
    assert script.run().log == [f"ckpt.pt {1 if file == 'torn' else 2}"]


def test_files_overwritten_together_are_never_resumed_from_two_saves(script):
    script.start()
    script.do("save('last.pt', 1); save('optimizer.pt', 1)")
    script.reach(1, "uploading")
    script.end("save('last.pt', 2); os.kill(os.getpid(), 9)")
    assert script.run().log == ["last.pt 1"]


def test_a_plain_name_counts_once_it_is_seen_to_be_overwritten(script):
    script.start()
    script.do("save('model.pt', 1); time.sleep(2.2); save('model.pt', 2)")
    script.reach(1, "uploading")
    script.end("tear('model.pt'); sys.exit(1)")
    assert script.job.said() == {}
    assert script.run().log == ["model.pt 2"]


def test_a_fresh_start_sets_the_whole_one_aside_and_it_can_be_restored(script, runner):
    script.run("save('ckpt.pt', 1)")
    script.run("tear('ckpt.pt')")
    assert script.run("save('ckpt.pt', 2)", first="train").log == []
    assert script.run().log == ["ckpt.pt 2"]
    (whole,) = (entry for entry in runner.aside() if entry["bytes"] > 40)
    assert runner.run(restore=[whole["id"]]).result == "ok"
    assert script.run(resume=True).log == ["ckpt.pt 1"]


def test_a_copy_that_drive_brings_back_after_a_fresh_start_is_not_resumed(script, runner):
    script.run("save('ckpt.pt', 1)")
    script.run()
    copies = {p: p.read_bytes() for p in runner.root.glob(".tasuki/copies/**/*") if p.is_file()}
    script.run("save('ckpt.pt', 2); tear('ckpt.pt')", first="train")
    for path, content in copies.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    again = script.run()
    assert (again.log, again.warnings) == ([], ["checkpoint_disowned"])


@pytest.mark.parametrize("is_deaf", [False, True])
def test_overwriting_it_is_not_taken_for_resuming_it(script, is_deaf):
    script.run("save('ckpt.pt', 1)")
    if is_deaf:
        (script.runner.root / "deaf").touch()
    outcome = script.run("print('step 1, loss 0.5'); save('ckpt.pt', 2); sys.exit()")
    assert outcome.warnings == ["not_resumed"] * is_deaf


def test_with_no_room_for_a_copy_it_says_so_and_calls_nothing_safe(script):
    script.store.arrived.append("*")
    script.start()
    script.do("pass")
    script.store.free = 100
    script.do("save('ckpt.pt', 1)")
    script.job.until(lambda: "copy_failed" in script.job.said())
    assert (script.copies(), script.job.events("upload", step=1)) == ([], [])


@pytest.mark.parametrize(
    "name, deleting",
    [
        ("epoch_{}.pt", "os.remove('out/epoch_1.pt')"),
        ("epoch_{}.pt", "subprocess.run('rm out/epoch_1.pt', shell=True)"),
        ("step_{}/state.pt", "shutil.rmtree('out/step_1')"),
    ],
)
def test_a_deletion_waits_until_a_newer_one_is_safe(script, name, deleting):
    first, second = (script.out / name.format(number) for number in (1, 2))
    script.store.arrived.append(str(first))
    script.start()
    script.do(f"save({name.format(1)!r}, 1, 5)")
    script.reach(1, "on_drive")
    script.do(f"save({name.format(2)!r}, 2, 2); {deleting}; assert len(os.listdir('out')) == 1")
    script.reach(2, "uploading")
    assert zipfile.is_zipfile(first)
    script.store.arrived.append(str(second))
    script.job.until(lambda: len(os.listdir(script.out)) == 1)
    assert second.exists() and script.job.events("checkpoints_left") == []


def test_a_file_that_is_deleted_and_written_again_is_a_result(script):
    script.store.arrived.append("*")
    script.start()
    script.end(
        "save('epoch_1.pt', 1, 5); os.remove('out/epoch_1.pt'); save('epoch_1.pt', 2); exit()"
    )
    (marker,) = script.runner.root.glob(".tasuki/markers/train/*.done.json")
    assert (script.out / "epoch_1.pt").exists() and "out/epoch_1.pt" in marker.read_text()
