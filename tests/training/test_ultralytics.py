"""The adapter for Ultralytics, on the real library."""

import csv
import shutil

import pytest

MODEL = """
nc: 1
end2end: true
reg_max: 1
backbone:
  - [-1, 1, Conv, [8, 3, 2]]
  - [-1, 1, Conv, [8, 3, 2]]
  - [-1, 1, Conv, [16, 3, 2]]
head:
  - [[2], 1, Detect, [nc]]
"""
DATA = """
import os
from PIL import Image, ImageDraw

for folder in ("images", "labels"):
    os.makedirs(folder, exist_ok=True)
for n in range(4):
    image = Image.new("RGB", (32, 32))
    ImageDraw.Draw(image).rectangle((4 + n, 8, 20 + n, 24), "white")
    image.save(f"images/{n}.png")
    open(f"labels/{n}.txt", "w").write(f"0 {(12 + n) / 32} 0.5 0.5 0.5")
open("data.yaml", "w").write(f"path: {os.getcwd()}\\ntrain: images\\nval: images\\nnames: [box]")
"""
SETUP = f"""{DATA}
import probe, torch
from ultralytics import YOLO

def tell_state(trainer):
    probe.weights(trainer.model), probe.weights(trainer.ema.ema)
    moments = [float(state["exp_avg"].sum()) for state in trainer.optimizer.state.values()]
    probe.result([sum(moments), trainer.ema.updates, trainer.model.criterion.o2m])

def make(name, scores=(1, 2, 3, 4, 5, 6), tells_at=None):
    def validate(trainer):
        metrics, _ = type(trainer).validate(trainer)
        trainer.best_fitness = max(trainer.best_fitness or 0, scores[trainer.epoch])
        return metrics, scores[trainer.epoch]

    def on_start(trainer):
        trainer.validate = lambda: validate(trainer)
        if trainer.start_epoch == tells_at:
            tell_state(trainer)

    model = YOLO("tiny.yaml", task="detect")
    model.add_callback("on_train_start", on_start)
    model.add_callback("on_train_epoch_start", lambda t: probe.step(f"{{name}}{{t.epoch + 1}}"))
    model.add_callback("on_model_save", lambda t: t.epoch + 1 == tells_at and tell_state(t))
    return model

# With no `project`, a test's runs would go among the installed packages.
SETTINGS = dict(data="data.yaml", imgsz=32, batch=2, nbs=2, device="cpu", amp=False, plots=False)
"""


@pytest.fixture
def yolo(trial, tmp_path):
    settings = tmp_path / "settings/Ultralytics"
    settings.mkdir(parents=True)
    # So that it downloads none. Offline, it sends no analytics either.
    (settings / "Arial.ttf").touch()
    trial.env |= {"YOLO_CONFIG_DIR": str(settings.parent), "YOLO_AUTOINSTALL": "false"}
    trial.write("tiny.yaml", MODEL)
    return trial


def column(folder, name):
    with (folder / "results.csv").open() as file:
        return [float(row[name]) for row in csv.DictReader(file)]


