"""The runner, killed at each point where it writes, leaves a state that is read rightly."""

import itertools
import os
import shutil
import signal
import sys

import pytest
from tasuki_runner.context import JobOptions
from tasuki_runner.job.job import Job
from tasuki_runner.paths import Paths
from tasuki_runner.protocol.plan import Plan
from tasuki_runner.state.markers import Markers
from tasuki_runner.state.resolver import StateResolver
from tasuki_runner.store.folder import FolderStore

WRITES = {"os.rename", "os.remove", "os.mkdir", "os.chmod", "os.utime"}
TRAIN = """
    echo b >> "$TALLY"
    word=$(cat "${TASUKI_RESUME_FROM:-/dev/null}/word" 2>/dev/null || cat a.txt)
    mkdir -p saved/checkpoint-1 && echo "$word" > saved/checkpoint-1/word
    echo "$word" > b.txt
"""


def die_at_write(number):
    """A file that is being opened is left created and empty: the worst that a kill can do."""
    writes = itertools.count(1)

    def hook(event, arguments):
        opens = event == "open" and isinstance(arguments[0], str) and arguments[2] & os.O_CREAT
        if (opens or event in WRITES) and next(writes) == number:
            if opens and os.path.isdir(os.path.dirname(arguments[0])):
                os.open(arguments[0], arguments[2])
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(hook)


def run_job(paths, bundle, dying_at=None):
    """Whether it ran to its end."""
    paths.job_dir.mkdir(parents=True)
    shutil.copyfile(bundle, paths.bundle)
    if (pid := os.fork()) == 0:
        try:
            job = Job(paths, FolderStore(paths.root), Plan.read(bundle), JobOptions({}))
            if dying_at:
                die_at_write(dying_at)
            job.run()
        finally:
            os._exit(0)
    return os.waitpid(pid, 0)[1] == 0


def states(paths, plan):
    resolver = StateResolver(paths, plan, Markers(paths))
    return {stage.id: resolver.state_of(stage).state for stage in plan.stages}


@pytest.mark.parametrize("over_older_results", [False, True])
def test_every_kill_is_recovered(pc, folder, tmp_path, monkeypatch, over_older_results):
    tally = tmp_path / "tally"
    pc.env["TALLY"] = str(tally)
    monkeypatch.setenv("TALLY", str(tally))
    folder.write("train.sh", TRAIN)
    folder.write("word.txt", "old\n")
    folder.stages(
        'id = "a", run = "echo a >> $TALLY; cat word.txt > a.txt"',
        'id = "b", script = "train.sh", outputs = ["b.txt"], checkpoints = "saved"',
    )
    assert pc.run(folder).status == 0
    older = shutil.copytree(folder.root, tmp_path / "older")
    folder.write("word.txt", "new\n")
    assert pc.run(folder).status == 0
    (bundle,) = pc.home.glob("runs/*/job.zip")
    plan = Plan.read(bundle)

    for point in itertools.count(1):
        root, work = tmp_path / f"root{point}", tmp_path / f"work{point}"
        if over_older_results:
            shutil.copytree(older, root)
        if run_job(Paths(root, work, "killed"), bundle, dying_at=point):
            break
        paths = Paths(root, work, "next")
        found = states(paths, plan)
        assert not {"damaged", "failed"} & set(found.values()), (point, found)
        done = {stage for stage, state in found.items() if state == "done"}
        is_current = found["a"] == "done"
        for stage in done if is_current else ():
            assert (root / f"{stage}.txt").read_text() == "new\n", (point, stage)

        tally.write_text("")
        assert run_job(paths, bundle)
        assert states(paths, plan) == {"a": "done", "b": "done"}, point
        assert (root / "b.txt").read_text() == "new\n", point
        expected = sorted({"a", "b"} - done) if is_current else ["a", "b"]
        assert tally.read_text().split() == expected, point
    assert point > 40
    print(f"{point - 1} kill points")
