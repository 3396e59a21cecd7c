"""Scripts for each training library, through two VM deaths and a Stop, beside undisturbed runs."""

import os
import re
import shutil
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from harness import ENVIRONMENTS, TESTS
from harness.notebooks import notebook
from harness.standin import StandIn
from harness.tasuki import Tasuki

FIXTURES = TESTS / "fixtures/frameworks"
PYTHON = ENVIRONMENTS / "frameworks/bin/python"
LIBRARIES = ENVIRONMENTS / "frameworks/lib/python3.12/site-packages"
INTERVAL_SECONDS, UPLOAD_SECONDS = 2, 1
# The runner's look for a new save, the stand-in's for a file to upload, and the step under way.
SLACK_SECONDS = 0.7
DISTURBANCES = [("drop", 50), ("drop", 95), ("stop", 125)]
MOST_OVERHEAD = 0.01
ENV = '[env]\nKERAS_BACKEND = "torch"\nYOLO_OFFLINE = "true"\nOMP_NUM_THREADS = 1\n'
DID = re.compile(rb"did (\d+) at (\d+\.\d{6})")
DIFFERENCE = """
import sys, torch
a, b = map(torch.load, sys.argv[1:])
assert a.keys() == b.keys()
print(max(float((a[name].double() - b[name].double()).abs().max()) for name in a))
"""
TORCHRUN = "python -m torch.distributed.run --master-addr 127.0.0.1 --nproc-per-node 2 train.py"


class Case(NamedTuple):
    name: str
    script: str
    # How it is brought: as a notebook, a script, or a notebook that launches the script.
    form: str = "notebook"
    libraries: str = str(LIBRARIES)

    def source(self):
        return (FIXTURES / self.script).read_text()


CASES = [
    Case("trainer-4", "with_trainer.py", libraries=f"{ENVIRONMENTS}/transformers4:{LIBRARIES}"),
    Case("trainer-5", "with_trainer.py", "script"),
    Case("trainer-torchrun", "with_trainer.py", "launcher"),
    Case("trl", "with_trl.py"),
    Case("lightning", "with_lightning.py"),
    Case("keras", "with_keras.py"),
    Case("ultralytics", "with_ultralytics.py"),
    Case("accelerate", "with_accelerate.py", "script"),
    Case("plain-loop", "with_loop.py", "script"),
]


def bring(pc, case, folder, adapts):
    """As a person would: by the import, whose interval alone is then shortened."""
    source, text = folder / "source", case.source()
    source.mkdir()
    shutil.copy(FIXTURES / "progress.py", source)
    if case.form != "notebook":
        (source / ("01_train.py" if case.form == "script" else "train.py")).write_text(text)
    if case.form != "script":
        cells = text.split("# %%\n") if case.form == "notebook" else [f"!{TORCHRUN}"]
        (source / "01_train.ipynb").write_text(notebook(*cells))
    pipeline = folder / "pipeline"
    assert "error" not in pc.json("import", source, "-o", pipeline)
    manifest = (pipeline / "pipeline.toml").read_text()
    wanted = r"auto_resume = true.*\nsave_every_minutes = 10\b"
    settings = f"auto_resume = true\nsave_every_minutes = {INTERVAL_SECONDS / 60:.5f}"
    manifest, count = re.subn(wanted, settings if adapts else "", manifest)
    assert count == 1, manifest
    (pipeline / "pipeline.toml").write_text(f"{manifest}\n{ENV}")
    return pipeline


