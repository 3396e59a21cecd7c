"""One run, begun on one account and finished on another by each of the three routes."""

import shutil
import subprocess
import zipfile

import pytest
from harness import PATIENCE, TESTS, wait_until
from harness.relay import assert_finished_well, reach_second_stage
from harness.standin import StandIn
from harness.tasuki import Tasuki


@pytest.fixture(scope="module")
def handed(tmp_path_factory):
    """The zip, exported in the middle of stage 2, and the sender's root."""
    top = tmp_path_factory.mktemp("sender")
    relay = shutil.copytree(TESTS / "fixtures/relay", top / "relay")
    with StandIn(top / "rig") as rig, Tasuki(top / "home", rig) as pc:
        run = reach_second_stage(pc, rig, relay)
        answer = pc.json("export", relay, "-o", top / "relay.zip", "--stop", "--lang", "en")
        assert answer == {"ok": True, "continues": True, "findings": []}
        assert run.finish().ending["code"] == "run_stopped" and rig.state()["live"] == 0
    return top / "relay.zip", rig.drive / "tasuki/relay"


@pytest.fixture
def rig(tmp_path):
    with StandIn(tmp_path / "rig", account="recipient@example.com") as stand_in:
        yield stand_in


def share(handed, rig):
    shutil.copytree(handed[1], rig.drive / "tasuki/relay")


def test_the_recipient_continues_only_in_a_shared_root(handed, pc, rig, tmp_path):
    imported = pc.call("import", handed[0], "-o", tmp_path / "受け取り", "--lang", "ja")
    assert imported.returncode == 0 and "1. ベースモデルの取得" in imported.stdout
    assert rig.state()["rented"] == 0

    unshared = pc.start(tmp_path / "受け取り", "--lang", "ja")
    unshared.consent(rig)
    assert (unshared.finish().ending["code"], unshared.status) == ("root_missing", 3)
    assert "共有" in unshared.ending["message"] and list(rig.drive.iterdir()) == []

    share(handed, rig)
    run = pc.start(tmp_path / "受け取り", "--lang", "ja")
    run.consent(rig)
    rig.open_gate()
    assert run.finish().ran == ["second", "third"]
    assert_finished_well(rig, rented=2, second_ran=2)


@pytest.fixture
def colab(handed, rig):
    """The plain CLI on a VM with Drive mounted, standing for a browser tab."""
    share(handed, rig)
    shutil.copy(handed[0], rig.drive / "renamed.zip")
    rig.do("set", ask_consent=False, consent_seconds=1)
    started = []

    def start(*arguments):
        line = [rig.colab, arguments[0], "-s", "tab", *map(str, arguments[1:])]
        started.append(
            subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
        )
        return started[-1]

    for verb in ("new", "drivemount"):
        start(verb).communicate(timeout=PATIENCE)
    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_bare_run_pipeline_finishes_it(colab, rig, tmp_path):
    (tmp_path / "cell.py").write_text(
        "import zipfile\nzipfile.ZipFile('/content/drive/MyDrive/renamed.zip').extractall('p')\n"
        "!python p/scripts/run_pipeline.py && python p/scripts/drivecheck.py\n"
        "from google.colab import drive\ndrive.flush_and_unmount()\n"
    )
    cell = colab("exec", "--timeout", 600, "-f", tmp_path / "cell.py")
    rig.open_gate()
    said = cell.communicate(timeout=PATIENCE)[0]
    assert "3. Merge: Done" in said and "DRIVE_OK" in said
    colab("stop").communicate(timeout=PATIENCE)
    assert_finished_well(rig, rented=1, second_ran=2)


def test_the_zips_notebook_finishes_it_and_releases_the_vm(handed, colab, rig, tmp_path):
    path = zipfile.ZipFile(handed[0]).extract("run_on_colab.ipynb", tmp_path)
    colab("exec", "--timeout", 600, "-f", path)
    rig.open_gate()
    wait_until(lambda: rig.state()["live"] == 0)
    assert_finished_well(rig, rented=1, second_ran=2)
