"""Nothing is done over a missing file, nothing is discarded unlisted, and every claim is true.

TASUKI_TEST_HISTORIES sets how many seeded histories are tried, and TASUKI_TEST_SEED the first.
"""

import os
import random
from collections import Counter

from runner.histories import Probe
from runner.lossy_history import LossyHistory

HISTORIES = int(os.environ.get("TASUKI_TEST_HISTORIES", 6))
FIRST_SEED = int(os.environ.get("TASUKI_TEST_SEED", 0))
STARTS = 4


def edit(made, chance):
    name = chance.choice(["prep", "train", "report"])
    if chance.random() < 0.3:
        made.files[f"{name}.sh"] += "\n# A comment."
    else:
        made.files[f"{name}.cfg"] = "10"[int(made.files[f"{name}.cfg"])]
    made.story.append(f"edit {name}: {made.files[f'{name}.cfg']}")


def live_through(made, chance):
    for _ in range(STARTS):
        force = chance.choice([None, None, None, "from", "only"]) if made.seen["ok"] else None
        selection = {force: chance.choice(["prep", "train"])} if force else {}
        made.start(chance.choice([0, 1, 2, 3]), chance.choice([0, 0, 1, 2]), **selection)
        if chance.random() < 0.6:
            edit(made, chance)
    assert made.start().result == "ok", made.story


def test_seeded_histories(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    monkeypatch.setattr("tasuki_runner.store.uploads.LOOK_SECONDS", 0)
    monkeypatch.setattr("tasuki_runner.stage.child.POLL_SECONDS", 0.005)
    probe, seen = Probe(), Counter()
    try:
        for seed in range(FIRST_SEED, FIRST_SEED + HISTORIES):
            chance = random.Random(seed)
            made = LossyHistory(probe, tmp_path / str(seed), chance)
            made.story.append(f"seed {seed}")
            live_through(made, chance)
            seen += made.seen
    finally:
        probe.close()
    print(dict(seen))
    # Histories that never came to these would show nothing.
    assert all(seen[what] for what in ("drop", "stopped", "safe", "resumed", "discard")), seen