def test_two_trainings_go_on_in_their_folders_after_the_vms_disk_is_lost(yolo, tmp_path):
    runs = tmp_path / "vm"
    cells = [
        SETUP,
        f"make('a').train(epochs=2, save=False, project='{runs}', **SETTINGS)",
        f"""
        model = make("b", scores=[1, 3, 2, 2, 2, 2], tells_at=3)
        metrics = model.train(epochs=6, patience=3, project="{runs}", **SETTINGS)
        """,
        """
        best = model.ckpt["train_metrics"]["fitness"]
        probe.weights(model.model), probe.result([best, metrics.box.map, metrics.save_dir.name])
        assert model.predict("images/0.png", imgsz=32)[0].names == {0: "box"}
        """,
    ]
    yolo.notebook(*cells, "export(typo)")
    stopped = yolo.run(stop_at="b3")
    assert (stopped.steps, stopped.warnings) == (["a1", "a2", "b1", "b2", "b3"], [])
    assert yolo.states() == ["interrupted"]
    assert (stopped.trainings[0]["unit"], stopped.trainings[0]["exact"]) == ("epoch", False)
    assert [entry["step"] for entry in stopped.metrics] == [1, 2, 1, 2, 3]
    entry = stopped.metrics[-1]
    assert entry["loss"] == pytest.approx(sum(v for k, v in entry.items() if "train/" in k))
    assert {"eval_loss", "metrics/mAP50(B)"} <= entry.keys()

    shutil.rmtree(runs)
    failed = yolo.run()
    # The best epoch is the second, so patience ends with the fifth.
    assert (failed.result, failed.steps, failed.warnings) == ("failed", ["b4", "b5"], [])
    assert failed.results[:3] == stopped.results
    assert failed.results[-1][::2] == [3, "train-2"]

    shutil.rmtree(runs)
    yolo.notebook(*cells, "print(metrics.results_dict)")
    corrected = yolo.run()
    assert (corrected.result, corrected.steps) == ("ok", [])
    assert corrected.results == failed.results[3:]
    assert sorted(path.name for path in runs.iterdir()) == ["train", "train-2"]
    assert (runs / "train/weights/best.pt").exists()
    assert column(runs / "train-2", "epoch") == [1, 2, 3, 4, 5]
    assert column(runs / "train-2", "time") == sorted(column(runs / "train-2", "time"))


def test_a_folder_in_the_store_keeps_its_name_through_a_drop_a_stop_and_an_edit(yolo):
    runs = yolo.root / "runs"
    yolo.script(f"""{SETUP}
import contextlib, sys
from ultralytics.engine.trainer import BaseTrainer

# As if each epoch took too long for a Stop to wait for its end.
sys.modules["tasuki_training.yolo_trainer"].REACH_SECONDS = -1e9
model = make("a", tells_at=2)

def check_stop_waits_only_for_something_to_save(trainer):
    is_held = os.listdir(os.environ["TASUKI_TRAININGS"] + "/holders")
    assert bool(is_held) == (trainer.epoch > trainer.start_epoch)

model.add_callback("on_train_epoch_end", check_stop_waits_only_for_something_to_save)
model.train(epochs=4, project="{runs}", **SETTINGS)

# The script's own resume.
broken = make("r")
broken.add_callback("on_model_save", lambda _: 1 / 0)
with contextlib.suppress(ZeroDivisionError):
    broken.train(epochs=2, project="{runs}", name="own", **SETTINGS)
YOLO("{runs}/own/weights/last.pt").train(resume=True)

with contextlib.suppress(ValueError):
    make("b").train(project="{runs}", name="two", **SETTINGS | {{"device": [98, 99]}})
del BaseTrainer._close_dataloader_mosaic
make("c").train(epochs=1, close_mosaic=0, project="{runs}", name="unfit", **SETTINGS)
""")
    assert yolo.run(kill_at="a2").steps == ["a1", "a2"]
    stopped = yolo.run(stop_at="a3")
    assert (stopped.steps, len(stopped.metrics)) == (["a1", "a2", "a3"], 2)
    resumed = yolo.run()
    assert (resumed.result, resumed.steps) == ("ok", ["a3", "a4", "r1", "c1"])
    assert resumed.results == stopped.results
    assert resumed.warnings == ["cannot_resume", "adapter_unfit"]
    assert sorted(path.name for path in runs.iterdir()) == ["own", "train", "unfit"]
    assert [e["step"] for e in resumed.events if e["event"] == "resumed"][-3:] == [2, 0, 1]
    assert column(runs / "own", "epoch") == [1, 2]
    assert column(runs / "train", "epoch") == [1, 2, 3, 4]

    settings = "data=data.yaml imgsz=32 batch=2 device=cpu amp=False plots=False"
    command = f"yolo detect train model=tiny.yaml epochs=2 project={runs} {settings}"
    yolo.script("", run=command, save_every_minutes=0.001)
    edited = yolo.run()
    assert edited.result == "ok"
    assert {"event": "progress", "id": "train", "step": 1} in edited.events
    assert column(runs / "train", "epoch") == [1, 2]
    assert column(runs / "earlier-1-train", "epoch") == [1, 2, 3, 4]
