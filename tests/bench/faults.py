"""Three hundred seeded faults on each store, against the real CLI.

Drive uploads late and out of order. TASUKI_BENCH_SEEDS chooses other runs, as in "3 17", and
TASUKI_BENCH_STORES other stores, as in "pc hf". TASUKI_BENCH_KEEP names a folder in which to keep
each run's journal and store.
"""

import contextlib
import os
import random
import re
import shutil
import subprocess
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import CLI_ENV, TESTS
from harness.standin import StandIn
from harness.stores import STORES, Store
from harness.tasuki import Tasuki
from rig import preload

from .ladders import STAGES, with_its_own_folder, written_for_tasuki

SEEDS = [int(seed) for seed in os.environ.get("TASUKI_BENCH_SEEDS", "").split()] or range(60)
KINDS = os.environ.get("TASUKI_BENCH_STORES", "").split() or STORES
AT_ONCE = 6
RUN_SECONDS = 900
MOST_QUESTIONS = 5
# Each with its weight, knobs and action. A VM's death is what loses files, so it comes up most.
FAULTS = {
    "VM dies": (5, {}, "drop", {}),
    "VM dies unheard": (3, {}, "drop", {"swallow": True}),
    "VM dies, next rental's reply lost": (1, {"lose_assign_replies": 1}, "drop", {}),
    "VM dies, next GPU refused": (1, {"outcomes": {"A100": "quota_denied"}}, "drop", {}),
    "VM dies, next exec hangs": (1, {"hang_execs": [False, True]}, "drop", {}),
    "VM dies with the app killed": (1, {}, "drop", {}),
    "connection cut": (1, {}, "cut", {}),
    "connection swallowed": (1, {}, "swallow", {}),
    "token expires": (1, {}, "expire_tokens", {}),
    "CLI drops its record": (1, {}, "deny_being_there", {}),
    "runner killed": (1, {}, "kill", {"pattern": ".zip run "}),
    "kernel killed": (1, {}, "kill", {"pattern": "ipykernel_launcher"}),
}
# A ladder's files are larger than this.
PART_WAY = 100_000
STORE_FAULTS = {
    "drive": {
        "mount dies": (1, {}, "kill", {"pattern": "/run/rig/drive-cache"}),
        "mount hangs for a while": (1, {}, "hang_drive", {}),
    },
    "pc": {
        "transfers cut": (1, {"cut_transfers_after": [PART_WAY] * 2}, "state", {}),
        "transfer damaged": (1, {"damage_transfers_after": [PART_WAY]}, "state", {}),
        "transfer hangs": (1, {"hang_transfers": [True]}, "state", {}),
        "VM dies, restoring cut": (1, {"cut_transfers_after": [PART_WAY] * 2}, "drop", {}),
    },
    "hf": {
        "transfers cut": (1, {"bucket_cuts": 2}, "state", {}),
        "rate limit": (1, {"bucket_limit_seconds": 8}, "state", {}),
        "hub down for a while": (1, {"bucket_is_down": True}, "state", {}),
        "VM dies, restoring damaged": (1, {"bucket_flips": 1}, "drop", {}),
    },
}
APP_FAULTS = {"app killed": (1, {}, "state", {})}
HANG_SECONDS = 8
SAFE = re.compile(r"Stages? ([\d–, ]+) (?:is|are) safe [oi]n")
RESUMES = re.compile(r"Stage (\d) resumes from checkpoint (\d+), which is [oi]n")


def numbers_in(ranges):
    bounds = (part.split("–") for part in ranges.split(", "))
    return [number for ends in bounds for number in range(int(ends[0]), int(ends[-1]) + 1)]


