"""Two pipelines never share a root unknowingly, and a rename resets nothing unasked."""

import json
import shutil

import pytest
from harness.tasuki import Tasuki

TRAIN = 'id = "train", run = "echo lr=1 > model", outputs = ["model"]'


@pytest.fixture
def trained(pc, folder):
    folder.stages(TRAIN)
    assert pc.run(folder).status == 0
    return folder


def edit(path, old, new):
    manifest = path / "pipeline.toml"
    assert old in manifest.read_text()
    manifest.write_text(manifest.read_text().replace(old, new))


def edited_copy(folder):
    copy = shutil.copytree(folder.path, folder.path.with_name("copy"))
    edit(copy, "lr=1", "lr=2")
    return copy


def first_row(pc, *arguments):
    row = pc.json("plan", *arguments)["stages"][0]
    return row["action"], row["reason_code"]


@pytest.mark.parametrize("loses_records", [False, True])
def test_a_copy_replaces_results_only_as_the_same_pipeline(pc, trained, loses_records):
    copy = edited_copy(trained)
    if loses_records:
        shutil.rmtree(pc.home / "runs")
    assert first_row(pc, copy) == ("ask", "root_taken")
    refused = pc.run(copy)
    assert (refused.status, refused.ending["code"], refused.ran) == (3, "root_taken", [])
    assert str(trained.path) in refused.ending["message"]
    assert (trained.root / "model").read_text() == "lr=1\n"

    assert pc.run(copy, "--same-pipeline").ran == ["train"]
    edit(copy, "lr=2", "lr=3")
    assert pc.run(copy).ran == ["train"]
    # Without its journal, the original is the one that is new to the root.
    assert pc.run(trained).ran == ([] if loses_records else ["train"])


def test_an_exact_copy_on_record_nowhere_goes_on_until_it_differs(pc, trained):
    copy = shutil.copytree(trained.path, trained.path.with_name("copy"))
    shutil.rmtree(pc.home / "runs")
    run = pc.run(copy)
    assert (run.status, run.ran, run.warnings) == (0, [], ["root_shared"])
    assert first_row(pc, copy, "--from", "1") == ("ask", "root_taken")
    edit(copy, "lr=1", "lr=2")
    assert pc.run(copy).ending["code"] == "root_taken"


def test_a_moved_folder_keeps_its_root(pc, trained):
    moved = trained.path.rename(trained.path.with_name("moved"))
    edit(moved, "lr=1", "lr=2")
    run = pc.run(moved)
    assert (run.ran, run.warnings) == (["train"], ["pipeline_moved"])
    assert pc.run(moved).warnings == []


def test_another_pipeline_is_not_taken_for_one_that_has_gone(pc, trained):
    other = trained.path.rename(trained.path.with_name("other"))
    edit(other, '"train"', '"fit"')
    assert pc.run(other).ending["code"] == "root_taken"
    assert pc.run(other, "--same-pipeline").status == 0


@pytest.mark.parametrize("is_same", [True, False])
def test_renaming_both_the_folder_and_the_pipeline_asks(pc, trained, is_same):
    moved = trained.path.rename(trained.path.with_name("moved"))
    edit(moved, 'name = "p"', 'name = "q"')
    edit(moved, "lr=1", "lr=1" if is_same else "lr=2")
    assert (first_row(pc, moved) == ("ask", "pipeline_renamed")) == is_same


def test_a_chosen_root_is_shared_with_one_warning(pc, trained, tmp_path):
    copy = edited_copy(trained)
    with Tasuki(tmp_path / "second-pc") as other:
        plan = other.json("plan", copy, "--root", trained.root)
        assert [warning["code"] for warning in plan["warnings"]] == ["root_shared"]
        run = other.run(copy, "--root", trained.root)
        assert (run.ran, run.warnings) == (["train"], ["root_shared"])
        assert other.run(copy, "--root", trained.root).warnings == []


def test_a_newer_record_is_refused_untouched_and_a_torn_one_is_replaced(pc, trained):
    record = trained.root / ".tasuki/pipeline.json"
    whole = record.read_text()
    record.write_text('{"format": 2}')
    assert pc.run(trained).ending["code"] == "newer_format"
    assert record.read_text() == '{"format": 2}'
    record.write_text(whole[:10])
    assert pc.run(trained).status == 0
    assert json.loads(record.read_text()) == json.loads(whole)


def test_a_rename_asks_before_it_begins_anew(pc, trained):
    trained.edit('name = "p"', 'name = "q"')
    assert first_row(pc, trained) == ("ask", "pipeline_renamed")
    refused = pc.run(trained)
    assert (refused.status, refused.ending["code"]) == (3, "pipeline_renamed")
    assert "“p”" in refused.ending["message"]

    trained.edit("[target]", '[target]\nroot = "p"')
    assert first_row(pc, trained)[0] == "skip"
    trained.edit('root = "p"', "")
    assert pc.run(trained, "--fresh").ran == ["train"]
    assert pc.run(trained).status == 0
    assert (trained.root / "model").exists()


def test_renaming_a_folder_of_scripts_asks_too(pc, folder):
    folder.write("01_train.sh", "echo 1 > model")
    assert pc.run(folder, "--target", "local").status == 0
    moved = folder.path.rename(folder.path.with_name("moved"))
    assert first_row(pc, moved, "--target", "local") == ("ask", "pipeline_renamed")


@pytest.mark.parametrize("inside", ["", "below"])
def test_a_root_that_is_a_file_is_named(pc, folder, tmp_path, inside):
    folder.stages(TRAIN)
    (tmp_path / "file").touch()
    run = pc.run(folder, "--root", tmp_path / "file" / inside)
    assert (run.status, run.ending["code"]) == (2, "root_is_a_file")
    assert f"{tmp_path / 'file'} is a file" in run.ending["message"]
