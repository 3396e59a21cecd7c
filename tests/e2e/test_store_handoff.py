"""A run on this PC's store or in a bucket, stopped in training and finished by someone else."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import zipfile
from types import SimpleNamespace

import pytest
from harness import unattended, wait_until
from harness.standin import HF_BUCKET, HF_TOKEN, StandIn
from harness.stores import Store
from harness.tasuki import Tasuki

CARRIED = "tasuki-handoff/store/"
# As this PC spells a colon, which Windows cannot hold.
SEED = "night/data/2026-01-31T02\uf03a00.txt"


@contextlib.contextmanager
def stopped_at_step_two(top, kind):
    with StandIn(top / "rig") as rig, Tasuki(top / "home", rig) as pc:
        store = Store(kind, pc, rig)
        source = unattended.copy_to(top / "source", store)
        run = pc.start(source)
        run.until("log", text="from step 0")
        unattended.train_until_stored(rig, store, 2)
        answer = pc.json("export", source, "-o", top / "night.zip", "--stop")
        assert answer["ok"] and answer["continues"] and not answer["findings"], answer
        assert run.finish().ending["code"] == "run_stopped" and rig.state()["live"] == 0
        yield SimpleNamespace(zip=top / "night.zip", pc=pc, rig=rig, store=store, source=source)


@pytest.fixture(scope="module")
def sender(tmp_path_factory):
    with stopped_at_step_two(tmp_path_factory.mktemp("sender"), "pc") as stopped:
        yield stopped


@pytest.fixture
def copy(sender, pc):
    """The sender's store, on a PC that has no way to Colab."""
    return shutil.copytree(sender.store.top, pc.home / "store")


def guides(path):
    package = zipfile.ZipFile(path)
    return [package.read(name).decode() for name in ("README.md", "README_手順書.md")]


def finish_from_step_two(pc, rig, store, folder):
    run = pc.start(folder)
    run.process.stdin.close()
    run.until("log", text="from step 2")
    unattended.allow_steps(rig, 4)
    unattended.allow_export(rig)
    assert (run.finish().status, run.ran) == (0, ["train", "export"])
    unattended.assert_result_is_right(store.top / "night")
    assert rig.state()["live"] == 0


def repacked(path, target, change):
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(target, "w") as archive:
        files = {name: source.read(name) for name in source.namelist()}
        change(files)
        for name, content in files.items():
            archive.writestr(name, content)
    return target


def test_the_zip_has_the_newest_checkpoint_and_the_recipient_resumes(sender, pc, rig, tmp_path):
    names = zipfile.ZipFile(sender.zip).namelist()
    assert (sender.store.top / "night/out/checkpoint-1").is_dir()
    assert [name.removeprefix(CARRIED) for name in names if name.startswith(f"{CARRIED}night")] == [
        SEED,
        "night/data/raw.bin",
        "night/out/checkpoint-2/weights.bin",
    ]
    english, japanese = guides(sender.zip)
    assert "results are in this zip" in english and "この zip に入っています" in japanese
    assert "shortcut" not in english and "ショートカット" not in japanese
    assert pc.json("verify", sender.zip) == {"ok": True, "findings": []}

    assert pc.json("import", sender.zip, "-o", tmp_path / "got")["continues"]
    assert not (tmp_path / "got" / CARRIED).exists()
    finish_from_step_two(pc, rig, Store("pc", pc, rig), tmp_path / "got")


def test_an_import_never_replaces_work_in_the_store(sender, pc, tmp_path):
    for name in ("once", "twice"):
        assert pc.call("import", sender.zip, "-o", tmp_path / name).returncode == 0
    (own := pc.home / "store/night/data/raw.bin").write_text("mine")
    refused = pc.json("import", sender.zip, "-o", tmp_path / "thrice")
    assert refused["error"]["code"] == "carried_over_work" and own.read_text() == "mine"
    assert not (tmp_path / "thrice").exists()


def flip_a_byte(files):
    files[CARRIED + SEED] = b"x" + files[CARRIED + SEED][1:]


def add_a_file(files):
    files[f"{CARRIED}other/model.bin"] = b"unlisted"


def raise_the_format(files):
    listed = json.loads(files["tasuki-handoff/carried.json"])
    files["tasuki-handoff/carried.json"] = json.dumps(listed | {"format": 2})


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (flip_a_byte, "checksum_differs"),
        (add_a_file, "checksum_differs"),
        (raise_the_format, "newer_format"),
    ],
)
def test_a_zip_that_differs_from_its_list_puts_nothing_in_the_store(
    sender, pc, tmp_path, change, code
):
    path = repacked(sender.zip, tmp_path / "changed.zip", change)
    assert code in [finding["code"] for finding in pc.json("verify", path)["findings"]]
    assert pc.json("import", path, "-o", tmp_path / "got")["error"]["code"] == code
    assert not (tmp_path / "got").exists() and not list(pc.home.glob("store/*"))


