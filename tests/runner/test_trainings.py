"""How trainings are told apart, saved and kept, with the least adapter that there can be."""

import json
import textwrap
import time

import pytest
from harness.live_job import LiveJob, ToldDrive
from harness.trial import Trial
from tasuki_runner.stage import grace

FRAMEWORK = """
import probe
from tasuki_training.training import Training

def fit(name="", steps=4, folder="", write=lambda to: (to / "weights").write_text("w"), go=None):
    with Training("Toy", folder=folder) as training:
        step = training.step
        while not training.is_finished and step < steps and (go is None or go()):
            step += 1
            probe.step(f"{name}{step}")
            if training.is_due():
                training.save(step, write)
        training.finish(step, write)
"""
IMPORT = "import os, signal, time\nfrom toy import fit\n"
ALWAYS = 1e-9


@pytest.fixture
def trial(tmp_path):
    trial = Trial(tmp_path)
    trial.write("toy.py", FRAMEWORK)
    return trial


def script(trial, text, **fields):
    trial.script(IMPORT + textwrap.dedent(text), **fields)


def saves(trial):
    return sorted(p.name.rpartition("-")[0] for p in trial.root.glob(".tasuki/trainings/*/*/*/"))


def live(trial, store, minutes=None, **choices):
    (trial.folder / "fault").write_text(json.dumps({"minutes": minutes or {}}))
    return LiveJob(trial, store, env=trial.env, **choices)


def test_the_clock_saves_and_a_kill_costs_only_what_followed(trial):
    script(trial, "fit(steps=5)")
    trial.run(minutes={"1": 5, "2": 5, "3": 5}, kill_at="4")
    assert saves(trial) == ["save-2"]
    assert trial.run().steps == ["3", "4", "5"]


def test_a_slow_save_stretches_the_interval_and_that_is_said(trial):
    write = "lambda to: time.sleep(0.2) or (to / 'weights').write_text('w')"
    script(trial, f"fit(steps=9, write={write})", save_every_minutes=ALWAYS)
    outcome = trial.run()
    assert [e.get("step") for e in outcome.events if e["event"] == "progress"] == [1, 9, None]
    assert outcome.trainings[1]["interval"] >= 4


def test_it_is_saved_shortly_before_colabs_ceiling(trial):
    script(trial, "fit(steps=6)", save_every_minutes=0)
    minutes = {"2": 12 * 60 - 30, "4": 10}
    job = live(trial, ToldDrive(trial.root), minutes, on_colab_vm=True)
    assert job.finish() == ("ok", None)
    assert [event.get("step") for event in job.events("progress")] == [4, 6, None]


def test_the_runs_limit_saves_too(trial):
    script(trial, "fit(steps=10**6, go=lambda: not time.sleep(0.05))")
    job = live(trial, ToldDrive(trial.root))
    steps = trial.folder / "steps"
    job.until(lambda: steps.exists() and '"2"' in steps.read_text())
    job.reach_limit()
    assert job.finish() == ("stopped", "budget")
    last = json.loads(steps.read_text().split()[-1])
    assert (saves(trial), trial.states()) == ([f"save-{last}"], ["interrupted"])


@pytest.mark.parametrize("hurries", [True, False])
def test_a_step_that_never_ends_holds_up_neither_a_second_stop_nor_the_first_for_ever(
    trial, monkeypatch, hurries
):
    monkeypatch.setattr(grace, "SAVE_SECONDS", 10**4 if hurries else 0.3)
    go = "lambda: print('on') or not time.sleep(next(waits))"
    script(trial, f"waits = iter([0, 9999]); fit(go={go})")
    job = live(trial, ToldDrive(trial.root))
    job.until(lambda: job.log().count("on") == 2)
    job.stop()
    if hurries:
        job.until(lambda: list(job.paths.job_dir.glob("*.trainings/stop")))
        job.paths.hurry_flag.touch()
    assert job.finish() == ("stopped", None)
    assert ("save_cut_short" in job.said()) != hurries


def test_a_script_that_ends_its_training_on_sigterm_has_not_finished(trial):
    text = """
        heard = []
        signal.signal(signal.SIGTERM, lambda *_: heard.append(1))
        fit(go=lambda: not heard)
    """
    script(trial, text)
    trial.run(stop_at="2")
    assert (saves(trial), trial.states()) == (["save-2"], ["interrupted"])
    assert trial.run().steps == ["3", "4"]


def test_a_fold_is_not_taken_for_one_that_the_script_now_skips(trial):
    text = """
        for fold in "ab":
            if not os.path.exists(fold):
                fit(fold, steps=2)
                open(fold, "w").write("result")
    """
    script(trial, text)
    assert trial.run(kill_at="b1").steps == ["a1", "a2", "b1"]
    assert trial.run().steps == ["b1", "b2"]


def test_the_same_command_twice_is_two_trainings(trial):
    run = "N=a python train.py && N=b python train.py"
    script(trial, "fit(os.environ['N'], steps=3)", run=run)
    assert trial.run(stop_at="b2").steps == ["a1", "a2", "a3", "b1", "b2"]
    assert trial.run().steps == ["b3"]


def test_each_process_draws_the_numbers_that_it_drew_beside_the_saved_training(trial):
    text = "import probe, random; probe.result(random.random()); fit()"
    script(trial, text, run="python train.py && python train.py && false")
    first, again, anew = (trial.run(only=only).results for only in ("", "", "train"))
    assert first == again
    assert len({*first, *anew}) == 4


