"""A rehearsal neither overwrites nor feeds the real run, whatever paths its scripts use."""

import shutil

import pytest
from harness import TESTS, processes_with, wait_until
from harness.runner import Runner
from tasuki_runner.redirect import namespace, view

# Knows nothing of Tasuki: it goes on from the newest checkpoint, and skips if its model is there.
TRAIN = """
    import os, pathlib, sys
    home = pathlib.Path(os.environ["HARD_CODED"])
    if (home / "model").exists():
        sys.exit(print("skipped"))
    steps = [int(path.name[11:]) for path in home.glob("saved/checkpoint-*")]
    first = max(steps, default=0)
    print("from", first, "on", (home / "data").read_text())
    (home / f"saved/checkpoint-{first + 10}").mkdir(parents=True)
    (home / f"saved/checkpoint-{first + 10}/state").write_text(os.environ["WHO"])
    if os.environ["FAILS"]:
        sys.exit(1)
    (home / "model").write_text(os.environ["WHO"])
"""


def contents(top):
    return {str(p.relative_to(top)): p.is_file() and p.read_bytes() for p in top.rglob("*")}


class Runs:
    """A real run and its rehearsal, in a store that also holds a person's other folders."""

    def __init__(self, folder):
        self.store = folder / "store"
        self.real, self.trial = Runner(folder / "a"), Runner(folder / "b")
        self.real.root, self.trial.root = self.store / "p", self.store / "p-rehearsal"
        self.trial.stages, self.trial.files = self.real.stages, self.real.files
        self.real.root.mkdir(parents=True)

    def train_in(self, home, **fields):
        self.home = home
        home.mkdir(exist_ok=True)
        (home / "data").write_text("points")
        self.real.write("train.py", TRAIN)
        self.real.add("train", script="train.py", **fields)

    def run(self, fails=""):
        return self.real.run(env=self._env("real", fails), chosen_root=True)

    def rehearse(self, fails="", written=None, **choices):
        written = [self.store] if written is None else written
        rehearsal = {"real_root": "p", "written": [*map(str, written)], "reached": []}
        env = self._env("trial", fails)
        return self.trial.run(env=env, chosen_root=True, rehearsal=rehearsal, **choices)

    def originals(self):
        return {n: data for n, data in contents(self.store).items() if "p-rehearsal" not in n}

    def _env(self, who, fails):
        home = getattr(self, "home", self.store)
        return {"WHO": who, "FAILS": fails, "HARD_CODED": str(home)}


@pytest.fixture
def runs(tmp_path):
    return Runs(tmp_path)


@pytest.mark.parametrize("home", ["p", "elsewhere"])
def test_the_real_run_finds_nothing_of_its_rehearsal(runs, home):
    runs.train_in(runs.store / home, checkpoints=str(runs.store / home / "saved"))
    before = runs.originals()
    assert runs.rehearse(fails="yes").log == ["from 0 on points"]
    assert runs.rehearse(fails="yes").log == ["from 10 on points"]
    assert runs.originals() == before
    assert runs.run().log == ["from 0 on points"]


@pytest.mark.parametrize("declared", [{}, {"checkpoints": "saved"}, {"outputs": ["."]}])
@pytest.mark.parametrize("fails", ["", "yes"])
def test_a_rehearsal_neither_resumes_nor_overwrites_the_real_run(runs, declared, fails):
    runs.train_in(runs.real.root, **declared)
    runs.run(fails)
    before = runs.originals()
    trial = runs.rehearse()
    assert (trial.result, trial.log) == ("ok", ["from 0 on points"])
    assert runs.originals() == before
    assert (runs.trial.root / "model").read_text() == "trial"


@pytest.mark.parametrize("fails", ["", "yes"])
def test_nor_does_it_resume_from_a_folder_outside_the_root(runs, fails):
    runs.train_in(runs.store / "elsewhere")
    runs.run(fails)
    before = runs.originals()
    assert runs.rehearse(written=[runs.home]).log == ["from 0 on points"]
    assert runs.originals() == before


def test_a_stage_that_is_switched_off_still_feeds_a_rehearsal(runs):
    runs.real.add("fetch", run="echo base > base")
    runs.real.add("use", run=f"cp {runs.real.root}/base used; cat used")
    runs.run()
    runs.real.stages[0]["enabled"] = False
    assert runs.rehearse().log == ["base"]


