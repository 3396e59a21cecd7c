"""What tests do with tests/fixtures/unattended, whose scripts know nothing of Tasuki."""

import hashlib
import random
import shutil

from . import TESTS, wait_until


def copy_to(folder, store):
    shutil.copytree(TESTS / "fixtures/unattended", folder)
    store.choose_in(folder)
    return folder


def weights_at(step):
    weights = random.Random(0).randbytes(8).hex().encode()
    for _ in range(step):
        weights = hashlib.shake_256(weights).digest(4_000_000)
    return weights


def seals(store):
    return sorted(path.stem for path in store.top.glob("tasuki/night/.tasuki/checkpoints/*/*.json"))


def allow_steps(rig, count):
    (rig.content() / "steps").write_text(str(count))


def train_until_stored(rig, store, step):
    allow_steps(rig, step)
    wait_until(lambda: f"checkpoint-{step}" in seals(store))


def allow_export(rig):
    (rig.content() / "export").touch()


def assert_result_is_right(home):
    assert (home / "model.bin").read_bytes() == weights_at(4)
    assert (home / "model.sha256").read_text()[:64] == hashlib.sha256(weights_at(4)).hexdigest()
