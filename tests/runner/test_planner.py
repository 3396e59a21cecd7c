"""The app's planner shows what the runner then does: which stages, from which step, at what loss.

TASUKI_TEST_HISTORIES sets how many seeded histories are tried.
"""

import os
import random
import shutil
import sys
from collections import Counter

import pytest
from runner.histories import History, MovingHub, Probe, play_stage, save_checkpoint
from tasuki_runner.stage.attempt import Attempt

HISTORIES = int(os.environ.get("TASUKI_TEST_HISTORIES", 40))
STARTS = 8
# A played Death ends the job's thread.
pytestmark = pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
FATES = ("fails", "is stopped", "dies", "dies before sealing")


@pytest.fixture(scope="module")
def probe():
    process = Probe()
    yield process
    process.close()


@pytest.fixture
def history(probe, tmp_path_factory, monkeypatch):
    monkeypatch.setattr(Attempt, "_execute", play_stage)
    monkeypatch.setattr(os, "fsync", lambda _: None)
    monkeypatch.setitem(sys.modules, "huggingface_hub", MovingHub())
    return lambda **kinds: History(probe, tmp_path_factory.mktemp("history"), **kinds)


@pytest.fixture
def stopped(history):
    """Training that was stopped with checkpoints 10 and 20."""
    made = history(prep="work", train="train")
    made.start({"train": "is stopped"})
    return made


def summary(stage):
    return stage["action"], stage["step"], stage["discards"]


BOTH = ["train-saved/checkpoint-10", "train-saved/checkpoint-20"]


def test_stopped_training_resumes(stopped):
    assert summary(stopped.start()["train"]) == ("run", 20, [])


def test_an_earlier_stage_that_ran_alone_costs_the_checkpoints(stopped):
    stopped.start(only="prep")
    train = stopped.start()["train"]
    assert summary(train) == ("run", 0, BOTH)
    assert train["why"] == {"code": "earlier_ran_again", "args": ["prep"]}


def test_an_earlier_stage_that_is_switched_off_costs_none(stopped):
    stopped.start(only="prep")
    stopped["prep"]["enabled"] = False
    assert summary(stopped.start()["train"]) == ("run", 20, [])


def test_the_checkpoints_of_a_runner_that_died_are_remembered(history):
    made = history(train="train")
    made.start({"train": "dies"})
    assert summary(made.start(only="train")["train"]) == ("run", 0, BOTH)
    assert made.is_remembered


def test_the_first_releases_journal_still_gives_a_plan(history):
    made = history(base="hf", prep="work", train="train")
    made.journals_evidence = False
    made.start({"train": "is stopped"})
    made.start({"train": "fails"})
    made.start(only="prep", keep=["base"])
    assert made.start({"train": "dies"}, resume=True)["train"]["step"] == 40
    assert made.start()["train"]["step"] == 60
    assert [stage["action"] for stage in made.start().values()] == ["skip"] * 3
    assert made.is_remembered


def test_a_checkpoint_that_differs_from_its_seal_is_not_promised(stopped):
    state = stopped.root / BOTH[1] / "state.json"
    written = state.stat().st_mtime_ns
    state.write_text(state.read_text().replace("20", "99"))
    os.utime(state, ns=(written, written))
    stopped.unseen.add("train")
    assert summary(stopped.start()["train"]) == ("run", 10, BOTH[1:])


def test_checkpoints_from_before_the_first_attempt_are_adopted_even_when_forced(history):
    made = history(train="train")
    save_checkpoint(made.root / "train-saved", 70)
    made.unseen.add("train")
    assert summary(made.start(only="train")["train"]) == ("run", 70, [])


def test_undoing_an_edit_does_not_hide_that_an_earlier_stage_ran(history):
    made = history(a="work", b="work")
    made.start()
    made["b"]["run"] = "edited"
    made.start(only="a")
    made["b"]["run"] = "true"
    assert made.start()["b"]["action"] == "run"


def test_fetching_more_of_one_commit_outdates_nothing(history):
    made = history(base="hf", train="train")
    made.start()
    made["base"]["hf"]["include"] = ["w*"]
    assert [stage["action"] for stage in made.start().values()] == ["run", "skip"]


def test_a_failed_install_can_be_kept_and_a_missing_output_cannot(history):
    made = history(pip="install", a="work")
    made.start({"pip": "fails"})
    assert made.start({"a": "fails"}, keep=["pip"])["pip"]["action"] == "keep"
    assert made.start(keep=["a"])["a"]["why"]["code"] == "cannot_keep"