class Ordeal:
    """One run, with a fault in each stage."""

    def __init__(self, folder, rig, pc, seed, kind):
        self.rig, self.pc = rig, pc
        self.store = Store(kind, pc, rig)
        self.faults = FAULTS | STORE_FAULTS[kind] | APP_FAULTS
        self.chance = random.Random(seed)
        self.ladder = with_its_own_folder() if seed % 2 else written_for_tasuki()
        self.source = shutil.copytree(TESTS / "fixtures" / self.ladder.fixture, folder / "ladder")
        self.root = self.store.top / "tasuki/ladder"
        self.counts = Counter()
        self.story = []
        self.finished_attempts = {}
        self.safe = set()
        self.promised_steps = {}
        self.due = self.thaw_at = None
        self.run = None
        rig.do("seed", seed=seed)
        rig.do("set", upload_seconds=10)
        pc.configure(silence_seconds=15)

    def leave_older_results(self):
        """Of the same sizes, so that only their content tells them from this run's."""
        manifest = self.source / "pipeline.toml"
        text = manifest.read_text()
        if '"new"' in text:
            manifest.write_text(text.replace('"new"', '"old"'))
            assert self.pc.run(self.source, "--target", "local", "--root", self.root).status == 0
        manifest.write_text(f'{text}[target]\ngpu = ["A100", "L4"]\n{self.store.table}')

    def start(self, *options):
        self.run = self.pc.start(self.source, "--stop-orphans", *options)

    def play(self):
        self.leave_older_results()
        self.start()
        deadline = time.monotonic() + RUN_SECONDS
        while time.monotonic() < deadline and self.counts["questions"] <= MOST_QUESTIONS:
            event = self.run.poll_event(0.1)
            if event.get("ok"):
                self.counts["finished"] = 1
                break
            self.react(event)
            if self.due and time.monotonic() >= self.due:
                self.inject()
            if self.thaw_at and time.monotonic() >= self.thaw_at:
                self.thaw_at = None
                self.thaw()
            self.open_gates()
        state = self.rig.state()
        self.counts["skipped"] = sum(not self.has(self.ladder.results[s]) for s in STAGES)
        self.counts["leaked"] = state["live"]
        self.counts["two at once"] = int(state["most_at_once"] > 1)
        self.counts["lost"] = sum(len(vm["lost_files"]) for vm in state["vms"])

    def thaw(self):
        self.rig.do("set", bucket_is_down=False)
        if self.store.kind == "drive":
            self.do_to_vm("thaw_drive")

    def open_gates(self):
        for content in self.rig.drive.parent.parent.glob("vm*/content"):
            for stage in STAGES[: self.counts["faults"]]:
                with contextlib.suppress(FileNotFoundError):
                    (content / self.ladder.gates / stage).touch()

    def react(self, event):
        kind = event.get("event")
        if kind == "consent":
            self.counts["consents"] += 1
            with contextlib.suppress(OSError):  # The link dies with its VM.
                self.rig.click(event["url"])
                self.run.type()
        elif kind == "warning":
            self.story.append(event["code"])
            self.check_sentences(event["message"])
        elif kind == "stage" and event["state"] == "running":
            is_new = event["attempt"] not in self.finished_attempts.values()
            self.count_wrong("repeated", is_new and event["id"] in self.safe, event["id"])
        elif kind == "stage" and event["state"] == "done":
            self.finished_attempts[event["id"]] = event["attempt"]
        elif kind == "log":
            if step := re.fullmatch(r"from step (\d+)", event["text"]):
                is_lower = int(step[1]) < self.promised_steps.pop(event["id"], 0)
                self.count_wrong("false claims", is_lower, event["id"], event["text"])
            if not self.due and STAGES.index(event["id"]) == self.counts["faults"]:
                self.due = time.monotonic() + self.chance.uniform(0, 8)
        elif kind == "finished":
            self.answer(event["code"])

    def answer(self, question):
        self.story.append(f"ASKED {question}")
        self.counts["questions"] += 1
        self.counts["asked"] = self.counts[f"asked: {question}"] = 1
        self.run.process.wait()
        if question == "rerun_decision":
            self.promised_steps.clear()  # The answer is to redo the stage, and not to resume it.
        stages = self.pc.json("status", self.source)["stages"]
        damaged = [stage["id"] for stage in stages if stage["state"] == "damaged"]
        if damaged and question in ("damage_decision", "replace_decision"):
            self.safe -= {stage for stage in STAGES if stage >= damaged[0]}
            self.promised_steps.clear()
            self.start("--from", damaged[0])
        else:
            self.start()

    def inject(self):
        self.due = None
        self.check_status()
        (name,) = self.chance.choices(list(self.faults), [f[0] for f in self.faults.values()])
        self.story.append(f"[{name}]")
        self.counts["faults"] += 1
        _, knobs, action, arguments = self.faults[name]
        self.rig.do("set", **{"lose_assign_replies": 0, "outcomes": {}, **knobs})
        if "app killed" in name:
            self.run.kill()
        self.do_to_vm(action, **arguments)
        if "app killed" in name:
            self.promised_steps.clear()  # The log is shown again from its beginning.
            self.start()
        self.thaw_at = time.monotonic() + HANG_SECONDS if "for a while" in name else self.thaw_at
        self.note_what_is_safe()

    def do_to_vm(self, action, **arguments):
        if self.rig.state()["live"]:
            self.rig.do(action, **arguments)

    def has(self, files):
        """In the store itself, whatever Tasuki believes."""
        try:
            return all((self.store.top / name).read_bytes() == data for name, data in files.items())
        except FileNotFoundError:
            return False

    def count_wrong(self, what, is_wrong, *details):
        self.counts[what] += is_wrong
        self.story += [f"WRONG ({what}): {details}"] * is_wrong

    def check_safe(self, stage):
        self.counts["safe claims"] += 1
        self.count_wrong("false claims", not self.has(self.ladder.results[stage]), stage, "safe")
        self.safe.add(stage)

    def check_status(self):
        for stage in self.pc.json("status", self.source)["stages"]:
            if stage["state"] == "done" and stage["upload"] == "on_drive":
                self.check_safe(stage["id"])

    def check_sentences(self, text):
        if safe := SAFE.search(text):
            for number in numbers_in(safe[1]):
                self.check_safe(f"s{number}")
        if resumes := RESUMES.search(text):
            stage, step = f"s{resumes[1]}", int(resumes[2])
            saved = self.ladder.checkpoints.items()
            usable = (files for key, files in saved if key[0] == stage and key[1] >= step)
            self.counts["resume claims"] += 1
            self.count_wrong("false claims", not any(map(self.has, usable)), stage, step)
            self.promised_steps[stage] = step

    def note_what_is_safe(self):
        """Apart from Tasuki: it and all stages before have marker and results in the store."""
        for stage in STAGES:
            attempt = self.finished_attempts.get(stage)
            markers = self.root.glob(f".tasuki/markers/{stage}/*-{attempt}.done.json")
            is_marked = any(marker.stat().st_size for marker in markers)
            flag = {"mine/base/.complete": b""} if self.ladder.gates == "." else {}
            if not is_marked or not self.has(self.ladder.results[stage] | flag):
                break
            self.safe.add(stage)


