"""A script's deletion of a checkpoint waits until a newer one is safe."""

import os

import pytest
from harness.live_job import LiveJob, ToldDrive
from tasuki_runner.store import deletions, uploads

# Does each line of Python that the test sends it.
OBEYS = """
    import glob, os, pathlib, pickle, shutil, subprocess, time
    def save(step):
        os.makedirs(f"saved/checkpoint-{step}/part")
        for name in ("weights", "part/optimizer"):
            with open(f"saved/checkpoint-{step}/{name}", "w") as file:
                file.write("w" * 100)
            os.utime(file.name, (time.time() - 5,) * 2)
    def by_hand(top):
        for folder, _, names in os.walk(top, topdown=False):
            for name in names:
                pathlib.Path(folder, name).unlink()
            os.rmdir(folder)
    orders = pathlib.Path(os.environ["TASUKI_SCRATCH"], "orders")
    print("ready")
    while True:
        if orders.exists():
            exec(orders.read_text())
            orders.unlink()
        time.sleep(0.02)
"""
WAYS = [
    "shutil.rmtree('saved/checkpoint-1')",
    "by_hand(os.path.abspath('saved/checkpoint-1'))",
    "subprocess.run('cd saved; touch other; rm -rf checkpoint-1/ other', shell=True, check=True)",
]


class Training:
    def __init__(self, runner):
        runner.write("train.py", OBEYS)
        runner.add("train", script="train.py", checkpoints="saved", outputs=["model"])
        self.store = ToldDrive(runner.root)
        self.folder = runner.root / "saved"
        self.job = LiveJob(runner, self.store)
        self.job.until(lambda: "ready" in self.job.log())

    def send(self, code):
        orders = self.job.paths.scratch / "orders"
        orders.with_name("new").write_text(code)
        orders.with_name("new").rename(orders)
        return orders

    def do(self, code):
        orders = self.send(code)
        self.job.until(lambda: not orders.exists())

    def save(self, step, then=None):
        self.do(f"save({step})")
        self.reach(step, then or "uploading")

    def reach(self, step, state):
        if state == "on_drive":
            self.store.arrived.append(f"*/checkpoint-{step}/*")
        self.job.until(lambda: self.job.events("upload", upload=state, step=step))

    def steps(self):
        return sorted(int(name.partition("-")[2]) for name in os.listdir(self.folder))

    def until_left(self, *steps):
        self.job.until(lambda: self.steps() == [*steps])

    def watch(self, step):
        """A descriptor that does not count as using the file, and shows how large it went."""
        os.link(self.folder / f"checkpoint-{step}/weights", link := self.folder.with_name("link"))
        descriptor = os.open(link, os.O_PATH)
        link.unlink()
        return descriptor


@pytest.fixture
def training(runner, monkeypatch):
    monkeypatch.setattr(uploads, "LOOK_SECONDS", 0.05)
    monkeypatch.setattr(deletions, "IDLE_SECONDS", 1)
    training = Training(runner)
    yield training
    training.job.stop()
    training.job.finish()


@pytest.mark.parametrize("deleting", WAYS)
def test_it_waits_for_a_newer_one_and_is_then_emptied(training, deleting):
    training.save(1, then="on_drive")
    weights = training.watch(1)
    training.do(f"save(2); {deleting}; assert glob.glob('saved/*') == ['saved/checkpoint-2']")
    training.reach(2, "uploading")
    assert (training.folder / "checkpoint-1/part/optimizer").read_text() == "w" * 100
    assert (training.steps(), os.fstat(weights).st_size) == ([1, 2], 100)
    training.reach(2, "on_drive")
    training.until_left(2)
    assert (os.fstat(weights).st_size, training.job.events("checkpoints_left")) == (0, [])


