"""A runner whose script reports each step to `probe`, and is killed or stopped at one of them."""

import json

from harness.notebooks import notebook
from harness.runner import Runner

PROBE = """
import json, os, signal, time, types
from pathlib import Path

def _write(name, value):
    if os.environ.get("RANK", "0") == "0":
        with open(f"{os.environ['PROBE']}/{name}", "a") as file:
            print(json.dumps(value), file=file)

def result(value):
    _write("results", value)

def weights(model):
    import hashlib
    tensors = [t.detach().cpu().numpy().tobytes() for t in model.state_dict().values()]
    result(hashlib.sha256(b"".join(tensors)).hexdigest())

def step(name):
    _write("steps", name)
    fault = json.loads(Path(os.environ["PROBE"], "fault").read_text())
    if fault.get("kill_at") == name:
        os.kill(os.getpid(), signal.SIGKILL)
    if fault.get("stop_at") == name:
        job = Path(os.environ["TASUKI_TRAININGS"]).parent
        (job.parent.parent / f"{job.name}.cancel").touch()
        while not Path(os.environ["TASUKI_TRAININGS"], "stop").exists():
            time.sleep(0.02)
        # A Stop that does not wait for the save then always comes first.
        time.sleep(0.3)
    if name in fault.get("minutes", {}):
        _advance_save_clock(60 * fault["minutes"][name])

def _advance_save_clock(seconds):
    from tasuki_training import clock
    was = clock.time
    clock.time = types.SimpleNamespace(
        time=lambda: was.time() + seconds, monotonic=lambda: was.monotonic() + seconds)
"""
ENV = {
    "OMP_NUM_THREADS": "1",
    "KERAS_BACKEND": "torch",
    "HF_HUB_OFFLINE": "1",
    "YOLO_OFFLINE": "true",
}


class Trial(Runner):
    def __init__(self, folder):
        super().__init__(folder)
        self.folder = folder
        self.env = ENV | {"PROBE": str(folder)}
        self.write("probe.py", PROBE)

    def script(self, text, **fields):
        self.write("train.py", text)
        self._only_stage(**{"script": "train.py"} if "run" not in fields else {}, **fields)

    def notebook(self, *cells, **fields):
        data = json.loads(notebook(*cells))
        for cell in data["cells"]:
            cell["source"] = "".join(cell["source"])
        self.files["train.ipynb"] = json.dumps(data)
        self._only_stage(script="train.ipynb", **fields)

    def _only_stage(self, **fields):
        self.stages = [{"id": "train", "auto_resume": True, "save_every_minutes": 10} | fields]

    def run(self, kill_at=None, stop_at=None, minutes=None, **choices):
        """The outcome also has `steps` and `results`: what the script told `probe` in this run.

        `minutes` says how long some steps take by the clock that saves, so that no test waits.
        """
        fault = {"kill_at": kill_at, "stop_at": stop_at, "minutes": minutes or {}}
        (self.folder / "fault").write_text(json.dumps(fault))
        for name in ("steps", "results"):
            (self.folder / name).write_text("")
        outcome = super().run(env=self.env, **choices)
        for name in ("steps", "results"):
            lines = (self.folder / name).read_text().splitlines()
            setattr(outcome, name, list(map(json.loads, lines)))
        outcome.trainings = [e for e in outcome.events if e["event"] == "training"]
        outcome.metrics = [entry for e in outcome.events for entry in e.get("log_history", [])]
        print(*outcome.log[-60:], *(e for e in outcome.events if e["event"] == "warning"), sep="\n")
        return outcome