def test_a_training_resumes_with_no_checkpoint_folder(history):
    made = history(prep="work", train="adapted")
    made.start({"train": "dies"})
    assert summary(made.start({"train": "is stopped"})["train"]) == ("run", 20, [])
    made.files["train.cfg"] = "1"
    assert summary(made.start({"train": "is stopped"}, resume=True)["train"]) == ("run", 40, [])
    made.start(only="prep")
    assert summary(made.start()["train"]) == ("run", 0, [".tasuki/trainings/train/t0"])


@pytest.mark.parametrize(
    ("cell", "spared", "moved"), [(3, 2, []), (2, 1, ["t2"]), (1, 0, ["t1", "t2"])]
)
def test_a_corrected_cell_costs_the_trainings_from_it_on(history, cell, spared, moved):
    made = history(n="notebook")
    made.start({"n": "fails"})
    made.cells["n"][cell - 1] = "corrected"
    shown = made.start()["n"]
    assert shown["spared"] == spared
    assert shown["discards"] == [f".tasuki/trainings/n/{key}" for key in moved]


def test_a_forced_notebook_trains_again(history):
    made = history(n="notebook")
    made.start()
    assert len(made.start(only="n")["n"]["discards"]) == 2


@pytest.fixture
def chain(history):
    """Each reads the one before, and the last has failed on a machine that has gone."""
    kinds = {"base": "hf_on_vm", "train": "train", "merge": "temporary", "convert": "temporary"}
    made = history(**kinds, quantise="work", score="work")
    made["merge"]["inputs"] = ["base-model", "train.out"]
    made["convert"]["inputs"] = ["merge.out"]
    made["quantise"]["inputs"] = ["convert.out"]
    made["score"]["inputs"] = ["quantise.out"]
    made.start({"score": "fails"})
    made.replace_machine()
    return made


@pytest.mark.parametrize(
    ("score", "remade"),
    [
        ({}, []),
        ({"inputs": ["quantise.out", "base-model/weights"]}, ["base"]),
        ({"args": ["--reference=$TASUKI_ROOT/merge.out"]}, ["base", "merge"]),
        ({"args": ["pre-merge.out", "base-model.txt"]}, []),
        ({"inputs": ["score.cfg"]}, ["base", "merge", "convert"]),
    ],
)
def test_a_new_machine_makes_again_only_what_is_read(chain, score, remade):
    chain["score"].update(score)
    shown = chain.start()
    assert chain.remade == remade
    assert [name for name in shown if shown[name]["action"] == "run"] == [*remade, "score"]
    assert [stage["action"] for stage in chain.start().values()] == ["skip"] * 6


def test_a_machine_makes_files_again_once(chain):
    assert chain.start(only="quantise")["merge"]["why"] == {
        "code": "needed_on_vm",
        "args": ["convert"],
    }
    assert chain.remade == ["base", "merge", "convert"]
    chain.start(only="quantise")
    assert chain.remade == []


@pytest.mark.parametrize("fate", FATES[:3])
def test_a_stage_that_is_cut_off_while_made_again_costs_no_later_stage(chain, fate):
    chain.start({"merge": fate}, only="quantise")
    assert chain.remade == ["base", "merge"]
    assert [name for name, it in chain.start().items() if it["action"] != "skip"] == ["score"]


def test_a_training_resumes_on_a_base_that_is_fetched_again(history):
    made = history(base="hf_on_vm", train="train")
    made.start({"train": "dies"})
    first = (made.root / "base-model/weights").read_text()
    made.replace_machine()
    (made.root / ".tasuki/hf/base.json").unlink()
    assert summary(made.start()["train"]) == ("run", 20, [])
    assert (made.root / "base-model/weights").read_text() == first


def test_switching_a_finished_stage_to_the_vm_repeats_nothing(history):
    made = history(base="hf", merge="work", score="work")
    made.start()
    made["base"]["hf"]["keep"], made["merge"]["temporary"] = "vm", True
    made.replace_machine()
    assert [stage["action"] for stage in made.start().values()] == ["skip"] * 3


