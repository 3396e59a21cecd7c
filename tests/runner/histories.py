"""A root with a past, on which the app's planner and the runner are asked the same question.

All that decides is real: the manifest's reader, the journal and the planner in planner-probe,
and the runner's job in this process. Only a stage's own process is played, for speed.
"""

import json
import os
import shutil
import subprocess
import zipfile
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

from harness import BUILD
from tasuki_runner.context import JobOptions
from tasuki_runner.job.job import Job
from tasuki_runner.paths import Paths
from tasuki_runner.protocol.plan import Plan
from tasuki_runner.protocol.reasons import Reason
from tasuki_runner.stage.hub import HubFetch
from tasuki_runner.state.checkpoints import step_of
from tasuki_runner.state.evidence import StageDescriber
from tasuki_runner.state.markers import Markers
from tasuki_runner.state.resolver import StateResolver
from tasuki_runner.store.folder import FolderStore


class Probe:
    def __init__(self):
        self._process = subprocess.Popen(
            [BUILD / "bin/planner-probe"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, **request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        assert "error" not in answer, answer
        return answer

    def close(self):
        self._process.communicate(timeout=10)


class MovingHub:
    """As huggingface_hub, for a repository whose branches have moved whenever they are asked."""

    def HfApi(self):
        return self

    def model_info(self, _repo, revision, files_metadata):
        commit = revision if len(revision) == 40 else os.urandom(20).hex()
        file = SimpleNamespace(rfilename="weights", size=40, lfs=None, blob_id=commit)
        return SimpleNamespace(sha=commit, siblings=[file])

    def hf_hub_download(self, _repo, name, revision, local_dir):
        local_dir.mkdir(parents=True, exist_ok=True)
        (local_dir / name).write_text(revision)
        return local_dir / name


class Death(BaseException):
    """The runner's, which leaves an attempt without its last marker."""


def save_checkpoint(folder, step):
    (folder / f"checkpoint-{step}").mkdir(parents=True, exist_ok=True)
    (folder / f"checkpoint-{step}/state.json").write_text(json.dumps({"step": step}))


def play_trainings(attempt, monitor, finishes):
    """As adapters would: a notebook has one in each of its first two cells. Each call adds 20."""
    channel = attempt._trainings._channel.folder
    brief = json.loads((channel / "brief.json").read_text())
    cells = (1, 2) if attempt._stage.is_notebook else (0,)

    def note(what, **fields):
        with (channel / "notes.jsonl").open("a") as notes:
            print(json.dumps({"what": what, "key": key, **fields}), file=notes)

    for cell in cells:
        key = f"t{cell}"
        earlier = next((t["saves"][0] for t in brief["trainings"] if t["key"] == key), {})
        step, is_finished = earlier.get("step", 0), earlier.get("finished", False)
        about = dict.fromkeys(("name", "site", "kind", "framework"), key)
        note("began", step=step, finished=is_finished, cell=cell, unit="step", exact=True, **about)
        for step in (step + 10, step + 20) if not is_finished else ():  # noqa: B020
            folder = Path(brief["folder"], key, f"save-{step}-{attempt._id}")
            folder.mkdir(parents=True)
            (folder / "weights").write_text(attempt._id)
            is_end = (finishes or cell != cells[-1]) and step == earlier.get("step", 0) + 20
            note("saved", step=step, folder=str(folder), finished=is_end)
    attempt._look_at_trainings(monitor)


def play_stage(attempt, _log, monitor):
    """In place of Attempt._execute. The stage's fate comes in the job's secrets."""
    context, stage = attempt._context, attempt._stage
    fate = context.options.secrets.get(stage.id)
    if stage.checkpoints:
        began = step_of(attempt._resumes_from) if attempt._resumes_from else 0
        for step in (began + 10, began + 20):
            save_checkpoint(context.paths.root / stage.checkpoints, step)
        if fate != "dies before sealing":
            monitor.seal_checkpoints(has_ended=True)
    if stage.auto_resume:
        play_trainings(attempt, monitor, finishes=fate in (None, "fails"))
    if fate in ("dies", "dies before sealing"):
        raise Death
    if fate == "is stopped":
        context.paths.cancel_flag.touch()
        return "stopped", Reason("stopped")
    if fate == "fails":
        return "failed", Reason("exit_status", 1)
    if stage.hf:
        assert HubFetch(context.paths, context.store, stage).run(attempt._is_forced) == 0
    for output in stage.outputs if not stage.hf else ():
        (context.paths.root / output).write_text(attempt._id)
    return "done", None


def in_toml(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{k} = {in_toml(v)}" for k, v in value.items()) + " }"
    return json.dumps(value)


def stage_of(kind, name):
    work = {"id": name, "run": "true", "outputs": [f"{name}.out"]}
    return {
        "work": work,
        "train": work | {"checkpoints": f"{name}-saved", "inputs": [f"{name}.cfg"]},
        "adapted": work | {"auto_resume": True, "inputs": [f"{name}.cfg"]},
        "notebook": {
            "id": name,
            "script": f"{name}.ipynb",
            "outputs": [f"{name}.out"],
            "auto_resume": True,
        },
        "install": {"id": name, "run": "true", "per_vm": True},
        "hf": {"id": name, "hf": {"repo": "org/model", "revision": "main", "to": f"{name}-model"}},
        "temporary": work | {"temporary": True},
        "hf_on_vm": {"id": name, "hf": {"repo": "org/model", "to": f"{name}-model", "keep": "vm"}},
    }[kind]


class History:
    def __init__(self, probe, folder, **kinds):
        self.stages = [stage_of(kind, name) for name, kind in kinds.items()]
        self.files = {f"{name}.cfg": "0" for name in kinds}
        self.cells = {n: ["a", "b", "c"] for n, kind in kinds.items() if kind == "notebook"}
        self.env = {"SEED": "0"}
        self.root = folder / "root"
        # The stages whose files have changed since a runner last described them.
        self.unseen = set()
        self.is_remembered = True
        self.journals_evidence = True
        self.story = [kinds]
        # The finished stages that the last Start ran again for their files.
        self.remade = []
        self._probe = probe
        self._folder = folder
        self._starts = 0
        self._machines = 0
        self._is_machine_fresh = True
        (folder / "source").mkdir(parents=True)
        probe.ask(forget=True)

    def __getitem__(self, name):
        return next(stage for stage in self.stages if stage["id"] == name)

    def replace_machine(self):
        self._machines += 1
        self._is_machine_fresh = True
        for stage in self.stages:
            if stage.get("temporary"):
                (self.root / stage["outputs"][0]).unlink(missing_ok=True)
            elif stage.get("hf", {}).get("keep") == "vm":
                shutil.rmtree(self.root / stage["hf"]["to"], ignore_errors=True)

    def start(self, fates=None, **selection):
        """Holds both previews to what the runner then does, and returns the one that looked."""
        self._starts += 1
        self.story.append(f"start {selection} {fates or ''}")
        paths = Paths(self.root, self._folder / f"machine{self._machines}", f"job{self._starts}")
        plan = self._freeze(paths, selection)
        previews = self._probe.ask(
            status=self._status(paths, plan), fresh_machine=self._is_machine_fresh, **selection
        )
        self.is_remembered = not self.unseen & {stage.id for stage in plan.stages}
        deeds, ending = self._run(paths, plan, fates or {}, selection)
        self.remade = self._remade(paths, plan)
        for view in ("inspected", "remembered") if self.is_remembered else ("inspected",):
            problem = disagreement(previews[view], deeds, ending, plan)
            problem = problem or disagreement_on_remakes(previews[view], self.remade, ending)
            story = "\n".join(map(str, self.story))
            assert not problem, f"{view}: {problem}\n{story}\n{previews[view]}"
        return {stage["id"]: stage for stage in previews["inspected"]}

    def _freeze(self, paths, selection, start=None):
        source = self._folder / "source"
        listed = "".join(f"{in_toml(stage)},\n" for stage in self.stages)
        manifest = f'name = "p"\nenv = {in_toml(self.env)}\nstage = [\n{listed}]\n'
        (source / "pipeline.toml").write_text(f'{manifest}[target]\nkind = "local"\n')
        for name, text in self.files.items():
            (source / name).write_text(text)
        for name, cells in self.cells.items():
            code = [{"cell_type": "code", "source": text} for text in cells]
            (source / f"{name}.ipynb").write_text(json.dumps({"cells": code}))
        home = str(self._folder / "home")
        plan = self._probe.ask(path=str(source), home=home, start=start or paths.job, **selection)
        paths.job_dir.mkdir(parents=True)
        with zipfile.ZipFile(paths.bundle, "w") as bundle:
            bundle.writestr("plan.json", json.dumps(plan))
            for name in plan["files"]:
                bundle.write(source / name, f"files/{name}")
        return Plan.read(paths.bundle)

    @staticmethod
    def _status(paths, plan):
        markers = Markers(paths)
        resolver = StateResolver(paths, plan, markers)
        describer = StageDescriber(paths, markers, resolver, hashes_checkpoints=True)
        return [describer.describe(stage) for stage in plan.stages]

    def _run(self, paths, plan, fates, selection):
        shutil.rmtree(paths.records / "aside", ignore_errors=True)
        ending = Job(paths, FolderStore(self.root), plan, JobOptions(fates)).work()
        if ending.reason == Reason("runner_error", "no end"):  # Death has ended its thread.
            ending = None
        events = [json.loads(line) for line in paths.events.read_text().splitlines()]
        for event in events if not self.journals_evidence else ():
            for stage in event.get("stages", []):
                del stage["evidence"]
        # A change of job is how the app learns that a stage which was running no longer is.
        journal = [*({"event": event} for event in events), {"memory": {"job": paths.job}}]
        self._probe.ask(journal=journal, **selection)
        self._is_machine_fresh = False
        self.unseen -= {stage.id for stage in plan.stages}
        self.unseen |= {n for n in fates if not ending and fates[n] == "dies before sealing"}
        return self._deeds(paths, plan, events), ending

    @staticmethod
    def _remade(paths, plan):
        markers = Markers(paths)
        return [
            stage.id
            for stage in plan.stages
            for marker in markers.history(stage.as_remake())
            if marker.kind == "started" and marker.data["start"] == plan.start and not stage.per_vm
        ]

    @staticmethod
    def _deeds(paths, plan, events):
        """What the runner did, by what it left: (stage, action, step, spared, moved aside)."""
        steps, spared = {}, Counter()
        for event in events:
            if event["event"] == "resumed":
                steps[event["id"]] = event["step"]
            elif event["event"] == "training" and event["state"] == "skipped":
                spared[event["id"]] += 1
        aside = [Path(*path.parts[-2:]) for path in paths.records.glob("aside/*/*/checkpoint-*")]
        markers, deeds = Markers(paths), []
        for stage in plan.stages:
            last = markers.latest(stage)
            if last and last.data.get("start") == plan.start:
                action = "keep" if last.data.get("kept") else "run"
                moved = sorted(str(path) for path in aside if path.parts[0] == stage.checkpoints)
                moved += sorted(
                    str(Path(".tasuki", *path.parts[-3:]))
                    for path in paths.records.glob(f"aside/*/**/trainings/{stage.id}/*")
                )
                deeds.append((stage.id, action, steps.get(stage.id, 0), spared[stage.id], moved))
        return deeds


def disagreement_on_remakes(preview, remade, ending):
    shown = [stage["id"] for stage in preview if stage["remade"]]
    has_ended_early = ending is None or ending.result != "ok"
    expected = [name for name in shown if name in remade or not has_ended_early]
    return None if remade == expected else f"the runner made {remade} again, and not {shown}"


def disagreement(preview, deeds, ending, plan):
    preview = [stage for stage in preview if stage["action"] != "run" or not stage["remade"]]
    shown = [(s["id"], s["action"], s["step"], s["spared"], sorted(s["discards"])) for s in preview]
    shown = [entry for entry in shown if entry[1] != "skip"]
    if deeds != shown[: len(deeds)]:
        return f"the runner did {deeds}, and the preview showed {shown}"
    rest = shown[len(deeds) :]
    if ending is None or ending.result in ("failed", "stopped"):
        return None
    if ending.result == "ok":
        return f"the runner never did {rest}" if rest else None
    # The runner asks about damage before it pays for the installs that lead up to it.
    question = ending.reason.to_json()
    asked = [s["id"] for s in preview if s["action"] == "ask" and s["why"] == question]
    if not asked:
        return f"the runner ended with {question}, and the preview showed {shown}"
    per_vm = {stage.id for stage in plan.stages if stage.per_vm}
    passed = rest[: [entry[0] for entry in rest].index(asked[0])]
    if any(action == "run" and name not in per_vm for name, action, *_ in passed):
        return f"the runner ended with {question} before {passed}"
    return None
