"""Scripts, notebooks and zips as people bring them; and rehearsing."""

import io
import json
import shutil
import stat
import zipfile

import pytest
import tomllib
from harness import TESTS
from harness.notebooks import notebook


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_folder_is_imported_reviewed_and_runs(pc, folder, tmp_path):
    folder.write("10_last.sh", "./bin/tool >> order")
    folder.write("bin/tool", "#!/bin/sh\r\necho tool\r\n")
    folder.write(
        "2_first.py",
        "import argparse\np = argparse.ArgumentParser()\n"
        "p.add_argument('--steps', default=5)\nopen('order', 'w').write('first ')",
    )
    folder.write("run_pipeline.py", "raise SystemExit(1)")
    folder.write(".env", "WANDB_API_KEY=a-made-up-value")
    before = snapshot(folder.path)
    made = tmp_path / "取り込み (1)"

    answer = pc.json("import", folder, "-o", made)
    assert [stage["id"] for stage in answer["stages"]] == ["2_first", "10_last"]
    assert answer["stages"][0]["arguments"] == [
        {"name": "--steps", "default": "5", "required": False}
    ]
    assert tomllib.loads((made / "pipeline.toml").read_text())["secrets"] == ["WANDB_API_KEY"]
    assert snapshot(folder.path) == before and not (made / ".env").exists()

    pc.env["WANDB_API_KEY"] = "another-value"
    assert pc.run(made, "--target", "local", "--root", tmp_path / "root").status == 0
    assert (tmp_path / "root/order").read_text() == "first tool\n"

    kept = snapshot(made)
    assert pc.json("import", folder, "-o", made)["error"]["code"] == "folder_exists"
    assert snapshot(made) == kept


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp932"])
def test_files_saved_on_windows_give_the_same_result(pc, folder, encoding):
    texts = {
        "pipeline.toml": "name = 'p' # 表示名\ntarget.kind = 'LOCAL'\nstage = [\n"
        "{ id = 'a', script = 'scripts\\前処理 [1].PY' },\n{ id = 'b', script = 'b.SH' }]\n",
        "scripts/前処理 [1].PY": "# coding: utf-8\nopen('o', 'w').write('表とソ')\n",
        "b.SH": "echo です \\\n >> o\n",
    }
    for name, text in texts.items():
        folder.write(name, "")
        (folder.path / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert pc.run(folder).status == 0
    assert (folder.root / "o").read_text() == "表とソです\n"
    for name, text in texts.items():
        folder.write(name, text)
    assert pc.states(folder) == ["done", "done"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("<!DOCTYPE html>", "notebook_is_page"),
        (notebook("x = 1")[:-9], "notebook_syntax"),
        ('{"nbformat": 3, "worksheets": []}', "notebook_format"),
        ('{"cells": [{"cell_type": "code"}]}', "notebook_cell"),
        ('{"cells": [], "metadata": {"kernelspec": {"language": "R"}}}', "notebook_language"),
    ],
)
def test_what_is_no_notebook_is_refused_by_cause(pc, tmp_path, text, code):
    (tmp_path / "n.IPYNB").write_text(text)
    assert pc.json("import", tmp_path / "n.IPYNB", "-o", tmp_path / "o")["error"]["code"] == code
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home", "n.IPYNB"]


def zip_of(*entries):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in [("01_a.py", "print('the first stage')"), *entries]:
            archive.writestr(name, content)
    return data.getvalue()


def link_entry():
    entry = zipfile.ZipInfo("shortcut")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("make", "code", "named"),
    [
        (lambda: zip_of(("../up.py", "")), "zip_entry_outside", "../up.py"),
        (lambda: zip_of(("a\\..\\..\\up.py", "")), "zip_entry_outside", "up.py"),
        (lambda: zip_of(("C:/up.py", "")), "zip_entry_outside", "C:/up.py"),
        (lambda: zip_of((link_entry(), "..")), "zip_entry_link", "shortcut"),
        (lambda: zip_of(("01_A.py", "")), "zip_entry_name", "01_A.py"),
        (lambda: zip_of(("nul.txt", "")), "zip_entry_name", "nul.txt"),
        (lambda: zip_of(("big.bin", bytes(520 << 20))), "zip_too_large", "big.bin"),
        (lambda: zip_of()[:-30], "zip_damaged", "in.zip"),
        (lambda: zip_of()[:40] + b"??" + zip_of()[42:], "zip_damaged", "01_a.py"),
    ],
)
def test_a_bad_zip_is_refused_by_name_with_nothing_written(pc, tmp_path, make, code, named):
    (tmp_path / "in.zip").write_bytes(make())
    result = pc.call("import", tmp_path / "in.zip", "-o", tmp_path / "out", "--json")
    assert result.returncode == 2 and code in result.stdout and named in result.stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home", "in.zip"]


