"""Which checkpoint a stage is given, on the local target."""

import shutil

import pytest
from harness.checkpoints import TRAIN, aside


@pytest.fixture
def training(pc, folder):
    """Failed, with checkpoints 1 and 2."""
    folder.write("train.py", TRAIN)
    options = 'checkpoints = "saved", resume_args = ["--at={checkpoint}"]'
    folder.stages('id = "data", run = "true"', f'id = "train", script = "train.py", {options}')
    folder.root.mkdir(parents=True)
    (folder.root / "fail").touch()
    assert pc.run(folder).log == ["from 0"]
    (folder.root / "fail").unlink()
    return folder


def test_the_newest_intact_one_is_resumed(pc, training):
    (training.root / "saved/checkpoint-2/state.json").write_text("[1,")
    (training.root / "saved/checkpoint-10").mkdir()
    run = pc.run(training)
    assert run.log == ["from 1 --at=/saved/checkpoint-1"]
    assert (run.warnings, aside(training)) == (
        ["checkpoint_torn"] * 2,
        ["checkpoint-10", "checkpoint-2"],
    )
    for old in ("checkpoint-1", "checkpoint-2"):
        shutil.rmtree(training.root / "saved" / old)
    assert pc.states(training) == ["done", "done"]
    # The script saves nothing else, so its last checkpoint is its model.
    shutil.rmtree(training.root / "saved/checkpoint-3")
    assert pc.states(training) == ["done", "damaged"]


def test_an_edited_script_resumes_when_asked(pc, training):
    training.edit("import os", "import json, os", "train.py")
    assert pc.run(training, "--resume").log[0].split()[:2] == ["from", "2"]
    assert aside(training) == []


def test_auto_resume_reaches_only_the_trainer_that_saves_there(pc, folder):
    """With a Trainer of a few lines; `./dev bench finetune` does it with the real one."""
    folder.write("transformers/__init__.py", "")
    folder.write(
        "transformers/trainer.py",
        """
        class Trainer:
            def __init__(self, output_dir):
                self.args = self
                self.output_dir = output_dir
            def train(self, resume_from_checkpoint=None, trial=None):
                print("resumes", resume_from_checkpoint)
        """,
    )
    calls = "Trainer('./saved').train(); Trainer('other').train(); Trainer('saved').train('mine')"
    folder.write("train.py", f"from transformers.trainer import Trainer; {calls}")
    folder.stages('id = "a", script = "train.py", checkpoints = "saved", auto_resume = true')
    checkpoint = folder.root / "saved/checkpoint-5"
    checkpoint.mkdir(parents=True)
    for name in (
        "optimizer.pt",
        "pytorch_model.bin",
        "rng_state.pth",
        "scheduler.pt",
        "trainer_state.json",
    ):
        (checkpoint / name).write_text("[1, 2]")
    resumes = [line for line in pc.run(folder).log if line.startswith("resumes")]
    assert resumes == [f"resumes {checkpoint}", "resumes None", "resumes mine"]


def test_what_a_cut_off_stage_changed_does_not_cost_its_checkpoints(pc, folder):
    train = """
        test -n "$TASUKI_RESUME_FROM" && exec touch model
        echo more >> run.log; rm raw
        mkdir -p saved/checkpoint-9; echo w > saved/checkpoint-9/weights
        until grep -qs '"touched": ."raw' .tasuki/markers/train/*.json; do sleep 0.1; done
        kill -9 $PPID
    """
    folder.write("train.sh", train)
    folder.stages(
        'id = "prep", run = "echo 1 > run.log; echo 1 > raw"',
        'id = "train", script = "train.sh", outputs = ["model"], checkpoints = "saved"',
    )
    run = pc.run(folder)
    assert (run.status, run.ran, aside(folder)) == (0, ["prep", "train", "train"], [])
