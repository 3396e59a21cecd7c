"""A 1 GiB checkpoint each way on the `pc` store, beside one plain `colab download`."""

import contextlib
import hashlib
import itertools
import os
import shutil
import subprocess
import threading
import time
from pathlib import Path

from harness import wait_until
from harness.standin import StandIn
from harness.tasuki import Tasuki

CONNECTION_BYTES_PER_SECOND = 20e6
AIM_SPEED = 2
AIM_MEMORY = 1 / 5
PATIENCE = 900
WEIGHTS = "tasuki/p/saved/checkpoint-1/weights"
MANIFEST = """
name = "p"
[target]
gpu = "T4"
store = "pc"
[[stage]]
id = "train"
script = "train.py"
checkpoints = "saved"
args = ["{mib}"]
"""
TRAIN = """
import hashlib, os, pathlib, sys, time
if resumed := os.environ.get("TASUKI_RESUME_FROM"):
    with open(resumed + "/weights", "rb") as weights:
        weights.read(1)
        print("restored", flush=True)
        weights.seek(0)
        print("sha256", hashlib.sha256(weights.read()).hexdigest())
else:
    draft = pathlib.Path("/content/draft")
    draft.mkdir()
    with open(draft / "weights", "wb") as weights:
        for _ in range(int(sys.argv[1])):
            weights.write(os.urandom(1 << 20))
    os.makedirs("saved", exist_ok=True)
    draft.rename("saved/checkpoint-1")
    print("saved", flush=True)
    time.sleep(3600)
"""


def family_of(pid):
    family = [pid]
    for member in family:
        with contextlib.suppress(OSError):
            for children in Path(f"/proc/{member}/task").glob("*/children"):
                family += map(int, children.read_text().split())
    return family


def resident_bytes(pid):
    with contextlib.suppress(OSError):
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return 0


class Measured:
    """The time of a block, and the most memory that a process and its descendants held at once."""

    def __init__(self, pid):
        self.memory = 0
        self._pid = pid
        self._has_ended = threading.Event()
        self._sampler = threading.Thread(target=self._sample)

    def __enter__(self):
        self._began = time.monotonic()
        self._sampler.start()
        return self

    def __exit__(self, *_):
        self.seconds = time.monotonic() - self._began
        self._has_ended.set()
        self._sampler.join()

    def _sample(self):
        for turn in itertools.count():
            if self._has_ended.wait(0.02):
                return
            # Listing takes CPU from the transfer, and a CLI needs longer than this to start.
            if turn % 10 == 0:
                family = family_of(self._pid)
            self.memory = max(self.memory, sum(map(resident_bytes, family)))


def sha256_of(path):
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def until_log(run, text):
    while (event := run.next_event(PATIENCE)).get("text") != text:
        assert event["event"] != "finished", event


def by_tasuki(folder, mib):
    source = folder / "source"
    source.mkdir(parents=True)
    (source / "pipeline.toml").write_text(MANIFEST.format(mib=mib))
    (source / "train.py").write_text(TRAIN)
    with StandIn(folder / "rig") as rig, Tasuki(folder / "home", rig) as pc:
        rig.do("set", connection_bytes_per_second=CONNECTION_BYTES_PER_SECOND)
        stored = pc.home / "store" / WEIGHTS
        run = pc.start(source)
        until_log(run, "saved")
        with Measured(run.process.pid) as to_pc:
            wait_until(stored.exists, PATIENCE)
        wait_until(lambda: list(pc.home.glob("store/tasuki/p/.tasuki/checkpoints/*/*.json")))

        rig.do("drop")
        wait_until(lambda: rig.state()["rented"] == 2)
        jobs = rig.content() / "tasuki-vm/jobs"
        wait_until(lambda: list(jobs.glob("*/pc")))
        with Measured(run.process.pid) as to_vm:
            until_log(run, "restored")
        while (event := run.next_event(PATIENCE))["event"] != "finished":
            pass
        assert f"sha256 {sha256_of(stored)}" in run.log and run.process.wait() == 0, event
    return stored, to_pc, to_vm


def by_plain_download(folder, weights):
    with StandIn(folder / "rig") as rig:
        rig.do("set", connection_bytes_per_second=CONNECTION_BYTES_PER_SECOND)
        subprocess.run([rig.colab, "new", "-s", "plain"], check=True, capture_output=True)
        shutil.copy(weights, rig.content() / "weights")
        # Jupyter may still be starting.
        subprocess.run([rig.colab, "ls", "-s", "plain"], check=True, capture_output=True)
        command = [rig.colab, "download", "-s", "plain", "/content/weights", folder / "weights"]
        client = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        with Measured(client.pid) as plain:
            assert client.wait() == 0
    assert sha256_of(folder / "weights") == sha256_of(weights)
    return plain


def measure(folder, mib=1024):
    weights, to_pc, to_vm = by_tasuki(folder / "tasuki", mib)
    plain = by_plain_download(folder / "plain", weights)

    def figures(measured):
        speed = (mib << 20) / measured.seconds / 1e6
        return f"{measured.seconds:.1f} s ({speed:.1f} MB/s), {measured.memory / 1e6:.0f} MB"

    print(f"plain colab download of {mib} MiB: {figures(plain)}")
    is_met = True
    for name, ours in (("to this PC", to_pc), ("to a new VM", to_vm)):
        speed, memory = plain.seconds / ours.seconds, ours.memory / plain.memory
        is_met &= speed >= AIM_SPEED and memory < AIM_MEMORY
        print(
            f"{name}: {figures(ours)}; {speed:.2f} times the speed (aim {AIM_SPEED}), "
            f"{memory:.2f} of the memory (aim: under {AIM_MEMORY})"
        )
    return is_met
