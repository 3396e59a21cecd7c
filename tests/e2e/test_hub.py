"""`hf` stages, through the real huggingface_hub."""

import os

import pytest
from harness import wait_until

SHARD = 300_000
FIRST, SECOND = "1" * 40, "2" * 40


@pytest.fixture
def repo(rig, folder, tmp_path):
    repo = tmp_path / "hub/owner/model"
    for commit in (FIRST, SECOND):
        (repo / commit / "sub").mkdir(parents=True)
        (repo / commit / "config.json").write_text("{}")
        (repo / commit / "unwanted.h5").write_text("x")
        for name in ("a.safetensors", "b.safetensors", "sub/c.safetensors"):
            (repo / commit / name).write_bytes(os.urandom(SHARD))
    (repo / "main").write_text(FIRST)
    rig.do("set", ask_consent=False, hub=str(tmp_path / "hub"))
    source = 'repo = "owner/model", to = "base", include = ["*.json", "*.safetensors"]'
    folder.stages(f'id = "get", hf = {{ {source} }}', 'id = "use", run = "true"', target="")
    return repo


def served(rig):
    return [entry["file"] for entry in rig.state()["hub_served"]]


def assert_holds(base, snapshot):
    names = {p.relative_to(base) for p in base.rglob("*") if not p.is_dir()}
    assert len(names) == 4
    assert all((base / n).read_bytes() == (snapshot / n).read_bytes() for n in names)
    assert not any((base / name).is_symlink() for name in names)


def test_a_drop_keeps_the_commit_and_the_finished_shards(pc, rig, folder, repo):
    base = rig.drive / "tasuki/p/base"
    base.mkdir(parents=True)
    (base / "config.json").write_text("{}")
    rig.do("set", hub_bytes_per_second=100_000)
    run = pc.start(folder)
    wait_until(lambda: "b.safetensors" in served(rig))
    rig.do("drop")
    rig.do("set", hub_bytes_per_second=0)
    (repo / "main").write_text(SECOND)
    assert run.finish().status == 0
    assert served(rig) == ["a.safetensors", "b.safetensors", "b.safetensors", "sub/c.safetensors"]
    assert run.log[-1] == "900,002 / 900,002 B"
    assert_holds(base, repo / FIRST)


def test_only_another_commit_outdates_later_stages(pc, rig, folder, repo):
    base = rig.drive / "tasuki/p/base"
    assert pc.run(folder).ran == ["get", "use"]
    (base / "b.safetensors").write_bytes(bytes(SHARD))
    assert pc.run(folder).ran == ["get"]
    assert served(rig)[4:] == ["b.safetensors"]
    assert pc.states(folder) == ["done", "done"]

    (repo / "main").write_text(SECOND)
    assert pc.run(folder, "--only", "get").ran == ["get"]
    assert pc.states(folder) == ["done", "outdated"]
    assert_holds(base, repo / SECOND)


def test_room_is_checked_before_anything_is_fetched(pc, rig, folder, repo):
    rig.do("set", drive_quota=2 * SHARD)
    run = pc.run(folder)
    assert run.status == 1 and "could_stay_on_vm" in run.warnings
    assert pc.json("status", folder)["stages"][0]["reason_code"] == "need_drive"
    assert served(rig) == []
