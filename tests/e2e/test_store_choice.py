"""Choosing where results are kept, changing one's mind, and scripts that need the real Drive."""

import json
import re

import pytest
import tomllib
from harness.notebooks import notebook
from harness.standin import HF_BUCKET, HF_TOKEN

MY_DRIVE = "/content/drive/MyDrive"


def choose(folder, target, stage="run = 'echo made > model'"):
    folder.write("pipeline.toml", f"name = 'p'\n[target]\n{target}\n[[stage]]\nid = 'a'\n{stage}\n")


def reads_of_drive(pc, folder):
    findings = pc.json("check", folder)["findings"]
    return [finding for finding in findings if finding["code"].startswith("reads_drive_")]


def test_an_import_offers_the_three_stores(pc, folder, tmp_path):
    folder.write("1_train.py", "open('model', 'w')")
    said = pc.call("import", folder, "-o", tmp_path / "made").stdout
    assert all(name in said for name in ("Google Drive", "This PC", "Hugging Face", "--store"))
    assert "store" not in (tmp_path / "made/pipeline.toml").read_text()


@pytest.mark.parametrize(
    ("flags", "written", "secrets"),
    [
        (["--store", "PC"], {"store": "pc"}, []),
        (
            ["--hf-bucket", "https://huggingface.co/buckets/me/runs"],
            {"store": "hf", "hf_bucket": "me/runs"},
            ["HF_TOKEN"],
        ),
    ],
)
def test_an_import_takes_the_choice(pc, folder, tmp_path, flags, written, secrets):
    folder.write("1_train.py", "open('model', 'w')")
    answer = pc.json("import", folder, "-o", tmp_path / "made", *flags)
    assert (answer["store"], answer["secrets"]) == (written["store"], secrets)
    manifest = tomllib.loads((tmp_path / "made/pipeline.toml").read_text())
    assert written.items() <= manifest["target"].items()


@pytest.mark.parametrize(
    "flags",
    [
        ["--store", "dropbox"],
        ["--store", "hf"],
        ["--store", "pc", "--hf-bucket", "me/runs"],
        ["--hf-bucket", "hf_pastedByMistake"],
    ],
)
def test_a_bad_choice_makes_nothing(pc, folder, tmp_path, flags):
    folder.write("1_train.py", "pass")
    answer = pc.json("import", folder, "-o", tmp_path / "made", *flags)
    assert answer["error"]["code"] == "bad_usage" and "pastedByMistake" not in json.dumps(answer)
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    ("script", "missing"),
    [
        ("pd.read_csv('@/sets/a.csv').to_csv('@/out/b.csv')", ["sets/a.csv"]),
        ("D = '@/work'\nload_from_disk(f'{D}/data')\nm.save(f'{D}/model')", ["work/data"]),
        ("os.makedirs('@/work')\nrows = open('@/work/a.csv').read()", ["work/a.csv"]),
        ("sys.path.append('@/lib')", ["lib"]),
        ("drive.mount('/content/drive')\nm.save('@/work/model')", []),
        ("torch.save(m, '@/work/m.pt')\ntorch.load('@/work/m.pt')", []),
        ("m.save_pretrained('@/work')\njson.load(open('@/work/config.json'))", []),
        ("logging.basicConfig(filename='@/a.txt')\nopen('@/a.txt').read()", []),
        ("log.addHandler(logging.FileHandler('@/a.txt'))\nopen('@/a.txt').read()", []),
        ("os.environ['HF_HOME'] = '@/hf'", []),
        ("# pd.read_csv('@/sets/a.csv')", []),
    ],
)
def test_a_script_that_reads_the_real_drive_is_told_before_start(pc, folder, script, missing):
    folder.write("a.py", script.replace("@", MY_DRIVE))
    choose(folder, "store = 'hf'\nhf_bucket = 'me/runs'", "script = 'a.py'")
    told = [
        re.search(r"hf://buckets/me/runs/(\S+),", str(w))[1] for w in reads_of_drive(pc, folder)
    ]
    assert told == missing


def test_the_finding_goes_once_the_file_is_on_this_pc(pc, folder):
    folder.write("n.ipynb", notebook("import os", f"!unzip -q {MY_DRIVE}/猫/a.zip -d data"))
    choose(folder, "", "script = 'n.ipynb'")
    assert reads_of_drive(pc, folder) == []

    choose(folder, "store = 'pc'", "script = 'n.ipynb'")
    place = pc.home / "store/猫/a.zip"
    (finding,) = reads_of_drive(pc, folder)
    assert str(place) in json.dumps(finding, ensure_ascii=False)
    place.parent.mkdir(parents=True)
    place.touch()
    assert reads_of_drive(pc, folder) == []


def test_work_in_one_store_is_not_repeated_in_another_unasked(pc, rig, folder):
    pc.env["HF_TOKEN"] = HF_TOKEN
    in_bucket = f"store = 'hf'\nhf_bucket = '{HF_BUCKET}'"
    choose(folder, in_bucket)
    done = pc.call("run", folder)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Drive" not in done.stdout + done.stderr
    assert f"hf://buckets/{HF_BUCKET}/tasuki/p" in done.stdout

    for other in ("", "store = 'pc'", "store = 'hf'\nhf_bucket = 'me/other'"):
        choose(folder, other)
        assert pc.states(folder) == ["pending"]
        assert pc.run(folder).ending["code"] == "store_changed"
    assert rig.state()["rented"] == 1
    choose(folder, in_bucket)
    assert pc.states(folder) == ["done"]

    choose(folder, "")
    run = pc.start(folder, "--fresh")
    run.consent(rig)
    assert run.finish().status == 0 and run.ran == ["a"]
    assert (rig.drive / "tasuki/p/model").read_text() == "made\n"
    assert (rig.bucket / "tasuki/p/model").read_text() == "made\n"
