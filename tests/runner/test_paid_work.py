"""No finished result or checkpoint is discarded unasked."""

import json
import shutil

import pytest
from harness.checkpoints import aside

# Saves two more checkpoints; then fails, unless there is a file named go.
TRAIN = """
    import os, pathlib, pickle, sys
    step = 0
    if (given := os.environ.get("TASUKI_RESUME_FROM")) and "deaf" not in sys.argv:
        step = pickle.loads(pathlib.Path(given, "state.bin").read_bytes())[0]
    if os.path.exists("broken"):
        raise eval(open("broken").read())
    print("from", step)
    for step in (step + 10, step + 20):
        print(f"step {step - 9} loss 0.5")
        os.makedirs(f"saved/checkpoint-{step}", exist_ok=True)
        pathlib.Path(f"saved/checkpoint-{step}/state.bin").write_bytes(pickle.dumps([step] * 99))
    open("go").close()
    open("model", "w").write(str(step))
"""


def add_training(runner, prep="echo same > data", **more):
    runner.write("train.py", TRAIN)
    runner.add("prep", run=prep)
    runner.add("train", script="train.py", checkpoints="saved", **more)


@pytest.mark.parametrize(
    ("prep", "is_same"),
    [
        ("echo same > data; date +%N > prep.log", True),
        ("head -c 3000000 /dev/zero > data", True),
        # Between the blocks that a quick check reads.
        ("(head -c 100000 /dev/zero; date +%N; head -c 3000000 /dev/zero) > data", False),
        ("truncate -s 600M data; touch data", False),
        ("date +%N > data", False),
        ("true", False),
    ],
)
def test_a_rerun_outdates_later_stages_only_if_its_result_differs(runner, prep, is_same):
    runner.add("prep", run=prep)
    runner.add("train", run="echo w > model")
    runner.run()
    runner.run(only="prep")
    assert runner.states() == ["done", "done" if is_same else "outdated"]


def test_a_rerun_that_undoes_a_later_stages_work_outdates_it(runner):
    runner.add("a", run="rm -rf out; mkdir out; echo 1 > out/data")
    runner.add("b", run="echo w > out/model")
    runner.run()
    runner.run(only="a")
    assert runner.run().ran == ["b"]


def test_a_deleted_side_file_is_no_reason_to_replace_the_model(runner):
    runner.add("a", run="date +%N > model; date > train.log; date > loss.png")
    runner.run()
    (runner.root / "train.log").unlink()
    assert runner.states() == ["done"]
    (runner.root / "loss.png").unlink()
    run = runner.run()
    assert (run.code, run.ran) == ("replace_decision", [])
    assert (runner.run(keep=["a"]).ran, runner.states()) == ([], ["done"])


@pytest.mark.parametrize("kind", ["done", "*"])
def test_an_earlier_stages_lost_marker_costs_nothing(on_drive, kind):
    add_training(on_drive, prep="date +%N > data")
    on_drive.run(start="s")
    on_drive.lose_markers("train", "failed")
    on_drive.lose_markers("prep", kind)
    run = on_drive.run(start="s")
    assert (run.ran, run.log[0], aside(on_drive)) == (["train"], "from 20", [])


@pytest.mark.parametrize("prep", ["echo same > data", "date +%N > data"])
def test_a_recovery_makes_lost_data_again_and_asks_only_if_it_differs(on_drive, prep):
    add_training(on_drive, prep)
    on_drive.run(start="s")
    on_drive.lose_markers("train", "failed")
    on_drive.lose("tasuki/p/data")
    run = on_drive.run(start="s")
    if "same" in prep:
        assert (run.ran, run.log[0]) == (["prep", "train"], "from 20")
    else:
        assert (run.ran, run.code) == (["prep"], "rerun_decision")
    assert aside(on_drive) == []


@pytest.mark.parametrize("choice", [{"first": "prep"}, {}])
def test_a_fresh_start_is_not_made_twice_for_a_lost_marker(on_drive, choice):
    add_training(on_drive)
    on_drive.run()
    before = set(on_drive.root.glob(".tasuki/markers/train/*"))
    on_drive.stages[0]["args"] = on_drive.stages[1]["args"] = ["edited"]
    on_drive.run(start="s", **choice)
    moved = list(on_drive.root.glob(".tasuki/aside/*/saved/*"))
    for marker in set(on_drive.root.glob(".tasuki/markers/train/*")) - before:
        marker.unlink()
    assert on_drive.run(start="s", **choice).log[0] == "from 20"
    assert list(on_drive.root.glob(".tasuki/aside/*/saved/*")) == moved


def test_checkpoints_that_were_put_back_are_resumed_when_asked(runner):
    add_training(runner)
    runner.run()
    runner.write("train.py", "oops")
    runner.run()
    runner.write("train.py", TRAIN)
    for checkpoint in list(runner.root.glob(".tasuki/aside/*/saved/*")):
        checkpoint.rename(runner.root / "saved" / checkpoint.name)
    assert runner.run(resume=True).log[0] == "from 20"
    assert runner.run().log[0] == "from 40"


@pytest.fixture
def failed(runner):
    """With checkpoints 10 and 20, neither of them sealed."""
    add_training(runner)
    runner.run()
    shutil.rmtree(runner.root / ".tasuki/checkpoints", ignore_errors=True)
    (runner.root / "go").touch()
    return runner