def test_a_torn_checkpoint_is_passed_over_for_the_one_before(sender, pc, copy, tmp_path):
    sealed = json.loads(next(copy.rglob("checkpoint-2.json")).read_text())
    (copy / "night/out/checkpoint-2/weights.bin").write_bytes(bytes(4_000_000))
    assert sealed["files"]["weights.bin"]["size"] == 4_000_000
    assert pc.json("export", sender.source, "-o", tmp_path / "p.zip", "--continue")["ok"]
    names = zipfile.ZipFile(tmp_path / "p.zip").namelist()
    assert [name.split("/")[-2] for name in names if "weights" in name] == ["checkpoint-1"]


def test_no_login_or_token_among_the_results_is_carried(sender, pc, copy, tmp_path):
    line = ("export", sender.source, "-o", tmp_path / "p.zip", "--continue")
    (copy / "tasuki/night/kaggle.json").write_text("{}")
    assert [finding["code"] for finding in pc.json(*line)["findings"]] == ["login_not_carried"]
    assert not any("kaggle" in name for name in zipfile.ZipFile(tmp_path / "p.zip").namelist())

    (tmp_path / "p.zip").unlink()
    (copy / "tasuki/night/args.bin").write_text("hf_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3o")
    assert [finding["code"] for finding in pc.json(*line)["findings"]][0] == "secret_in_package"
    assert not (tmp_path / "p.zip").exists()


def test_a_fresh_handoff_carries_nothing_and_is_of_the_first_format(sender, pc, tmp_path):
    line = ("export", sender.source, "-o", tmp_path / "p.zip")
    assert pc.json(*line, "--continue")["findings"][0]["code"] == "nothing_to_carry"
    assert sender.pc.json(*line, "--fresh")["ok"]
    package = zipfile.ZipFile(tmp_path / "p.zip")
    assert not any(name.startswith(CARRIED) for name in package.namelist())
    assert json.loads(package.read("tasuki-handoff/handoff.json"))["format"] == 1


def test_the_zips_notebook_resumes_on_drive(sender, rig, tmp_path):
    shutil.copy(sender.zip, rig.drive)
    rig.do("set", ask_consent=False, consent_seconds=1)
    notebook = zipfile.ZipFile(sender.zip).extract("run_on_colab.ipynb", tmp_path)

    def colab(verb, *arguments):
        line = [rig.colab, verb, "-s", "tab", *arguments]
        return subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)

    colab("new").communicate()
    colab("drivemount").communicate()
    unattended.allow_steps(rig, 4)
    unattended.allow_export(rig)
    with colab("exec", "--timeout", "600", "-f", notebook) as cell:
        said = next(line for line in cell.stdout if "from step" in line or "prepared" in line)
        assert "from step 2" in said
        wait_until(lambda: rig.state()["live"] == 0)
        cell.kill()
    unattended.assert_result_is_right(rig.drive / "night")


def test_a_download_from_this_pc_needs_no_colab_and_checks_what_it_copies(
    sender, pc, copy, tmp_path
):
    line = ("download", sender.source, "-o", tmp_path / "here")
    assert pc.call(*line).returncode == 0
    data = tmp_path / "here/MyDrive/night/data"
    assert (data / "raw.bin").read_bytes() == (copy / "night/data/raw.bin").read_bytes()
    assert pc.call(*line, "--path", "/content/drive/MyDrive/night/data").returncode == 0
    for name in ("2026-01-31T02_00.txt", "seed.txt"):
        assert (data / name).read_bytes() == unattended.weights_at(0)

    (data / "raw.bin").write_text("mine")
    assert pc.call(*line).returncode == 0
    assert [path.name for path in data.glob("*.old-*")] == ["raw.bin.old-1"]
    assert pc.start(*line[1:], "--path", "absent", command="download").finish().ending["code"] == (
        "nothing_to_download"
    )

    shutil.rmtree(data)
    rotten = copy / "night/data/raw.bin"
    times = rotten.stat()
    rotten.write_bytes(bytes(times.st_size))
    os.utime(rotten, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert pc.start(*line[1:], command="download").finish().ending["code"] == "stored_file_damaged"
    assert not list(data.glob("raw*"))


def test_the_recipient_of_a_bucket_continues_in_it_with_their_own_token(pc, tmp_path):
    with stopped_at_step_two(tmp_path / "sender", "hf") as sender:
        package = zipfile.ZipFile(sender.zip)
        assert not any(HF_TOKEN.encode() in package.read(name) for name in package.namelist())
        assert not any(name.startswith(CARRIED) for name in package.namelist())
        for guide in guides(sender.zip):
            assert HF_BUCKET in guide and "huggingface.co/settings/tokens" in guide
            assert "shortcut" not in guide and "ショートカット" not in guide

        package.extractall(tmp_path / "bare")
        line = [sys.executable, "-I", tmp_path / "bare/scripts/run_pipeline.py", "--lang=en"]
        bare = subprocess.run([*line, "--root", tmp_path / "root"], capture_output=True, text=True)
        assert bare.returncode == 3 and "bucket" in bare.stderr and "--fresh" in bare.stderr

        pc.configure(colab_program=sender.rig.colab, stand_in=sender.rig.origin)
        assert pc.call("import", sender.zip, "-o", tmp_path / "got").returncode == 0
        assert pc.run(tmp_path / "got").status != 0 and sender.rig.state()["rented"] == 1
        finish_from_step_two(pc, sender.rig, Store("hf", pc, sender.rig), tmp_path / "got")