def ordeal(folder, seed, kind):
    with StandIn(folder / "rig") as rig, Tasuki(folder / "home", rig) as pc:
        one = Ordeal(folder, rig, pc, seed, kind)
        try:
            one.play()
        except Exception:
            one.story.append(traceback.format_exc())
        print(f"  {kind} {seed}: {' '.join(one.story)} -> {dict(+one.counts)}", flush=True)
    if kept := os.environ.get("TASUKI_BENCH_KEEP"):
        shutil.copytree(folder / "home", f"{kept}/{kind}-{seed}/home")
        shutil.copytree(one.store.top, f"{kept}/{kind}-{seed}/store")
    shutil.rmtree(folder, ignore_errors=True)
    return one.counts


def measure(folder):
    """Nothing here is timed, so programs are forked from preloaded ones, as in the tests."""
    line = [sys.executable, "-B", "-m", "preload", CLI_ENV, "env", f"--chdir={TESTS}"]
    line += [f"{preload.WANTED}=1", sys.executable, "-B", "-m", __name__, folder]
    return subprocess.run(line, cwd=TESTS / "rig", check=False).returncode == 0


def meets_its_aims(folder, kind):
    with ThreadPoolExecutor(AT_ONCE) as pool:
        counts = pool.map(lambda seed: ordeal(folder / f"{kind}-{seed}", seed, kind), SEEDS)
        total = sum(counts, Counter())
    why = {key[7:]: count for key, count in total.items() if key.startswith("asked: ")}
    lost = f", in which Drive lost {total['lost']} writes" if kind == "drive" else ""
    print(
        f"{kind}: {total['faults']} faults{lost}\n"
        f"runs finished: {total['finished']} of {len(SEEDS)}\n"
        f"runs that asked a person: {total['asked']} {why}; consents: {total['consents']}\n"
        f"false claims: {total['false claims']}, of {total['safe claims']} of being safe "
        f"and {total['resume claims']} of resuming\n"
        f"stages wrongly skipped: {total['skipped']}, wrongly repeated: {total['repeated']}\n"
        f"VMs leaked: {total['leaked']}; runs that had two VMs at once: {total['two at once']}"
    )
    wrong = ("false claims", "skipped", "repeated", "leaked", "two at once")
    wrong += () if kind == "drive" else ("consents",)
    return total["finished"] == len(SEEDS) and not any(total[key] for key in wrong)


if __name__ == "__main__":
    verdicts = [meets_its_aims(Path(sys.argv[1]), kind) for kind in KINDS]
    sys.exit(not all(verdicts))