def test_a_checkpoint_that_cannot_be_read_gives_way_to_the_one_before(failed):
    state = failed.root / "saved/checkpoint-20/state.bin"
    state.write_bytes(state.read_bytes()[:50])
    run = failed.run()
    assert (run.result, run.warnings) == ("ok", ["checkpoint_unreadable"])
    assert "from 10" in run.log and aside(failed) == ["checkpoint-20"]


@pytest.mark.parametrize("is_adopted", [False, True])
def test_unsealed_checkpoints_that_lack_what_the_script_opens_are_torn(failed, is_adopted):
    for state in failed.root.glob("saved/*/state.bin"):
        state.rename(state.with_name("other.bin"))
    if is_adopted:
        shutil.rmtree(failed.root / ".tasuki/markers")
    run = failed.run()
    if is_adopted:
        assert (run.result, run.warnings, aside(failed)) == ("failed", [], [])
    else:
        assert (run.result, run.warnings) == ("ok", ["checkpoint_torn"] * 2)
        assert "from 0" in run.log


def test_a_sealed_one_never_had_that_file(runner):
    saves = "mkdir -p saved/checkpoint-1; echo 1 > saved/checkpoint-1/state"
    sealed = "until [ -e .tasuki/checkpoints/a/checkpoint-1.json ]; do sleep 0.1; done"
    script = f'[ "$TASUKI_RESUME_FROM" ] || {{ {saves}; {sealed}; }}; cat saved/checkpoint-1/typo'
    runner.add("a", run=script, checkpoints="saved")
    runner.run()
    assert (runner.run().ran, aside(runner)) == (["a"], [])


@pytest.mark.parametrize(("error", "tries"), [("MemoryError()", 1), ("EOFError('a dataset')", 2)])
def test_no_other_error_costs_a_checkpoint(failed, error, tries):
    (failed.root / "broken").write_text(error)
    run = failed.run()
    assert (run.result, run.ran, aside(failed)) == ("failed", ["train"] * tries, [])
    (failed.root / "broken").unlink()
    assert failed.run().log[0] == "from 20"


def test_a_script_that_ignores_its_checkpoint_is_noticed_at_its_first_step(runner):
    is_said = 'grep -q not_resumed "${TASUKI_RUNNER%/*}/events.jsonl"'
    waits = f"for n in $(seq 600); do {is_said} && exit 9; sleep 0.1; done"
    runner.add("train", run=f"echo step 1 loss 2.0; {waits}", checkpoints="saved")
    (runner.root / "saved/checkpoint-300").mkdir(parents=True)
    (runner.root / "saved/checkpoint-300/state.json").write_text(json.dumps(300))
    assert runner.run().warnings == ["not_resumed"]
    (stage,) = runner.status()
    assert stage["reason"]["args"] == ["9"] and stage["evidence"]["checkpoints"]["ignored"]


@pytest.mark.parametrize("args", [[], ["deaf"]])
def test_or_by_the_checkpoints_that_it_saves(runner, args):
    add_training(runner, args=args)
    runner.run()
    (runner.root / "go").touch()
    assert runner.run().warnings == ["not_resumed"] * len(args)


def test_checkpoints_of_another_kind_are_said_not_to_count(runner):
    runner.add("a", run="mkdir saved; echo w > saved/ckpt-3.index; exit 1", checkpoints="saved")
    assert runner.run().warnings == ["checkpoints_unrecognised"]


def lose_every_record_of_training(runner, but=()):
    for marker in set(runner.root.glob(".tasuki/markers/train/*")) - set(but):
        marker.unlink()
    shutil.rmtree(runner.root / ".tasuki/checkpoints", ignore_errors=True)


def test_a_checkpoint_that_is_half_from_other_settings_is_not_this_starts(on_drive):
    add_training(on_drive)
    on_drive.run()
    before = list(on_drive.root.glob(".tasuki/markers/train/*"))
    on_drive.stages[1]["args"] = ["edited"]
    on_drive.run(start="s")
    lose_every_record_of_training(on_drive, but=before)
    # Drive lost the move aside, and the new state; only a small new file arrived.
    (old,) = on_drive.root.glob(".tasuki/aside/*/saved/checkpoint-20/state.bin")
    old.replace(on_drive.root / "saved/checkpoint-20/state.bin")
    (on_drive.root / "saved/checkpoint-20/step.json").write_text("20")
    assert on_drive.run(start="s").log[0] == "from 10"


def test_checkpoints_with_no_record_are_not_resumed_over_a_result_made_again(on_drive):
    add_training(on_drive, prep="date +%N > data")
    on_drive.run(start="s")
    lose_every_record_of_training(on_drive)
    on_drive.lose_markers("prep", "done")
    run = on_drive.run(start="s")
    assert (run.ran, run.code, aside(on_drive)) == (["prep"], "rerun_decision", [])


def test_redoing_a_stage_whose_records_a_drop_took_does_not_resume_it(on_drive):
    add_training(on_drive, prep="date +%N > data")
    on_drive.run(start="s")
    on_drive.lose("tasuki/p/data")
    on_drive.lose_markers("train")
    shutil.rmtree(on_drive.root / ".tasuki/checkpoints", ignore_errors=True)
    assert on_drive.run(start="s").code == "rerun_decision"
    assert on_drive.run().log[0] == "from 0"