def test_a_folder_named_by_the_time_or_by_chance_is_the_same_training(trial):
    text = """
        fit("a", 1, time.strftime("run-%Y%m%d-%H%M%S"))
        fit("b", 3, os.urandom(8).hex())
    """
    script(trial, text)
    trial.run(stop_at="b2")
    time.sleep(1)
    assert trial.run().steps == ["b3"]


def test_a_training_that_cannot_be_known_again_is_said(trial):
    script(trial, "fit()", run="python train.py --name $(mktemp -u XXXXXXXXXXXX)")
    trial.run(stop_at="2")
    anew = trial.run(kill_at="1")
    assert (anew.steps, anew.warnings) == (["1"], ["training_unknown"])
    assert trial.run(resume=True).steps == ["3", "4"]


def test_only_the_cells_up_to_a_training_outdate_it(trial):
    def run(rate, last):
        trial.notebook(IMPORT, "fit('a', 1)", f"rate = {rate}", "fit('b', 1)", last)
        return trial.run()

    assert run(1, "1 / 0").steps == ["a1", "b1"]
    assert run(1, "open('model', 'w').write('1')").steps == []
    assert run(1, "open('model', 'w').write('2')").steps == []
    changed = run(2, "open('model', 'w').write('2')")
    assert changed.steps == ["b1"]
    assert "checkpoints_set_aside" in changed.warnings and len(changed.aside) == 1


def test_a_changed_module_outdates_it_unless_told_to_resume(trial):
    trial.notebook(IMPORT + "from settings import STEPS", "fit(steps=STEPS)", "1 / 0")
    trial.write("settings.py", "STEPS = 1")
    trial.run()
    trial.write("settings.py", "STEPS = 3")
    assert trial.run(resume=True, kill_at="2").steps == ["2"]
    assert trial.run().steps == ["2", "3"]
    trial.write("settings.py", "STEPS = 2")
    assert trial.run().steps == ["1", "2"]


def test_a_forced_stage_trains_anew_even_if_drive_brings_the_old_save_back(trial):
    trial.notebook(IMPORT, "fit(steps=2)", "1 / 0")
    trial.run()
    assert trial.run(only="train", kill_at="1").steps == ["1"]
    (moved,) = trial.root.glob(".tasuki/aside/*/.tasuki/trainings/train/*")
    moved.rename(trial.root / ".tasuki/trainings/train" / moved.name)
    (shown,) = trial.status()[0]["evidence"]["trainings"]
    assert (shown["step"], shown["returned"]) == (0, True)
    assert trial.run().steps == ["1", "2"]


def test_a_torn_save_gives_way_to_the_one_before(trial):
    script(trial, "fit(steps=5)")
    trial.run(stop_at="2")
    trial.run(stop_at="4")
    (weights,) = trial.root.glob(".tasuki/trainings/*/*/save-4-*/weights")
    weights.write_text("x")
    resumed = trial.run()
    assert (resumed.steps, resumed.warnings) == (["3", "4", "5"], ["save_torn"])


def test_a_newer_seal_is_refused_untouched(trial):
    script(trial, "fit()")
    trial.run(stop_at="2")
    (seal,) = trial.root.glob(".tasuki/trainings/*/*/*.json")
    seal.write_text('{"format": 2}')
    refused = trial.run()
    assert (refused.code, refused.steps, saves(trial)) == ("newer_format", [], ["save-2"])


def test_a_save_that_fails_is_a_warning_and_the_training_goes_on(trial):
    script(trial, "fit(write=lambda to: 1 / 0)", save_every_minutes=ALWAYS)
    outcome = trial.run()
    assert (outcome.result, outcome.warnings, saves(trial)) == ("ok", ["save_failed"], [])
    assert len(outcome.steps) == 4


def test_an_adapter_that_does_not_fit_steps_aside(trial):
    trial.write("transformers/__init__.py", "__version__ = '9.0'")
    trial.write("transformers/trainer.py", "class Trainer:\n def train(self, *_): print('trained')")
    trial.script("from transformers.trainer import Trainer; Trainer().train()")
    outcome = trial.run()
    (warning,) = (event["reason"] for event in outcome.events if event["event"] == "warning")
    assert (warning["code"], warning["args"][1]) == ("adapter_unfit", "transformers 9.0")
    assert (outcome.result, outcome.log) == ("ok", ["trained"])


def test_an_old_save_goes_only_once_a_newer_one_is_on_drive(trial):
    text = """
        def go():
            while not os.path.exists("go"):
                time.sleep(0.02)
            os.remove("go")
            return not time.sleep(0.3)
        fit(steps=3, go=go)
        open("model", "w").write("m")
    """
    script(trial, text, save_every_minutes=ALWAYS)
    drive = ToldDrive(trial.root)
    drive.arrived = ["*/save-1-*"]
    job = live(trial, drive)
    job.until(lambda: job.events("training"))
    for step in (1, 2):
        (trial.root / "go").touch()
        job.until(lambda step=step: job.events("progress", step=step))
    job.until(lambda: job.events("upload", step=1, upload="on_drive"))
    # Its files without its seal are of no use.
    drive.arrived += ["*/save-2-*/weights"]
    time.sleep(1.5)
    assert saves(trial) == ["save-1", "save-2"]
    assert not job.events("upload", step=2, upload="on_drive")
    drive.arrived += ["*/save-2-*"]
    job.until(lambda: saves(trial) == ["save-2"])
    drive.arrived = ["*"]
    (trial.root / "go").touch()
    assert job.finish() == ("ok", None)
    # A script's results replace its saves.
    assert saves(trial) == []
