"""Later VMs install what the first did: the real pip and uv, on an index that has new releases."""

import importlib.util
import json
import os
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

import pytest
from harness import TESTS
from harness.notebooks import notebook
from harness.package_index import PackageIndex, write_wheel
from tasuki_runner.packages import installed

UV = TESTS.parent / "build/env/test-uv/bin/uv"
PIP = Path(importlib.util.find_spec("pip").origin).parent


class Machines:
    """Each run is on a new one, whose Python has only pip and what `image` lists."""

    def __init__(self, runner, index, folder, monkeypatch):
        self.runner, self.index, self.image = runner, index, {}
        self.disk = folder / "content"
        self.site = Path(sysconfig.get_path("purelib", vars={"base": self.disk / "env"}))
        self.record = runner.root / ".tasuki/packages.json"
        self.has_uv = True
        for name in [name for name in os.environ if name.startswith(("PIP_", "UV_"))]:
            monkeypatch.delenv(name)
        runner.env |= {
            "PATH": f"{self.disk}/env/bin:/usr/bin:/bin",
            "VIRTUAL_ENV": f"{self.disk}/env",
            "DISK": str(self.disk),
            "no_proxy": "127.0.0.1",
            "PIP_CONFIG_FILE": os.devnull,
            **dict.fromkeys(["PIP_INDEX_URL", "UV_DEFAULT_INDEX"], index.url),
            **dict.fromkeys(["PIP_NO_CACHE_DIR", "PIP_DISABLE_PIP_VERSION_CHECK"], "1"),
            **dict.fromkeys(["UV_NO_CACHE", "UV_NO_CONFIG"], "1"),
        }
        records = installed.installed_records
        own = lambda: (path for path in records() if path.parent == self.site)  # noqa: E731
        monkeypatch.syspath_prepend(self.site)
        monkeypatch.setattr(installed, "installed_records", own)

    def install(self, command):
        self.runner.stages[:] = [{"id": "install", "run": f"set -e; {command}", "per_vm": True}]

    def boot(self):
        shutil.rmtree(self.disk, ignore_errors=True)
        venv.create(self.disk / "env", symlinks=True)
        (self.site / "pip").symlink_to(PIP)
        pip = self.disk / "env/bin/pip"
        main = "import sys; from pip._internal.cli.main import main; sys.exit(main())"
        pip.write_text(f"#!{pip.with_name('python')}\n{main}")
        pip.chmod(0o755)
        if self.has_uv:
            pip.with_name("uv").symlink_to(UV.resolve(strict=True))
        for name, version in self.image.items():
            shutil.unpack_archive(write_wheel(self.disk, name, version), self.site, "zip")

    def run(self, result="ok", **choices):
        self.boot()
        outcome = self.runner.run(**choices)
        assert outcome.result == result, (outcome.code, outcome.log)
        return outcome

    def versions(self, folder=None):
        records = (folder or self.site).rglob("*.dist-info")
        return " ".join(sorted(path.stem for path in records))


@pytest.fixture
def vms(on_drive, tmp_path, monkeypatch):
    with PackageIndex(tmp_path / "index") as index:
        index.release("trainer", "1.0", "core")
        index.release("core", "1.0")
        yield Machines(on_drive, index, tmp_path, monkeypatch)


def overnight(index):
    index.release("trainer", "2.0", "core", "extra")
    index.release("core", "2.0")
    index.release("extra", "1.0")


def told(outcome):
    reasons = (event["reason"] for event in outcome.events if event["event"] == "warning")
    return [[reason["code"], *reason["args"]] for reason in reasons]


@pytest.mark.parametrize(
    "command",
    [
        "pip install trainer",
        "python -m pip --quiet install -qr requirements.txt",
        "uv pip install trainer",
        'f=$(mktemp -p "$DISK"); echo trainer > $f; uv -q pip install -r $f',
    ],
)
def test_a_release_made_overnight_does_not_reach_a_later_vm(vms, command):
    vms.runner.write("requirements.txt", "trainer>=1  # unpinned")
    vms.install(command)
    assert told(vms.run()) == []
    overnight(vms.index)
    assert (told(vms.run()), vms.versions()) == ([], "core-1.0 trainer-1.0")


