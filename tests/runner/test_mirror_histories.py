"""VMs die at seeded moments of the mirror's work. Every claim is true, and no safe work is redone.

TASUKI_TEST_HISTORIES sets how many seeded histories are tried, and TASUKI_TEST_SEED the first.
"""

import hashlib
import json
import os
import random
import time
from collections import Counter

from harness import processes_with
from rig.sshd import kill
from runner import mirrored
from tasuki_runner import commands
from tasuki_runner.job import job

HISTORIES = int(os.environ.get("TASUKI_TEST_HISTORIES", 2))
FIRST_SEED = int(os.environ.get("TASUKI_TEST_SEED", 0))
STARTS = 2
DROPS = 3
STEPS = 3
# Too large for the mirror to count it among the small files.
SIZE = 1_100_000
GROW = f'grow() {{ yes "$(cat "$@" | md5sum)" | head -c {SIZE}; }}\n'
SCRIPTS = {
    "prep": "mkdir -p $D/own; grow prep.cfg > $D/own/data",
    "train": f"""
        step=0; state=$D/own/data
        if test "$TASUKI_RESUME_FROM"; then
            step=${{TASUKI_RESUME_FROM##*-}}; state=$TASUKI_RESUME_FROM/state
        fi
        while ((step++ < {STEPS})); do
            mkdir -p saved/checkpoint-$step; grow $state train.cfg > saved/checkpoint-$step/state
            state=saved/checkpoint-$step/state
            rm -rf saved/checkpoint-$((step - KEEP))
            until test -e .tasuki/checkpoints/train/checkpoint-$step.json; do sleep 0.2; done
        done
        cp $state model
    """,
    "report": "grow model report.cfg > $D/own/part; mv $D/own/part $D/own/report",
}
RESULTS = {"prep": "own/data", "train": "tasuki/p/model", "report": "own/report"}


def grow(*parts):
    line = f"{hashlib.md5(b''.join(parts)).hexdigest()}  -\n".encode()
    return (line * (SIZE // len(line) + 1))[:SIZE]


class DyingRemote(mirrored.FolderRemote):
    def _note(self, verb, name):
        super()._note(verb, name)
        self._runner.calls_left -= verb != "get"
        if self._runner.calls_left == 0:
            self._runner.die()


class History(mirrored.MirroredRunner):
    def __init__(self, folder, chance):
        super().__init__(folder)
        self.chance = chance
        self.seen = Counter()
        self.story = []
        self.calls_left = -1
        self._begun = set()
        self._lost_since = None
        self._false_claims = folder / "false-claims"
        keep = f"KEEP={chance.choice([1, 2])}\n"
        for name, text in SCRIPTS.items():
            self.files |= {f"{name}.sh": GROW + keep + text, f"{name}.cfg": "0"}
            self.add(name, script=f"{name}.sh", inputs=[f"{name}.cfg"])
        self.stages[1].update(checkpoints="saved", outputs=["model"])

    def make_store(self, options):
        store = super().make_store(options)

        def remote(context):
            self.context, emit = context, context.events.emit
            context.events.emit = lambda event: (self._check_claim(event.to_json()), emit(event))
            # As the app tells it.
            if self._lost_since:
                context.paths.drop_note.write_text(str(self._lost_since))
            return DyingRemote(self)

        store.remote = remote
        return store

    def right(self):
        """Each result and checkpoint as the present settings make it."""
        settings = {name: self.files[f"{name}.cfg"].encode() for name in SCRIPTS}
        made = {"prep": grow(settings["prep"])}
        made[0] = made["prep"]
        for step in range(1, STEPS + 1):
            made[step] = grow(made[step - 1], settings["train"])
        return made | {"train": made[STEPS], "report": grow(made[STEPS], settings["report"])}

    def has(self, what):
        path = self.store / RESULTS.get(what, f"tasuki/p/saved/checkpoint-{what}/state")
        return path.is_file() and path.read_bytes() == self.right()[what]

    def _check_claim(self, event):
        """In the runner's process, as the claim is made."""
        if event["event"] == "upload" and event["upload"] == "on_drive":
            if event["id"] in self._begun and not self.has(event.get("step") or event["id"]):
                self._false_claims.write_text(json.dumps(event))
        elif event["event"] == "attempt_started":
            self._begun.add(event["id"])

    def start(self, name):
        """One Start, over as many VMs as it takes."""
        safe, safe_step, self._begun = set(), 0, set()
        began = time.time() - 0.02  # File times lag by a tick.
        for left in range(DROPS, -1, -1):
            self.calls_left = self.chance.randint(1, 25) if left else -1
            outcome = self.run(start=name)
            kill(processes_with(f"TASUKI_ROOT={self.root}"))
            self.story += [f"ran {outcome.ran}: {outcome.result} {outcome.code} {outcome.warnings}"]
            self.story += [f"  last calls: {self.calls('put', 'copy', 'delete')[-3:]}"]
            story = "\n".join(self.story)
            assert not self._false_claims.exists(), f"{self._false_claims.read_text()}\n{story}"
            assert not safe & set(outcome.ran), story
            for event in outcome.events:
                if event["event"] == "attempt_started":
                    self._begun.add(event["id"])
                elif event["event"] == "resumed":
                    assert event["step"] >= safe_step, story
                    self.seen["resumed"] += bool(event["step"])
                elif event.get("upload") == "on_drive" and event.get("id") in self._begun:
                    safe_step = max(safe_step, event.get("step") or 0)
                    safe |= set() if event.get("step") else {event["id"]}
                    self.seen["safe"] += 1
            assert all(map(self.has, safe)), story
            if safe_step and "train" not in safe:
                assert any(map(self.has, range(safe_step, STEPS + 1))), story
            if outcome.result != "drive_lost":
                break
            self._lost_since = self._lost_since or began
            self.seen["drop"] += 1
        assert outcome.result == "ok" and all(map(self.has, RESULTS)), story
        self._lost_since = None

    def edit(self):
        name = self.chance.choice(list(SCRIPTS))
        self.files[f"{name}.cfg"] += "1"
        self.story.append(f"edit {name}")


def test_seeded_histories(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    monkeypatch.setattr(job, "release_when_abandoned", lambda *_, **__: None)
    monkeypatch.setattr("tasuki_runner.store.uploads.LOOK_SECONDS", 0)
    monkeypatch.setattr("tasuki_runner.store.mirror.sender.SCAN_SECONDS", 0.1)
    seen = Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + HISTORIES):
        (tmp_path / str(seed)).mkdir()
        made = History(tmp_path / str(seed), random.Random(seed))
        made.story.append(f"seed {seed}")
        monkeypatch.setattr(commands, "store_from_options", made.make_store)
        for number in range(STARTS):
            made.start(f"start{number}")
            made.edit()
        seen += made.seen
    print(dict(seen))
    # Histories that never came to these would show nothing.
    assert all(seen[what] for what in ("drop", "safe", "resumed")), seen
