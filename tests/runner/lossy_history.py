"""Starts on a Drive that loses what it has not uploaded, each held to a simple model.

The planner, the runner and the stages' processes are real. A drop is played by letting the job end,
and then going back to what Drive had at one of its events.
"""

import hashlib
import json
import os
import shutil
import time
import zipfile
from collections import Counter

from harness.runner import SOURCES
from runner.histories import History
from runner.late_store import LateStore
from tasuki_runner.context import JobOptions
from tasuki_runner.job.job import Job
from tasuki_runner.paths import Paths

SCRIPTS = {
    "fetch": """
        test -e $D/own/base/.done && exit
        mkdir -p $D/own/base
        for n in 1 2; do test -e $D/own/base/$n || echo shard > $D/own/base/$n; done
        touch $D/own/base/.done
    """,
    "prep": "cat $D/own/base/? prep.cfg | md5sum > $D/own/data; date +%N > $D/own/prep.log",
    "train": """
        step=0; state=$(cat $D/own/data train.cfg | md5sum)
        if test "$TASUKI_RESUME_FROM"; then
            step=${TASUKI_RESUME_FROM##*-}; state=$(cat $TASUKI_RESUME_FROM/state)
        fi
        echo "from $step"
        while ((step++ < 3)); do
            state=$(echo "$state" | md5sum)
            mkdir -p saved/checkpoint-$step; echo "$state" > saved/checkpoint-$step/state
            test "step $step" != "$STOP_AT" || { touch $STOP_FLAG; exec sleep 600; }
        done
        echo "$state" > model
    """,
    "report": "cat model report.cfg | md5sum > $D/own/report",
}
RESULTS = {
    "fetch": ["own/base/1", "own/base/2"],
    "prep": ["own/data"],
    "train": ["tasuki/p/model"],
    "report": ["own/report"],
}


def md5sum(text):
    return f"{hashlib.md5(text.encode()).hexdigest()}  -\n"


def contents(top):
    found = {}
    for folder, _, names in os.walk(top):
        for path in (os.path.join(folder, name) for name in names):
            try:
                with open(path, "rb") as file:
                    found[os.path.relpath(path, top)] = file.read(), os.stat(path).st_mtime_ns
            except FileNotFoundError:
                continue
    return found


class Cloud(LateStore):
    def __init__(self, root):
        super().__init__(root)
        self.top = root.parents[1]
        self.files = contents(self.top)

    def is_uploaded(self, file):
        return self.files.get(os.path.relpath(file, self.top)) == (
            file.read_bytes(),
            file.stat().st_mtime_ns,
        )

    def upload_some(self, chance, share):
        now = contents(self.top)
        for name in sorted(now.keys() | self.files.keys()):
            luck = chance.random()
            if name in now and luck < share:
                self.files[name] = now[name]
            elif luck < share:
                del self.files[name]
            elif luck > 0.9 and name not in self.files:
                self.files[name] = b"", now[name][1]

    def go_back_to(self, files):
        shutil.rmtree(self.top)
        self.top.mkdir()
        for name, (data, written) in files.items():
            (self.top / name).parent.mkdir(parents=True, exist_ok=True)
            (self.top / name).write_bytes(data)
            os.utime(self.top / name, ns=(written, written))