def test_a_notebooks_versions_are_recorded_while_it_still_runs(vms):
    cells = [
        "import sys; sys.executable = sys.argv[1]",
        "%%capture\n%pip install -U trainer",
        "import os, time\n"
        "while 'trainer' not in open('.tasuki/packages.json').read(): time.sleep(0.05)",
    ]
    vms.runner.write("n.ipynb", notebook(*cells, "assert os.path.exists('second')"))
    vms.runner.add("n", script="n.ipynb", args=[str(vms.disk / "env/bin/python")])
    vms.run("failed")
    overnight(vms.index)
    (vms.runner.root / "second").touch()
    assert (told(vms.run()), vms.versions()) == ([], "core-1.0 trainer-1.0")


def test_an_upgrade_that_had_nothing_to_do_stays_so(vms):
    vms.image = {"core": "1.0"}
    vms.install("uv pip install --upgrade core")
    vms.run()
    overnight(vms.index)
    assert (told(vms.run()), vms.versions()) == ([], "core-1.0")


def test_versions_in_turn_and_in_other_environments_do_not_collide(vms):
    vms.index.release("core", "0.5")
    vms.install("""show() { "${1:-python}" -Bc 'import core; print(">", core.V)'; }
        uv pip install -U core; show; uv pip install 'core<1'; show; uv pip install -U core; show
        uv venv "$DISK/other"; uv pip install -p "$DISK/other" 'core<0.9'
        show "$DISK/other/bin/python"
        pip install --target "$DISK/apart" core; cd "$DISK/apart"; show""")
    for _ in range(2):
        outcome = vms.run()
        shown = [line[2:] for line in outcome.log if line.startswith("> ")]
        assert (shown, told(outcome)) == (["1.0", "0.5", "1.0", "0.5", "1.0"], [])
        assert not any("That failed" in line for line in outcome.log)
        overnight(vms.index)
        vms.index.release("core", "0.6")


@pytest.mark.parametrize("installer", ["pip", "uv pip"])
def test_the_users_own_constraints_still_hold(vms, installer):
    overnight(vms.index)
    vms.runner.write("limits.txt", "core<2")
    vms.runner.env |= dict.fromkeys(["PIP_CONSTRAINT", "UV_CONSTRAINT"], "limits.txt")
    vms.install(f"{installer} install core")
    vms.run()
    vms.index.release("core", "0.5")
    vms.runner.write("limits.txt", "core<1")
    outcome = vms.run()
    assert told(outcome)[-1] == ["packages_differ", "install", "core 1.0 → 0.5"]


def test_a_withdrawn_release_costs_only_itself_and_is_shown(vms):
    vms.install("uv pip install trainer")
    vms.run()
    overnight(vms.index)
    vms.index.withdraw("core", "1.0")
    vms.index.release("core", "0.9")
    assert told(vms.run()) == [["packages_differ", "install", "core 1.0 → 0.9"]]
    assert vms.versions() == "core-0.9 trainer-1.0"
    vms.index.withdraw("core", "0.9")
    differences = "core 1.0 → 2.0, extra – → 1.0, trainer 1.0 → 2.0"
    assert told(vms.run()) == [["packages_differ", "install", differences]]


def test_a_command_that_cannot_succeed_fails_as_it_would_have(vms):
    vms.install("uv pip install trainer")
    vms.run()
    vms.index.withdraw("trainer", "1.0")
    assert vms.run("failed").code == "stage_failed"


def test_an_edit_or_forcing_chooses_anew_and_later_vms_follow(vms):
    vms.runner.write("requirements.txt", "-r base.txt")
    vms.runner.write("base.txt", "core")
    vms.install("uv pip install -r requirements.txt")
    vms.run()
    overnight(vms.index)
    vms.runner.write("base.txt", "# A comment is no edit.\ncore")
    vms.run()
    assert vms.versions() == "core-1.0"
    for newer in ("3.0", "4.0"):
        assert (told(vms.run(only="install", start="again")), vms.versions()) == ([], "core-2.0")
        vms.index.release("core", newer)
    vms.runner.write("base.txt", "core>=3")
    vms.runner.stages[0]["inputs"] = ["base.txt"]
    assert (told(vms.run()), vms.versions()) == ([], "core-4.0")


def test_an_edited_command_is_not_undone_by_the_next(vms):
    overnight(vms.index)
    vms.install("uv pip install core==1.0; uv pip install trainer")
    vms.run()
    vms.install("uv pip install core==2.0; uv pip install trainer")
    assert (told(vms.run()), vms.versions()) == ([], "core-2.0 extra-1.0 trainer-2.0")


