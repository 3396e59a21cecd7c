"""Fifty seeded faults against the real CLI, on a Drive that uploads late and out of order."""

import contextlib
import random
import shutil
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from fixtures.ladder.rung import STEPS, advance
from harness import TESTS
from harness.standin import StandIn
from harness.tasuki import Tasuki

RUNS = 10
STAGES = ["s1", "s2", "s3", "s4", "s5"]
RUN_SECONDS = 600
FAULTS = {
    "VM dies": ("drop", {}),
    "VM dies unheard": ("drop", {"swallow": True}),
    "VM dies, next rental's reply lost": ("drop", {}),
    "connection cut": ("cut", {}),
    "connection swallowed": ("swallow", {}),
    "token expires": ("expire_tokens", {}),
    "CLI drops its record": ("deny_being_there", {}),
    "runner killed": ("kill", {"pattern": ".zip run "}),
    "kernel killed": ("kill", {"pattern": "ipykernel_launcher"}),
    "mount dies": ("kill", {"pattern": "bindfs"}),
    "app killed": ("state", {}),
}
# A VM's death is the fault that loses files, so it comes up most.
WEIGHTS = [4, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1]


def right_outputs():
    state, outputs = b"new", {}
    for stage in STAGES:
        for _ in range(STEPS):
            state = advance(state)
        outputs[stage] = state
    return outputs


class Ordeal:
    """One run, with a fault in each stage, over the results of an older run of the same sizes."""

    def __init__(self, folder, rig, pc, seed):
        self.rig, self.pc = rig, pc
        self.chance = random.Random(seed)
        self.source = shutil.copytree(TESTS / "fixtures/ladder", folder / "ladder")
        self.root = rig.drive / "tasuki/ladder"
        self.right = right_outputs()
        self.counts = Counter()
        self.faults = []
        self.finished_attempts = {}
        self.safe = set()
        self.due = None
        self.run = None
        rig.do("seed", seed=seed)
        rig.do("set", upload_seconds=10)

    def leave_older_results(self):
        manifest = self.source / "pipeline.toml"
        text = manifest.read_text()
        manifest.write_text(text.replace('"new"', '"old"'))
        assert self.pc.run(self.source, "--target", "local", "--root", self.root).status == 0
        manifest.write_text(text)

    def start(self, *options):
        self.run = self.pc.start(self.source, "--stop-orphans", *options)

    def play(self):
        self.leave_older_results()
        self.start()
        deadline = time.monotonic() + RUN_SECONDS
        while time.monotonic() < deadline:
            event = self.run.poll_event(0.1)
            if event.get("ok"):
                self.counts["finished"] = 1
                break
            self.react(event)
            if self.due and time.monotonic() >= self.due:
                self.inject()
            for scratch in self.rig.drive.parent.parent.glob("vm*/content/tasuki-vm/scratch"):
                for stage in STAGES[: len(self.faults)]:
                    with contextlib.suppress(FileNotFoundError):
                        (scratch / stage).touch()
        outputs = {stage: (self.root / f"{stage}.bin").read_bytes() for stage in STAGES}
        self.counts["skipped"] = sum(outputs[stage] != self.right[stage] for stage in STAGES)
        self.counts["leaked"] = self.rig.state()["live"]
        self.counts["two at once"] = int(self.rig.state()["most_at_once"] > 1)
        self.counts["lost"] = sum(len(vm["lost_files"]) for vm in self.rig.state()["vms"])

    def react(self, event):
        kind = event.get("event")
        if kind == "consent":
            self.rig.click(event["url"])
            self.run.type()
        elif kind == "stage" and event["state"] == "running":
            is_new = event["attempt"] not in self.finished_attempts.values()
            self.counts["repeated"] += is_new and event["id"] in self.safe
        elif kind == "stage" and event["state"] == "done":
            self.finished_attempts[event["id"]] = event["attempt"]
        elif kind == "log" and not self.due and STAGES.index(event["id"]) == len(self.faults):
            self.due = time.monotonic() + self.chance.uniform(0, 3)
        elif kind == "finished":
            assert event["code"] in ("damage_decision", "no_progress"), (event, self.faults)
            self.counts["asked"] += 1
            self.run.process.wait()
            damaged = [
                s["id"]
                for s in self.pc.json("status", self.source)["stages"]
                if s["state"] == "damaged"
            ]
            self.start(*(["--from", damaged[0]] if damaged else []))

    def inject(self):
        self.due = None
        (name,) = self.chance.choices(list(FAULTS), WEIGHTS)
        self.faults.append(name)
        self.rig.do("set", lose_assign_replies=int("reply lost" in name))
        action, arguments = FAULTS[name]
        self.rig.do(action, **arguments)
        if name == "app killed":
            self.run.kill()
            self.start()
        self.note_what_is_safe()

    def note_what_is_safe(self):
        """Apart from the runner: it and all stages before have marker and output on Drive."""
        for stage in STAGES:
            attempt = self.finished_attempts.get(stage)
            markers = list(self.root.glob(f".tasuki/markers/{stage}/*-{attempt}.done.json"))
            if not markers or (self.root / f"{stage}.bin").read_bytes() != self.right[stage]:
                break
            self.safe.add(stage)


def ordeal(folder, seed):
    with StandIn(folder / "rig") as rig, Tasuki(folder / "home", rig) as pc:
        one = Ordeal(folder, rig, pc, seed)
        one.play()
        print(f"  seed {seed}: {'; '.join(one.faults)} -> {dict(+one.counts)}", flush=True)
        return one.counts + Counter(faults=len(one.faults))


def measure(folder):
    with ThreadPoolExecutor(3) as pool:
        total = sum(pool.map(lambda seed: ordeal(folder / str(seed), seed), range(RUNS)), Counter())
    print(
        f"{total['faults']} faults, in which Drive lost {total['lost']} writes\n"
        f"runs finished: {total['finished']} of {RUNS} (asking a person {total['asked']} times)\n"
        f"stages wrongly skipped: {total['skipped']}, wrongly repeated: {total['repeated']}\n"
        f"VMs leaked: {total['leaked']}; runs that had two VMs at once: {total['two at once']}"
    )
    wrong = sum(total[key] for key in ("skipped", "repeated", "leaked", "two at once"))
    return total["finished"] == RUNS and not wrong