def test_a_rehearsal_has_its_own_root_and_arguments(pc, folder):
    folder.write("a.sh", 'echo "$@" > said')
    folder.stages('id = "a", script = "a.sh", args = ["full"], rehearsal_args = ["--steps", 5]')
    assert pc.run(folder, "--rehearse").status == 0
    assert (pc.home / "roots/p-rehearsal/said").read_text() == "full --steps 5\n"
    assert not folder.root.exists()
    assert pc.states(folder) == ["pending"] and pc.states(folder, "--rehearse") == ["done"]


def test_an_absolute_drive_path_is_no_finding_in_a_rehearsal(pc, folder):
    folder.write("a.py", "model.save_pretrained('/content/drive/MyDrive/real')")
    folder.stages('id = "a", script = "a.py"', target='root = "real"')
    assert pc.json("check", folder)["findings"] == []
    assert pc.json("check", folder, "--rehearse")["findings"] == []


def test_a_hard_coded_drive_folder_becomes_the_root_and_loses_no_file(pc, rig, tmp_path):
    source = shutil.copytree(TESTS / "fixtures/bonsai", tmp_path / "source")
    (source / "02_train.py").unlink()
    script = source / "03_export.sh"
    script.write_bytes(script.read_bytes().replace(b"\n", b"\r\n"))
    (source / "settings.json").write_text("the PC's")
    root = shutil.copytree(source, rig.drive / "bonsai")
    (root / "settings.json").write_text("mine")
    (root / "model.txt").write_text("3")
    before = snapshot(root)
    rig.do("set", ask_consent=False)

    (finding,) = pc.json("check", source)["findings"]
    assert (finding["code"], finding["file"]) == ("home_outside_root", "01_prepare.py")
    assert "run again: 01_prepare, 03_export." in finding["message"]
    pc.json("import", source, "-o", made := tmp_path / "made")
    assert pc.json("check", made)["findings"] == []

    run = pc.run(made)
    assert (run.ending["code"], run.status, run.ran) == ("files_in_the_way", 3, [])
    assert ": settings.json." in run.ending["message"]
    assert before.items() <= snapshot(root).items() and rig.state()["live"] == 0

    (made / "settings.json").write_text("mine")
    assert pc.run(made).ran == ["01_prepare", "03_export"]
    (marker,) = root.glob(".tasuki/markers/03_export/*.done.json")
    assert list(json.loads(marker.read_text())["files"]) == ["model.gz"]
    (aside,) = root.glob(".tasuki/aside/*/*")
    assert aside.read_bytes() == before[root / "03_export.sh"]


def test_a_mended_script_is_sent_again_if_drive_kept_the_original(pc, folder, tmp_path):
    folder.write("01_a.sh", "")
    (folder.path / "01_a.sh").write_bytes(b"true\r\n")
    line = (folder, "--target", "local", "--root", tmp_path / "root", "--only", 1)
    for _ in range(2):
        shutil.copytree(folder.path, tmp_path / "root", dirs_exist_ok=True)
        assert pc.run(*line).status == 0


def test_a_file_that_was_found_in_a_chosen_root_outlasts_the_pipelines(pc, folder, tmp_path):
    (root := tmp_path / "root").mkdir()
    for name in ("kept.txt", "edited.txt", "theirs.txt"):
        folder.write(name, "v1")
        (root / name).write_text("v1")
    folder.stages('id = "a", run = "true"')
    line = (folder, "--root", root, "--only", "a")
    assert pc.run(*line).status == 0
    (folder.path / "kept.txt").unlink()
    folder.write("edited.txt", "v2")
    assert pc.run(*line).status == 0
    assert [(root / name).read_text() for name in ("kept.txt", "edited.txt")] == ["v1", "v2"]
    assert [path.read_text() for path in root.glob(".tasuki/aside/*/*")] == ["v1"]

    (root / "theirs.txt").write_text("edited in the root")
    folder.write("theirs.txt", "v2")
    assert pc.run(*line).ending["code"] == "files_in_the_way"
    assert (root / "theirs.txt").read_text() == "edited in the root"
    folder.write("kept.txt/inside", "")
    assert ": kept.txt, theirs.txt." in pc.run(*line).ending["message"]