def test_one_deleted_before_the_next_is_saved_is_resumed_after_a_stop(training, runner):
    training.save(1, then="on_drive")
    training.do("shutil.rmtree('saved/checkpoint-1'); assert not os.listdir('saved')")
    training.job.stop()
    training.job.finish()
    assert training.job.said("notice") == {"checkpoints_kept": ["train", "checkpoint-1"]}
    training.job = LiveJob(runner, training.store)
    training.job.until(lambda: training.job.events("resumed", step=1))


def test_a_file_in_use_is_not_emptied(training):
    training.save(1)
    training.do(f"held = open('saved/checkpoint-1/weights'); save(2); {WAYS[0]}")
    training.reach(2, "on_drive")
    training.until_left(2)
    training.do("assert len(held.read()) == 100")


def test_slow_uploads_hold_a_few_and_never_lose_the_safe_one(training):
    training.save(1, then="on_drive")
    training.do("for s in range(2, 8): save(s); shutil.rmtree(f'saved/checkpoint-{s - 1}')")
    training.until_left(1, 2, 3, 7)
    training.reach(3, "on_drive")
    training.until_left(3, 7)


def test_where_drive_does_not_say_only_age_lets_one_go(training, monkeypatch):
    training.save(1, then="on_drive")
    training.store.arrived = None
    training.do("for s in range(2, 7): save(s); shutil.rmtree(f'saved/checkpoint-{s - 1}')")
    training.reach(6, "unconfirmed")
    assert training.steps() == [1, 2, 3, 4, 5, 6]
    monkeypatch.setattr(deletions, "PRESUMED_SECONDS", 0)
    training.until_left(1, 6)


@pytest.mark.parametrize("arrived, left", [(["*"], []), ([], [1])])
def test_the_last_one_goes_when_the_results_are_safe(training, runner, arrived, left):
    training.save(1, then="on_drive")
    training.store.arrived += arrived
    training.send(f"open('model', 'w').write('w'); {WAYS[0]}; exit()")
    assert (training.job.finish(), training.steps()) == (("ok", None), left)
    assert runner.states() == ["done"]


def test_safe_lapses_when_the_checkpoint_goes(training):
    training.save(1, then="on_drive")
    training.save(2, then="on_drive")
    training.do(
        "shutil.rmtree('saved/checkpoint-2'); assert not os.path.exists('saved/checkpoint-2')"
    )
    training.job.until(lambda: training.job.events("checkpoints_left", step=1, on_drive=1))
    training.save(3)
    (training.folder / "checkpoint-1/weights").unlink()
    training.job.until(lambda: training.job.events("checkpoints_left", step=3, on_drive=0))


def test_the_script_finds_what_it_would_have_found(training):
    training.do(
        """
save(1); save(2); save(3)
while len(found := sorted(pathlib.Path("saved").iterdir())) > 2:
    shutil.rmtree(found[0])
os.remove("saved/checkpoint-2/weights")
assert os.listdir("saved/checkpoint-2") == ["part"]
for fails in (os.rmdir, os.remove):
    try:
        fails("saved/checkpoint-2")
    except OSError:
        continue
    raise AssertionError(fails)
assert pickle.loads(pickle.dumps(os.remove)) is os.remove
save(1)
assert len(os.listdir("saved")) == 3
shutil.rmtree("saved/checkpoint-1")
shutil.rmtree("saved")
assert not os.path.exists("saved")
save(1); save(2)
by_hand("saved/checkpoint-1"); by_hand("saved")
assert not os.path.exists("saved")
"""
    )


def test_a_file_written_again_is_not_deleted(training):
    training.save(1)
    training.do("save(2); os.remove('saved/checkpoint-1/weights')")
    training.do("open('saved/checkpoint-1/weights', 'w').write('n' * 100)")
    training.do("os.remove('saved/checkpoint-1/part/optimizer')")
    training.reach(2, "on_drive")
    training.job.until(lambda: not (training.folder / "checkpoint-1/part/optimizer").exists())
    assert (training.folder / "checkpoint-1/weights").read_text() == "n" * 100