class Trial:
    def __init__(self, rig, pc, pipeline):
        self.rig, self.pc, self.pipeline = rig, pc, pipeline
        # For each attempt, the time of each step. They are read on the VM, since the PC's lag.
        self.attempts = []
        self.intervals = [INTERVAL_SECONDS]
        self.is_exact = None
        self.warnings = set()
        self._log = None

    def run(self, disturbances):
        run, stopper, pending = self.pc.start(self.pipeline), None, list(disturbances)
        while True:
            event = run.poll_event(0.02)
            self._take(event)
            if event.get("event") == "finished":
                self._read_steps()
                if not stopper:
                    break
                stopper.wait()
                assert self.pc.states(self.pipeline) == ["interrupted"]
                run, stopper = self.pc.start(self.pipeline), None
            elif pending and not event and self._read_steps() >= pending[0][1]:
                if pending.pop(0)[0] == "drop":
                    self.rig.do("drop")
                    self._read_steps()
                    self._log = None
                    run.until("warning", code="session_dropped")
                else:
                    stopper = self.pc.start(self.pipeline, command="stop").process
        assert event["ok"] and not pending, (event, run.log[-30:])

    def _take(self, event):
        kind = event.get("event")
        if kind == "stage" and event["state"] == "running":
            (path,) = self.rig.content().glob(f"tasuki-vm/jobs/*/{event['attempt']}.log")
            if self._log is None or self._log.name != str(path):
                self._log = open(path, "rb")  # noqa: SIM115 - It must outlive its VM.
                self.attempts.append({})
        elif kind == "training":
            self.intervals.append(event["interval"])
            self.is_exact = event["exact"]
        elif kind == "warning":
            self.warnings.add(event["code"])

    def _read_steps(self):
        if self._log is None:
            return 0
        self._log.seek(0)
        self.attempts[-1] = {int(n): float(at) for n, at in DID.findall(self._log.read())}
        return max(self.attempts[-1], default=0)

    def repeats(self):
        """For each disturbance, the steps that were taken again, and the seconds they had taken."""
        for before, after in zip(self.attempts, self.attempts[1:]):
            assert min(after) <= max(before) + 1, "steps were left out"
            times = [at for step, at in before.items() if step >= min(after)]
            yield len(times), max(times) - min(times) if times else 0

    def step_seconds(self):
        times = list(self.attempts[0].values())
        return statistics.median(later - earlier for earlier, later in zip(times, times[1:]))


def trial(case, folder, adapts=True, disturbances=()):
    with StandIn(folder / "rig") as rig, Tasuki(folder / "home", rig) as pc:
        rig.do("set", python_path=case.libraries, upload_seconds=UPLOAD_SECONDS, ask_consent=False)
        result = Trial(rig, pc, bring(pc, case, folder, adapts))
        result.run(disturbances)
        assert not rig.state()["live"]
        (result.weights,) = rig.drive.rglob("weights.pt")
        return result


def difference(one, other):
    return float(subprocess.check_output([PYTHON, "-c", DIFFERENCE, one.weights, other.weights]))


def measure_case(case, folder):
    # Side by side, so that both meet the same machine.
    with ThreadPoolExecutor() as pool:
        plain, calm = pool.map(lambda on: trial(case, folder / f"adapts-{on}", on), (False, True))
    rough = trial(case, folder / "rough", disturbances=DISTURBANCES)
    *drops, stop = rough.repeats()
    assert len(drops) == 2
    interval = max(filter(None, rough.intervals))
    added = calm.step_seconds() - plain.step_seconds()
    overhead, apart = added / plain.step_seconds(), difference(plain, rough)
    unchanged = difference(plain, calm)
    print(
        f"{case.name}: saved every {interval:.1f} s at most, called "
        f"{'exact' if rough.is_exact else 'inexact'}; warnings: {sorted(rough.warnings)}\n"
        f"  steps repeated: {' and '.join(f'{n} ({s:.1f} s)' for n, s in drops)} after the drops, "
        f"{stop[0]} after Stop\n"
        f"  largest difference from the weights without an adapter: {apart:g}; "
        f"undisturbed, {unchanged:g}\n"
        f"  overhead: {overhead:+.2%}, {added * 1000:+.2f} ms a step",
        flush=True,
    )
    allowed = interval + UPLOAD_SECONDS + SLACK_SECONDS
    is_cheap = all(seconds <= allowed for _, seconds in drops) and not stop[0]
    return (
        is_cheap and not unchanged and not (rough.is_exact and apart) and overhead < MOST_OVERHEAD
    )


def measure(folder):
    chosen = os.environ.get("TASUKI_BENCH_CASES", "").split() or [case.name for case in CASES]
    # A VM cannot keep the libraries' bytecode.
    for case in CASES:
        imports = re.findall(r"^(?:import|from) (?!progress|tasuki).*", case.source(), re.MULTILINE)
        code = "\n".join(["from transformers import GPT2LMHeadModel, Trainer", *imports])
        variables = {"KERAS_BACKEND": "torch", "PYTHONPATH": case.libraries}
        if case.name in chosen:
            subprocess.check_output([PYTHON, "-c", code], env=variables | {"HOME": folder})
    cases = {case.name: case for case in CASES}
    missed = [name for name in chosen if not measure_case(cases[name], folder / name)]
    if missed:
        print(f"missed an aim: {', '.join(missed)}")
    return not missed
