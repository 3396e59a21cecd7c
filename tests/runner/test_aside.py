"""What was set aside is listed, sized and restorable."""

import json
import time

import pytest
from tasuki_runner.paths import Paths
from tasuki_runner.protocol.reasons import Reason

TRAIN = """
    import os, pathlib
    resumed = os.environ.get("TASUKI_RESUME_FROM")
    step = int(resumed.rpartition("-")[2]) if resumed else 0
    print("from", step)
    for step in range(step + 100, step + 100 * int(os.environ["SAVES"]) + 1, 100):
        pathlib.Path(f"saved/checkpoint-{step}").mkdir(parents=True)
        pathlib.Path(f"saved/checkpoint-{step}/state").write_text(os.environ["SAVES"] * 5)
    pathlib.Path("model").write_text(str(step))
"""


@pytest.fixture
def trained_twice(runner):
    """Three checkpoints were set aside by a forced run, which saved one of its own."""
    runner.write("train.py", TRAIN)
    runner.add("train", script="train.py", checkpoints="saved")
    runner.run(env={"SAVES": "3"})
    runner.run(env={"SAVES": "1"}, only="train")
    return runner


def by_origin(runner):
    return {entry["from"]: entry for entry in runner.aside()}


def put_aside(runner, path, text, why=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    stored = Paths(runner.root, runner.root.parent, "").set_aside(path, why)
    return stored.relative_to(runner.root / ".tasuki/aside").parts[0]


def test_each_entry_says_when_why_from_where_and_how_large(trained_twice):
    entry = by_origin(trained_twice)["saved/checkpoint-300"]
    assert entry["why"] == Reason("aside_fresh_start", "train").to_json()
    assert (entry["bytes"], entry["files"], entry["partial"]) == (5, 1, False)
    assert 0 <= time.time() - entry["at"] < 600
    looked = trained_twice.run(restore=[])
    assert (looked.code, looked.ran) == ("aside_listed", [])
    assert looked.aside == trained_twice.aside()


def test_a_restored_checkpoint_is_resumed(trained_twice):
    chosen = by_origin(trained_twice)["saved/checkpoint-300"]["id"]
    restoring = trained_twice.run(restore=[chosen])
    assert (restoring.result, restoring.ran) == ("ok", [])
    assert "saved/checkpoint-300" not in [entry["from"] for entry in restoring.aside]
    assert trained_twice.run(env={"SAVES": "1"}, only="train", resume=True).log == ["from 300"]


def test_a_checkpoint_comes_back_with_its_seal(trained_twice):
    chosen = by_origin(trained_twice)["saved/checkpoint-300"]["id"]
    trained_twice.run(restore=[chosen])
    seal = trained_twice.root / ".tasuki/checkpoints/train/checkpoint-300.json"
    assert list(json.loads(seal.read_text())["files"]) == ["state"]


def test_what_is_in_the_way_goes_aside_in_turn_and_can_come_back(trained_twice):
    state = trained_twice.root / "saved/checkpoint-100/state"
    seal = trained_twice.root / ".tasuki/checkpoints/train/checkpoint-100.json"
    sealed = seal.read_text()
    for expected in ("33333", "11111"):
        chosen = by_origin(trained_twice)["saved/checkpoint-100"]["id"]
        assert trained_twice.run(restore=[chosen]).warnings == ["restored_over_other"]
        assert state.read_text() == expected
        assert by_origin(trained_twice)["saved/checkpoint-100"]["why"]["code"] == "aside_in_the_way"
    assert seal.read_text() == sealed


def test_a_file_where_a_folder_must_be_goes_aside_too(runner, tmp_path):
    runner.add("a", run="true")
    chosen = put_aside(runner, tmp_path / "outside/deep/file", "old")
    (tmp_path / "outside/deep").rmdir()
    (tmp_path / "outside/deep").write_text("new")
    assert runner.run(restore=[chosen]).result == "ok"
    assert (tmp_path / "outside/deep/file").read_text() == "old"
    assert list(by_origin(runner)) == [str(tmp_path / "outside/deep")]


def test_entries_of_the_first_release_have_no_note(runner, tmp_path):
    runner.add("a", run="true", checkpoints=str(tmp_path / "outside"))
    aside = runner.root / ".tasuki/aside"
    stored = {
        "20260101-120000-aaaa/saved/checkpoint-5/state": "saved/checkpoint-5",
        "20260102-120000-bbbb/scripts/a.sh": "scripts/a.sh",
        "20260103-120000-cccc/checkpoint-7/state": str(tmp_path / "outside/checkpoint-7"),
    }
    for name in stored:
        (aside / name).parent.mkdir(parents=True)
        (aside / name).write_text("1234")
    (aside / "20260104-120000-dddd/emptied/by/hand").mkdir(parents=True)
    listed = runner.aside()
    assert [(e["from"], e["why"], e["bytes"]) for e in listed[::-1]] == [
        (origin, None, 4) for origin in stored.values()
    ]
    assert time.localtime(listed[0]["at"])[:4] == (2026, 1, 3, 12)
    assert runner.run(restore=[entry["id"] for entry in listed]).aside == []
    assert all((runner.root / origin).exists() for origin in stored.values())


def test_a_bad_choice_restores_nothing(runner):
    runner.add("a", run="true")
    one, other = (put_aside(runner, runner.root / "file", text) for text in "12")
    assert runner.run(restore=[one, "../markers"]).code == "no_such_entry"
    assert runner.run(restore=[one, other]).code == "entries_collide"
    note = runner.root / f".tasuki/aside/{one}.json"
    note.write_text(json.dumps(json.loads(note.read_text()) | {"format": 2}))
    assert runner.run(restore=[one]).code == "newer_format"
    assert len(runner.aside()) == 2 and not (runner.root / "file").exists()


def test_a_new_machine_of_the_same_start_does_not_restore_twice(runner):
    runner.add("a", run="true")
    chosen = put_aside(runner, runner.root / "file", "old")
    for _ in range(2):
        assert runner.run(restore=[chosen], start="same").result == "ok"
    assert runner.run(restore=[chosen]).code == "no_such_entry"
    assert (runner.root / "file").read_text() == "old" and runner.aside() == []