def test_a_command_mended_on_the_same_vm_pins_what_was_there_already(vms):
    vms.install("uv pip install core; false")
    vms.run("failed")
    vms.install("uv pip install trainer")
    same_vm = super(type(vms.runner), vms.runner).run(env=vms.runner.env)
    assert same_vm.result == "ok"
    overnight(vms.index)
    assert (told(vms.run()), vms.versions()) == ([], "core-1.0 trainer-1.0")


@pytest.mark.parametrize(
    "command", ['"$DISK/env/bin/uv" pip install core', "echo core | uv pip install -r -"]
)
def test_an_install_that_cannot_be_given_versions_is_still_compared(vms, command):
    vms.install(command)
    vms.run()
    overnight(vms.index)
    assert told(vms.run()) == [["packages_differ", "install", "core 1.0 → 2.0"]]


@pytest.mark.parametrize("installer", ["pip", "uv pip"])
def test_a_git_branch_that_has_moved_gives_the_same_commit(vms, tmp_path, installer):
    repository = tmp_path / "tool.git"
    repository.mkdir()
    (repository / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]'
    )
    (repository / "backend.py").write_text(
        "import glob, shutil\n"
        "def build_wheel(to, *_, **__): shutil.copy(w := max(glob.glob('*.whl')), to); return w"
    )
    vms.install(f"{installer} install 'tool @ git+file://localhost{repository}@main'")
    commit = (
        "git init -qb main; git add .; git -c user.name=t -c user.email=t@localhost commit -qm."
    )
    for version in ("1.0", "2.0"):
        write_wheel(repository, "tool", version)
        subprocess.run(commit, shell=True, cwd=repository, check=True, capture_output=True)
        assert (told(vms.run()), vms.versions()) == ([], "tool-1.0")


def test_a_new_image_is_shown_once_without_what_is_installed_over_it(vms):
    vms.image = {"core": "0.1", "torch": "2.9+cu126", "gone": "1", "same": "1"}
    vms.install("uv pip install 'core>=1'")
    vms.run()
    overnight(vms.index)
    vms.image = {"core": "2.0", "torch": "2.10+cu128", "same": "1", "new": "1"}
    assert told(vms.run()) == [["image_differs", "torch 2.9+cu126 → 2.10+cu128, gone 1 → –"]]
    assert vms.versions().startswith("core-1.0 ")
    assert told(vms.run()) == []


def test_uv_seems_absent_until_pip_has_installed_it(vms):
    vms.has_uv = False
    vms.install(f"""if command -v uv; then exit 1; fi
        ln -s '{UV}' "$DISK/env/bin"; pip install core; uv pip install trainer""")
    vms.run()
    overnight(vms.index)
    assert (told(vms.run()), vms.versions()) == ([], "core-1.0 trainer-1.0")


def test_a_copy_of_which_uv_is_uv_too(vms):
    vms.install('cd "$DISK"; cp "$(command -v uv)" .; PATH=$PWD:$PATH; uv pip install core')
    vms.run()
    assert vms.versions() == "core-1.0"


def test_the_images_versions_are_not_forced_on_an_install_elsewhere(vms):
    vms.image = {"core": "1.0"}
    overnight(vms.index)
    vms.install('pip install --ignore-installed --prefix "$DISK/apart" core')
    for _ in range(2):
        assert (told(vms.run()), vms.versions(vms.disk / "apart")) == ([], "core-2.0")


def test_a_token_in_a_command_is_not_stored(vms):
    address = vms.index.url.replace("//", "//me:s3cret-token@")
    vms.install(f"uv pip install --default-index {address} core")
    vms.run()
    assert "core" in vms.record.read_text() and "s3cret" not in vms.record.read_text()


@pytest.mark.parametrize(
    "text", ['{"format": 1, "sta', '{"format": 1, "image": 3, "stages": {"install": {"left": 1}}}']
)
def test_a_damaged_record_is_begun_again(vms, text):
    vms.install("uv pip install core")
    vms.run()
    vms.record.write_text(text)
    assert told(vms.run()) == []
    overnight(vms.index)
    assert (told(vms.run()), vms.versions()) == ([], "core-1.0")


def test_a_newer_record_is_refused_untouched(vms):
    vms.install("uv pip install core")
    vms.run()
    vms.record.write_text(newer := json.dumps({"format": 2}))
    assert (vms.run("refused").ran, vms.record.read_text()) == ([], newer)


def test_a_machine_that_outlives_the_run_is_left_alone(runner):
    runner.add("install", run='test -z "$TASUKI_PACKAGES"', per_vm=True)
    assert runner.run().result == "ok"
    assert not (runner.root / ".tasuki/packages.json").exists()