def edit(made, chance):
    """Each edit has two values, so that many are undone later."""
    stage = chance.choice(made.stages)
    name = stage["id"]
    what = chance.choice(["definition"] * 3 + ["input", "env", "enabled", "enabled", "order"])
    if what == "definition" and "hf" in stage:
        key, values = chance.choice([("revision", ["main", "v2"]), ("include", [["*"], ["w*"]])])
        stage["hf"][key] = values[stage["hf"].get(key) == values[0]]
    elif what == "definition" and name in made.cells:
        cells, cell = made.cells[name], chance.randrange(3)
        cells[cell] = cells[cell].swapcase()
    elif what == "definition":
        stage["run"] = "true" if stage["run"] != "true" else "edited"
    elif what == "input":
        made.files[f"{name}.cfg"] = "10"[int(made.files[f"{name}.cfg"])]
    elif what == "env":
        made.env["SEED"] = "10"[int(made.env["SEED"])]
    elif what == "enabled" and any(s.get("enabled", True) for s in made.stages if s is not stage):
        stage["enabled"] = not stage.get("enabled", True)
    elif what == "order":
        made.stages.remove(stage)
        made.stages.insert(chance.randint(0, len(made.stages)), stage)
    made.story.append(f"edit {what} of {name}: {made.stages} {made.cells}")


def tamper(made, chance):
    """What a person, or Drive, does to a root between two Starts."""
    name = chance.choice(made.stages)["id"]
    outputs = [*made.root.glob(f"{name}.out"), *made.root.glob(f"{name}-model/weights")]
    saved = sorted(made.root.glob(f"{name}-saved/checkpoint-*"))
    markers = sorted(made.root.glob(f".tasuki/markers/{name}/*"))
    aside = sorted(made.root.glob(f".tasuki/aside/*/{name}-saved/*"), key=lambda path: path.name)
    folder = made.root / f"{name}-saved"
    trained = sorted(made.root.glob(f".tasuki/trainings/{name}/*/*/weights"))
    deeds = {
        "tear a training's save": trained and (lambda: trained[-1].write_text("torn")),
        "lose an output": outputs and (lambda: outputs[0].unlink()),
        "change an output": outputs and (lambda: outputs[0].write_text("other")),
        "lose a checkpoint": saved and (lambda: shutil.rmtree(saved[-1])),
        "tear a checkpoint": saved and (lambda: (saved[-1] / "state.json").write_text("{")),
        "add a checkpoint": "checkpoints" in made[name] and (lambda: save_checkpoint(folder, 55)),
        "undo a move": aside
        and (lambda: shutil.copytree(aside[-1], folder / aside[-1].name, dirs_exist_ok=True)),
        "empty a marker": markers and (lambda: markers[-1].write_text("")),
        "lose a marker": markers and (lambda: markers[-1].unlink()),
        "lose all markers": markers and (lambda: shutil.rmtree(markers[0].parent)),
    }
    if possible := [what for what, deed in deeds.items() if deed]:
        what = chance.choice(possible)
        deeds[what]()
        made.unseen.add(name)
        made.story.append(f"{what} of {name}")


def start(made, chance):
    names = [stage["id"] for stage in made.stages if stage.get("enabled", True)]
    selection = {}
    if force := chance.choice([None, None, None, "from", "only", "only"]):
        selection[force] = chance.choice(names)
    if chance.random() < 0.3:
        selection["keep"] = chance.sample(names, min(len(names), chance.randint(1, 2)))
    if chance.random() < 0.15:
        selection["resume"] = True
    fates = {chance.choice(names): chance.choice(FATES)} if chance.random() < 0.5 else {}
    return made.start(fates, **selection)


@pytest.mark.parametrize(
    "trains",
    [["train"], ["adapted", "notebook"], ["train", "temporary", "temporary", "hf_on_vm"]],
    ids=["own", "adapted", "on_vm"],
)
def test_seeded_histories(history, trains):
    seen = Counter()
    for seed in range(HISTORIES):
        chance = random.Random(seed)
        weights = [2, *[4 / len(trains)] * len(trains), 1, 1]
        kinds = chance.choices(["work", *trains, "install", "hf"], weights, k=2 + seed % 3)
        made = history(**dict(zip("abcd", kinds)))
        made.story.insert(0, f"seed {seed}")
        for _ in range(STARTS):
            for stage in start(made, chance).values():
                seen[stage["action"]] += 1
                seen["resumes"] += bool(stage["step"])
                seen["discards"] += bool(stage["discards"])
            seen["remade"] += len(made.remade)
            seen["remembered"] += made.is_remembered
            for _ in range(chance.randint(0, 2)):
                chance.choice([edit, tamper])(made, chance)
            if chance.random() < 0.25:
                made.replace_machine()
                made.story.append("a new machine")
    print(dict(seen))
    # Histories that never came to these would agree about nothing.
    wanted = ["run", "skip", "keep", "ask", "resumes", "discards", "remembered"]
    wanted += ["remade"] * ("temporary" in trains)
    assert all(seen[what] >= HISTORIES / 10 for what in wanted), seen
