"""The field check's probes against the stand-in's Drive, with no VM; and removing its folder."""

import fcntl
import importlib
import threading

import pytest
from harness import TESTS
from harness.runner import Runner
from tasuki_runner.paths import Paths
from tasuki_runner.store.drive import DriveStore

DISK = 200 << 30
ALL = ["upload_hints", "free_space", "overwriting", "truncating", "trash"]


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.syspath_prepend(TESTS.parent / "resources/templates/field-check")
    monkeypatch.syspath_prepend(TESTS / "rig")


class CachedDrive(DriveStore):
    """The stand-in's Drive without its mount. It catches up whenever it is asked something."""

    def __init__(self, folder, knobs):
        self._drive = importlib.import_module("standin.drive")
        self._world = importlib.import_module("standin.world").World(folder, "")
        self._is_stuck = knobs.pop("room_is_stuck", False)
        for name, value in knobs.items():
            getattr(self._world.knobs, name)
            setattr(self._world.knobs, name, value)
        self.cache = self._drive.DriveCache(self._world, folder / "cache")
        self.cache.mount()
        super().__init__(folder / "cache/MyDrive", folder / "cache")

    def is_uploaded(self, file):
        self.cache.upload()
        return super().is_uploaded(file)

    def room(self, path, disk_room):
        self.cache.upload()
        used = self._drive.bytes_in(self.root) + sum(size for _, size in self._world.trash)
        if self._world.knobs.drive_tells_room:
            return 10**9 - (0 if self._is_stuck else used)
        return None


def untried(why):
    return dict.fromkeys(ALL[2:], ("not_tried", why))


@pytest.mark.parametrize(
    ("knobs", "not_held"),
    [
        ({}, {}),
        (
            {"upload_hints": False},
            {"upload_hints": ("broken", "no_attributes"), **untried("needs_upload_hints")},
        ),
        (
            {"hold_uploads": ["*"]},
            {"upload_hints": ("broken", "never_uploaded"), **untried("needs_upload_hints")},
        ),
        (
            {"drive_tells_room": False},
            {"free_space": ("not_tried", "room_is_disks"), **untried("needs_free_space")},
        ),
        (
            {"room_is_stuck": True},
            {"free_space": ("broken", "room_unmoved"), **untried("needs_free_space")},
        ),
        ({"overwriting_is_free": False}, {"overwriting": ("broken", "copy_kept")}),
        (
            {"truncating_frees": False},
            {"truncating": ("broken", "room_kept"), "trash": ("not_tried", "room_never_rose")},
        ),
        ({"trash": False}, {"trash": ("broken", "room_returned")}),
    ],
    ids=str,
)
def test_a_knob_of_drives_changes_just_its_own_verdicts(tmp_path, knobs, not_held):
    store = CachedDrive(tmp_path, dict(knobs))
    probes = importlib.import_module("try_drive").DriveProbes(store, DISK, patience=0.05)
    found = {it.id: (it.verdict, it.why) for it in probes.findings()}
    store.cache.discard()
    assert found == {name: not_held.get(name, ("held", "seen")) for name in ALL}


def test_the_waiting_cell_must_outlast_its_client(tmp_path):
    paths = Paths(tmp_path, tmp_path, "job")

    def verdict(seconds=0.05):
        return importlib.import_module("try_machine").waiting_cell(paths, 0, seconds).verdict

    with (tmp_path / "job.waiting").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_SH)
        assert verdict() == "not_tried"
        paths.follower_beat.touch()
        assert verdict() == "held"
        ending = threading.Timer(0.05, fcntl.flock, [lock, fcntl.LOCK_UN])
        ending.start()
        assert verdict(60) == "broken"
        ending.join()


@pytest.mark.parametrize(
    ("name", "asks", "command", "stays"),
    [
        ("tasuki-field-check-0a1b", "yes", "echo 1 > out", False),
        ("tasuki-field-check-0a1b", "yes", "exit 1", False),
        ("tasuki-field-check-0a1b", "", "echo 1 > out", True),
        ("tasuki-field-check-results", "yes", "echo 1 > out", True),
    ],
)
def test_only_the_field_checks_own_folder_is_removed(tmp_path, name, asks, command, stays):
    runner = Runner(tmp_path)
    runner.root = tmp_path / name / "run"
    runner.add("a", run=command)
    outcome = runner.run(env={"FIELD_CHECK_REMOVES_FOLDER": asks})
    said = [event["reason"]["code"] for event in outcome.events if event["event"] == "notice"]
    assert (runner.root.parent.exists(), "field_folder_removed" in said) == (stays, not stays)