def test_what_a_rehearsal_removed_stays_removed_for_it_alone(runs):
    (runs.store / "photos").mkdir()
    (runs.store / "photos/a").write_text("a")
    runs.real.add("tidy", run=f"rm -r {runs.store}/photos; mkdir {runs.store}/photos; touch done")
    runs.real.add("look", run=f"ls -A {runs.store}/photos; echo end | tee looked")
    assert runs.rehearse().log == runs.rehearse(only="look").log == ["end"]
    assert (runs.store / "photos/a").read_text() == "a"


def test_a_folder_that_is_not_there_yet_is_not_made_and_its_neighbours_are_real(runs):
    (runs.store / "cache").mkdir()
    line = "mkdir -p new/deep && echo 1 > new/deep/a && echo 2 > cache/b && echo 3 > c && ls"
    runs.real.add("a", run=f"touch done; cd {runs.store}; {line}")
    assert runs.rehearse(written=[runs.store / "new/deep"]).log == [
        *("c", "cache", "new", "p", "p-rehearsal")
    ]
    assert runs.originals() == {"p": False, "cache": False, "cache/b": b"2\n", "c": b"3\n"}


def test_a_user_without_rights_is_kept_apart_too(runs, monkeypatch):
    monkeypatch.setattr(namespace, "may_mount", lambda: False)
    runs.train_in(runs.real.root)
    assert runs.rehearse(written=[]).result == "ok"
    assert runs.originals() == {"p": False, "p/data": b"points"}


def test_a_stage_that_outlives_its_runner_reaches_no_original(runs, tmp_path):
    wait = f"until test -e {tmp_path}/go; do sleep 0.05; done"
    late = f"echo late > {runs.store}/late; echo $? > {tmp_path}/tried"
    runs.real.add("serve", run=f"({wait}; {late}) > /dev/null 2>&1 &", per_vm=True)
    assert runs.rehearse().result == "ok"
    (tmp_path / "go").touch()
    wait_until(lambda: not processes_with(f"TASUKI_ROOT={runs.trial.root}"))
    assert (tmp_path / "tried").exists() and not (runs.store / "late").exists()


@pytest.mark.parametrize(
    "breaks",
    [(view, "DEVICE", "/dev/absent/fuse"), (namespace, "mount_fuse", lambda *_: None)],
    ids=["cannot be arranged", "cannot be proved"],
)
def test_without_a_view_it_is_refused_before_any_stage(runs, monkeypatch, breaks):
    monkeypatch.setattr(*breaks)
    runs.train_in(runs.real.root)
    before = runs.originals()
    trial = runs.rehearse()
    assert (trial.result, trial.code, trial.ran) == ("refused", "cannot_redirect", [])
    assert runs.originals() == before


def test_without_a_view_relative_paths_are_rehearsed_until_there_is_work_to_lose(runs, monkeypatch):
    monkeypatch.setattr(view, "DEVICE", "/dev/absent/fuse")
    runs.real.add("a", run="echo a > a")
    trial = runs.rehearse(written=[])
    assert (trial.result, trial.warnings) == ("ok", ["not_redirected"])
    runs.run()
    assert runs.rehearse(written=[], only="a").code == "cannot_redirect"


def test_the_view_behaves_as_a_copy_of_the_folder_would(runs, tmp_path):
    for name in ("a/a/a", "a/a/b", "a/b", "b/c/a", "c"):
        (runs.store / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        (runs.store / "mine" / name).write_text(name * 9)
    before = runs.originals()
    runs.real.write("compare.py", (TESTS / "fixtures/compare_folders.py").read_text())
    runs.real.add("compare", script="compare.py")
    for seed in range(3):
        shutil.rmtree(runs.trial.root, ignore_errors=True)
        copy = shutil.copytree(runs.store / "mine", tmp_path / f"copy{seed}")
        runs.real.stages[0]["args"] = [str(runs.store / "mine"), str(copy), str(seed)]
        trial = runs.rehearse()
        assert (trial.result, trial.log) == ("ok", ["the same"])
    assert runs.originals() == before
