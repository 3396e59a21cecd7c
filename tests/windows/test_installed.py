"""The installer, and the programs as it installs them."""

import json
import shutil
import subprocess
import time

import pytest
from harness import BUILD, TESTS, processes_with, wait_until
from harness.tasuki import Running

SETUP = BUILD / "mingw/package/tasuki-setup.exe"
SECRET = "madeupforwine"


class Installed:
    def __init__(self, wine):
        self.wine = wine
        self.folder = wine.profile / "AppData/Local/Programs/Tasuki"
        self.data = wine.profile / "AppData/Local/Tasuki"

        assert wine.call(SETUP, "/S").returncode == 0

    def configure(self, rig):
        self.data.mkdir(exist_ok=True)
        lines = f"colab_program={rig.colab}\nstand_in={rig.origin}\nsetup_seen=1\n"
        (self.data / "settings.ini").write_text(f"[General]\n{lines}")

    def start(self, program, *arguments):
        # Wine's services would inherit the pipes if this were what started them.
        subprocess.run(
            ["wineserver", "--persistent"],
            env=self.wine.env,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.wine.call("wineboot")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        return subprocess.Popen(
            ["wine", self.folder / program, *arguments], env=self.wine.env, **pipes
        )

    def sample(self, name, top=""):
        """On Colab, and a third as long."""
        path = shutil.copytree(
            TESTS.parent / "resources/templates/sample", self.wine.drive / "私の 書類" / name
        )
        text = (
            (path / "pipeline.toml")
            .read_text()
            .replace('kind = "local"', "")
            .replace("12000", "4000")
        )
        (path / "pipeline.toml").write_text(top + text)
        return self.wine.windows_path(path)


@pytest.fixture
def installed(wine):
    made = Installed(wine)
    yield made
    wine.restart()


def drop_during_training(rig):
    wait_until(lambda: list(rig.drive.glob("tasuki/*/checkpoints/checkpoint-*/*")))
    rig.do("drop")


def assert_sample_finished(rig):
    root = rig.drive / "tasuki/spiral-sample"
    assert json.loads((root / "report.json").read_text())["accuracy"] > 0.5
    assert len(list(root.glob(".tasuki/markers/prepare/*.started.json"))) == 1
    assert (rig.state()["rented"], rig.state()["live"]) == (2, 0)


def test_the_cli_runs_the_sample_through_a_drop(installed, rig):
    installed.configure(rig)
    run = Running(
        installed.start(
            "tasuki-cli.exe", "run", installed.sample("端末 から"), "--json", "--lang", "ja"
        )
    )
    run.consent(rig)
    drop_during_training(rig)
    assert "セッション" in run.until("warning", code="session_dropped")["message"]
    run.consent(rig)
    assert run.finish().status == 0
    assert_sample_finished(rig)


def keys_until(title, condition, *keys):
    """Presses the keys in a window until they have had their effect."""

    def press():
        found = subprocess.run(
            ["xdotool", "search", "--onlyvisible", "--name", title], capture_output=True, text=True
        )
        for window in found.stdout.split()[:1]:
            subprocess.run(["xdotool", "windowfocus", window, "sleep", "0.5", *keys])
        time.sleep(1)
        return condition()

    wait_until(lambda: condition() or press())


def has_window(title):
    return (
        subprocess.run(
            ["xdotool", "search", "--onlyvisible", "--name", title], capture_output=True
        ).returncode
        == 0
    )


def test_the_window_runs_it_too_and_a_secret_survives_a_restart(installed, wine, rig):
    installed.configure(rig)
    wine.links.write_text("")
    sample = installed.sample("窓 から", top='secrets = ["HF_TOKEN"]\n')
    installed.start("tasuki.exe", sample)
    next_step = ("key", "ctrl+Return")
    keys_until("spiral-sample", lambda: has_window("^Secrets"), *next_step)
    keys_until("^Secrets", lambda: not has_window("^Secrets"), "key", *SECRET, "Return")
    wine.restart()

    installed.start("tasuki.exe")
    for vm in (1, 2):
        keys_until(
            "spiral-sample", lambda vm=vm: len(wine.links.read_text().split()) == vm, *next_step
        )
        rig.click(wine.links.read_text().split()[-1])
        keys_until("spiral-sample", lambda: (rig.content() / "tasuki-vm/jobs").exists(), *next_step)
        if vm == 1:
            wait_until(lambda: processes_with(f"HF_TOKEN={SECRET}"))
            assert wine.call(SETUP, "/S").returncode != 0, "it must not install over a running app"
            drop_during_training(rig)
    wait_until(lambda: has_window("spiral-sample.*Finished"))
    assert_sample_finished(rig)
    assert not [
        p for p in installed.data.rglob("*") if p.is_file() and SECRET.encode() in p.read_bytes()
    ]


def test_a_pipeline_and_a_root_inside_wsl(installed, wine, tmp_path):
    share = wine.drive.parent / "dosdevices/unc/wsl.localhost"
    share.mkdir(parents=True)
    (share / "Ubuntu").symlink_to("/")
    (tmp_path / "中 身").mkdir()
    (tmp_path / "中 身/01_a.sh").write_text("pwd > where")
    top = r"\\wsl.localhost\Ubuntu" + str(tmp_path).replace("/", "\\")
    cli = installed.folder / "tasuki-cli.exe"
    result = wine.call(cli, "run", top + r"\中 身", "--target", "local", "--root", top + r"\結果")
    assert result.returncode == 0, result.stdout
    assert (tmp_path / "結果/where").read_text() == f"{tmp_path}/結果\n"


def test_upgrading_and_uninstalling_leave_the_users_data(installed, wine):
    shortcut = wine.profile / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Tasuki.lnk"
    installed.data.mkdir(exist_ok=True)
    mine = [installed.data / "mine.txt", installed.folder / "platforms/mine.txt"]
    for path in mine:
        path.write_text("mine")
    assert wine.call(SETUP, "/S").returncode == 0 and shortcut.exists()
    assert wine.call(installed.folder / "tasuki-cli.exe", "--version").stdout.startswith(
        "tasuki-cli "
    )
    assert (installed.folder / "licenses/LGPL-3.txt").exists()

    wine.call(installed.folder / "uninstall-tasuki.exe", "/S")
    wait_until(lambda: not shortcut.exists())
    assert [path for path in installed.folder.rglob("*") if path.is_file()] == mine[1:]
    assert mine[0].read_text() == "mine"
