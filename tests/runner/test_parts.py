"""Parts of the runner whose cases are too many, or too slow, to reach end to end."""

import io
import itertools
import json
import os
import random
import runpy
import time
import zipfile

import pytest
from harness import TESTS, wait_until
from tasuki_runner import files
from tasuki_runner.paths import Paths
from tasuki_runner.protocol.plan import Plan, Stage
from tasuki_runner.protocol.reasons import JobEnd
from tasuki_runner.stage.masking import Masker
from tasuki_runner.state import checkpoints, inventory, ownership
from tasuki_runner.store import drive


def safetensors(size=64):
    header = json.dumps({"w": {"dtype": "U8", "shape": [size], "data_offsets": [0, size]}}).encode()
    return len(header).to_bytes(8, "little") + header + bytes(size)


def torch_file():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("data.pkl", bytes(500))
    return data.getvalue()


TRAINER = {
    "adapter_model.safetensors": safetensors(),
    "optimizer.pt": torch_file(),
    "rng_state.pth": torch_file(),
    "scheduler.pt": torch_file(),
    "trainer_state.json": b"{}",
    "training_args.bin": torch_file(),
}


@pytest.fixture
def saved(tmp_path):
    paths = Paths(tmp_path, tmp_path, "job")
    store = checkpoints.Checkpoints(paths, Stage("train", {}, checkpoints="saved"))

    def write(step, contents):
        folder = tmp_path / f"saved/checkpoint-{step}"
        folder.mkdir(parents=True)
        for name, content in contents.items():
            (folder / name).write_bytes(content)
        return folder

    store.write = write
    return store


@pytest.mark.parametrize("name", sorted(TRAINER))
@pytest.mark.parametrize("kept", [0, 0.5, None])
def test_any_torn_file_of_a_trainer_checkpoint_is_found(saved, name, kept):
    assert saved.flaw(saved.write(10, TRAINER)) is None
    torn = saved.write(20, TRAINER)
    if kept is None:
        (torn / name).unlink()
    else:
        (torn / name).write_bytes(TRAINER[name][: int(len(TRAINER[name]) * kept)])
    assert saved.flaw(torn) == name


def test_a_first_checkpoint_without_its_optimizer_is_torn(saved):
    partial = {name: content for name, content in TRAINER.items() if name != "optimizer.pt"}
    assert saved.flaw(saved.write(10, partial)) == "optimizer.pt"


def test_a_missing_shard_is_found(saved):
    index = json.dumps({"weight_map": {"a": "m-1.safetensors", "b": "m-2.safetensors"}}).encode()
    assert saved.flaw(saved.write(1, {"m.index.json": index, "m-1.safetensors": safetensors()}))


def test_a_seal_catches_what_structure_cannot(saved):
    folder = saved.write(1, {"weights-1.dat": b"new!", "done": b""})
    assert saved.seal_settled(0) == [folder]
    assert (saved.seal_settled(0), saved.flaw(folder)) == ([], None)
    (folder / "weights-1.dat").write_bytes(b"old!")
    os.utime(folder / "weights-1.dat", (0, 0))
    assert saved.flaw(folder) == "weights-1.dat"


def test_odd_but_whole_checkpoints_are_intact(saved):
    usual = {"weights": b"w", "log.json": b"{}\n{}\n", "_SUCCESS": b""}
    assert saved.flaw(saved.write(1, {**usual, "eval.txt": b"1"})) is None
    later = saved.write(2, usual)
    assert later not in saved.seal_settled(0)
    for path in later.iterdir():
        os.utime(path, (0, 0))
    assert (saved.seal_settled(0), saved.flaw(later)) == ([later], None)


def test_a_flush_that_sends_nothing_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(drive, "STALL_SECONDS", 0.1)
    monkeypatch.setattr(drive, "FLUSHES", {"program": ["sleep", "600"]})
    monkeypatch.setattr(drive, "drive_is_mounted", lambda _: True)
    monkeypatch.setattr(drive, "_bytes_sent", lambda: 0)
    assert not drive.flush_drive(tmp_path)


def test_a_checkpoint_being_written_is_not_sealed(saved):
    saved.write(1, {name: data for name, data in TRAINER.items() if name != "trainer_state.json"})
    assert saved.seal_settled(0) == []


def test_the_sampled_hash_sees_retrained_weights_and_both_ends(tmp_path):
    path = tmp_path / "weights"
    original = random.Random(1).randbytes(5_000_000)
    hashes = set()
    retrained = random.Random(2).randbytes(len(original))
    for content in (original, b"x" + original[1:], original[:-1] + b"x", retrained):
        path.write_bytes(content)
        hashes.add(files.sampled_hash(path))
    assert len(hashes) == 4


def test_masking_does_not_depend_on_where_chunks_end():
    secrets = ["hf_abab", "hf_ababXY", "秘密の値"]
    chance = random.Random(3)
    for _ in range(2000):
        text = "".join(chance.choices([*secrets, "hf_", "ab", "秘密", " ", "\n"], k=8)).encode()
        whole = Masker(secrets)
        expected = whole.feed(text) + whole.finish()
        masker, cuts = Masker(secrets), sorted(chance.sample(range(len(text) + 1), 3))
        chunks = (text[a:b] for a, b in zip([0, *cuts], [*cuts, len(text)]))
        assert b"".join(map(masker.feed, chunks)) + masker.finish() == expected
        assert not any(secret.encode() in expected for secret in secrets)


def test_of_two_clients_that_missed_each_other_the_later_gives_way(tmp_path, monkeypatch):
    monkeypatch.setattr(ownership, "BEAT_SECONDS", 0.02)
    monkeypatch.setattr(drive, "drive_is_mounted", lambda _: True)
    owners = []
    for client in ("early", "late"):
        paths = Paths(tmp_path / client, tmp_path / f"{client}-work", "job")
        store = drive.DriveStore(paths.root, tmp_path)
        owners.append(ownership.RootOwnership(paths, store, Plan("p", "start", client, [])))
        owners[-1].take()
        time.sleep(0.01)
    for source, target in (("early", "late"), ("late", "early")):
        record = f".tasuki/owners/{source}.json"
        (tmp_path / target / record).write_bytes((tmp_path / source / record).read_bytes())

    def has_given_way():
        try:
            owners[1].require()
        except JobEnd as end:
            return end.reason.code == "root_busy"
        return False

    wait_until(has_given_way)
    owners[0].require()
    for owner in owners:
        owner.leave()


@pytest.mark.parametrize("template", ["lora", "gguf"])
def test_a_template_picks_fp16_on_a_t4(template):
    script = TESTS.parent / "resources/templates" / template / "scripts/precision.py"
    precision_for = runpy.run_path(str(script))["precision_for"]
    assert [precision_for(c) for c in ((7, 5), (8, 0), None)] == ["float16", "bfloat16", "float32"]


def test_a_slow_folder_is_marked_and_leaves_time_for_the_next(tmp_path, monkeypatch):
    for folder, count in (("data", 200), ("model", 3)):
        (tmp_path / folder).mkdir()
        for number in range(count):
            (tmp_path / folder / str(number)).touch()
    monkeypatch.setattr(time, "monotonic", itertools.count().__next__)
    data, model = inventory.of_root(tmp_path, until=100)
    assert (data["partial"], model["partial"], model["files"]) == (True, False, 3)
