"""Saves two checkpoints, then waits for a word in the gate file: "open", or "fail"."""

import argparse
import json
import os
import sys
import time
from pathlib import Path

from tally import count_this_attempt

parser = argparse.ArgumentParser()
parser.add_argument("--config")
parser.add_argument("--resume", default="")
parser.add_argument("--rehearsal", action="store_true")
options = parser.parse_args()
assert options.resume == os.environ.get("TASUKI_RESUME_FROM", "")
assert Path(os.environ["TASUKI_ROOT"]).samefile(".")
count_this_attempt()

gate = Path(os.environ.get("GATE", os.environ["TASUKI_SCRATCH"] + "/gate"))
done = Path(options.resume, "steps.txt").read_text().split() if options.resume else []
print("begins after", done, "with", *(os.environ[name] for name in ("LR", "EPOCHS", "LABEL")))
for step in json.loads(Path(options.config).read_text())["steps"][len(done) :]:
    if step == 30:
        print("waits")
        while not (gate.exists() and gate.read_text()):
            time.sleep(0.05)
        if gate.read_text() == "fail":
            sys.exit("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB")
    done.append(str(step))
    checkpoint = Path(os.environ["TASUKI_CHECKPOINTS"], f"checkpoint-{step}")
    checkpoint.mkdir(parents=True)
    (checkpoint / "steps.txt").write_text(" ".join(done))
    print({"loss": 10 / step, "step": step})

Path("adapter").mkdir(exist_ok=True)
Path("adapter/weights.txt").write_text(" ".join(done))