class LossyHistory(History):
    def __init__(self, probe, folder, chance):
        super().__init__(probe, folder)
        self.chance = chance
        self.seen = Counter()
        self.drive = folder / "drive/MyDrive"
        self.drive.mkdir(parents=True)
        self.root = self.drive / "tasuki/p"
        self.env = {"D": str(self.drive)}
        self.stages = [{"id": name, "script": f"{name}.sh"} for name in SCRIPTS]
        for stage in self.stages[1:]:
            stage["inputs"] = [f"{stage['id']}.cfg"]
            self.files[f"{stage['id']}.cfg"] = "0"
        self["train"].update(checkpoints="saved", outputs=["model"])
        self.files |= {f"{name}.sh": text for name, text in SCRIPTS.items()}
        self.faults = []
        self._lost_since = None

    def right(self):
        """Each result as the present settings would make it, by its path on Drive."""
        data = md5sum("shard\n" * 2 + self.files["prep.cfg"])
        model = md5sum(md5sum(md5sum(md5sum(data + self.files["train.cfg"]))))
        report = md5sum(model + self.files["report.cfg"])
        names = [name for results in RESULTS.values() for name in results]
        return dict(zip(names, ["shard\n", "shard\n", data, model, report]))

    def start(self, drops=0, stop_at=0, **selection):
        """One Start, over `drops` + 1 machines. Returns how its last job ended."""
        self._starts += 1
        self.story.append(f"start {selection}, {drops} drops, stop at {stop_at}")
        self._safe, self._safe_step, self._shown = set(), 0, None
        self._attempts, self._latest = set(), {}
        began = time.time() - 0.02  # File times lag by a tick.
        for left in range(drops, -1, -1):
            self.replace_machine()
            paths = Paths(self.root, self._folder / f"machine{self._machines}", "job")
            plan = self._freeze(paths, selection, start=f"start{self._starts}")
            with zipfile.ZipFile(paths.bundle, "a") as bundle:
                for source in SOURCES.glob("stage_site/*.py"):
                    bundle.write(source, source.relative_to(SOURCES))
            if self._shown is None:
                status = self._status(paths, plan)
                preview = self._probe.ask(status=status, fresh_machine=True, **selection)
                self._shown = {stage["id"]: stage for stage in preview["inspected"]}
            # As the app tells it.
            if self._lost_since:
                paths.drop_note.write_text(str(self._lost_since))
            ending, was_dropped = self._run_job(paths, plan, stop_at, drops=left > 0)
            if was_dropped:
                self._lost_since = self._lost_since or began
            elif ending.result == "ok":
                self._lost_since = None
            assert not self.faults, "\n".join(map(str, [*self.faults, *self.story]))
            if not was_dropped:
                break
        self.story.append(f"  ended {ending.result} {ending.reason}")
        assert ending.result in ("ok", "stopped", "decision"), "\n".join(map(str, self.story))
        self.seen[ending.result] += 1
        if ending.result == "ok" and not selection:
            now = {name: (self.drive / name).read_text() for name in self.right()}
            assert now == self.right(), "\n".join(map(str, self.story))
        return ending

    def _run_job(self, paths, plan, stop_at, drops):
        self._cloud, self._snapshot = Cloud(self.root), None
        self._events_left = self.chance.randint(3, 25) if drops else -1
        self._share = self.chance.choice([0.1, 0.3, 0.6])
        self._set_aside = set(self.root.glob(".tasuki/aside/*.json"))
        secrets = {"STOP_AT": f"step {stop_at}", "STOP_FLAG": str(paths.cancel_flag)}
        job = Job(paths, self._cloud, plan, JobOptions(secrets))
        emit = job._events.emit
        job._events.emit = lambda event: (self._on_event(event.to_json()), emit(event))
        ending = job.work()
        if self._snapshot is None:
            self._check_discards()
            return ending, False
        self._cloud.go_back_to(self._snapshot)
        self.story.append(f"  dropped, losing {self._lost}")
        self.seen["drop"] += 1
        return ending, True

    def _on_event(self, event):
        if self._snapshot is not None or event["event"] == "measured":
            return
        self._check_discards()
        self._check_claims(event)
        self._cloud.upload_some(self.chance, self._share)
        self._events_left -= 1
        if self._events_left == 0:
            self._snapshot, here = dict(self._cloud.files), contents(self.drive)
            lost = (n for n in {*here, *self._snapshot} if here.get(n) != self._snapshot.get(n))
            self._lost = sorted(name.rpartition("/p/")[2] for name in lost)

    def _expect(self, holds, what):
        self.faults += [] if holds else [what]

    def _check_claims(self, event):
        kind, name = event["event"], event.get("id")
        cloud, here = self._cloud.files, contents(self.drive)
        for stage in event.get("stages", []):
            self._latest[stage["id"]] = stage["attempt"]
            for result in RESULTS[stage["id"]] if stage["state"] == "done" else ():
                self._expect(here.get(result, [b""])[0], f"done over a missing {result}")
        if kind == "warning":
            self.story.append(f"  warned {event['reason']}")
            self.seen[event["reason"]["code"]] += 1
        elif kind == "attempt_started":
            self.story.append(f"  ran {name}")
            self._attempts.add(event["attempt"])
            self._expect(self._shown[name]["action"] == "run", f"{name} ran, and was not shown to")
            self._expect(name not in self._safe, f"{name} was called safe, and ran again")
        elif kind == "resumed":
            self._expect(event["step"] >= self._safe_step, f"resumed below {self._safe_step}")
            self.seen["resumed"] += bool(event["step"])
        elif kind == "upload" and event["upload"] == "on_drive":
            step = event.get("step")
            names = [f"tasuki/p/saved/checkpoint-{step}/state"] if step else RESULTS[name]
            for result in names:
                self._expect(cloud.get(result) == here[result], f"{result} is not on Drive")
            self.story.append(f"  safe: {name} {step or ''}")
            # What was there at the Start is safe too, and may be due to run all the same.
            if step:
                self._safe_step = step
            elif self._latest[name] in self._attempts:
                self._safe.add(name)
            self.seen["safe"] += 1

    def _check_discards(self):
        for path in set(self.root.glob(".tasuki/aside/*.json")) - self._set_aside:
            self._set_aside.add(path)
            note = json.loads(path.read_text())
            is_worthless = not any(data for data, _ in contents(path.with_suffix("")).values())
            is_sent = note["from"] in self.files
            is_listed = note["from"] in self._shown["train"]["discards"]
            self._expect(is_listed or is_worthless or is_sent, f"{note} was not in the plan")
            self.seen["discard"] += is_listed
