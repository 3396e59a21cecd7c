"""How a stage ends, and which state its markers and files then give it."""

import json
import os
import sys

import pytest
from harness import wait_until


@pytest.fixture
def chain(runner):
    """Three finished stages."""
    runner.write("b.py", "open('b.txt', 'w').write(open('a.txt').read() + 'b')")
    runner.add("a", run="printf a > a.txt")
    runner.add("b", script="b.py")
    runner.add("c", run="cp b.txt c.txt", outputs=["c.txt"])
    assert runner.states() == ["pending"] * 3
    assert runner.run().ran == ["a", "b", "c"]
    return runner


@pytest.mark.parametrize("content", ["", "{", "[]", '{"format": 1, "files": 3}'])
def test_an_unreadable_marker_is_damage(chain, content):
    (marker,) = chain.root.glob(".tasuki/markers/c/*.done.json")
    marker.write_text(content)
    assert chain.reasons()[2] == ("damaged", "marker_unreadable")
    assert chain.run().ran == ["c"]


def test_keeping_works_outside_the_chosen_stages(chain):
    chain.stages[0]["run"] = "printf A > a.txt"
    assert chain.run(keep=["a"], first="b").ran == ["b", "c"]
    assert chain.states() == ["done"] * 3


def test_a_rerun_that_leaves_its_damage_fails(runner):
    runner.add("a", run="test -e big || echo whole > big", outputs=["big"])
    runner.run()
    (runner.root / "big").write_text("torn")
    for _ in range(2):
        assert runner.run().result == "failed"
        assert runner.reasons() == [("failed", "damage_remains")]
    (runner.root / "big").unlink()
    assert runner.run().result == "ok"


def test_what_a_later_stage_changed_is_no_damage(runner):
    runner.add("a", run="echo 1 > kept; echo 1 > gone")
    runner.add("b", run="echo 2 >> kept; rm gone")
    runner.add("c", run="true")
    runner.run()
    assert runner.reasons() == [("done", None), ("done", None), ("done", "nothing_verified")]


@pytest.mark.parametrize(
    ("stage", "reason"),
    [
        ({"run": "exit 3"}, "exit_status"),
        ({"run": "kill -9 $$"}, "killed"),
        ({"run": "read answer"}, "exit_status"),
        ({"run": "true", "outputs": ["model"]}, "output_missing"),
    ],
)
def test_failures_stop_the_run_and_are_retried_only_by_a_start(runner, stage, reason):
    runner.add("a", **stage)
    runner.add("b", run="true")
    for _ in range(2):
        run = runner.run()
        assert (run.result, run.ran) == ("failed", ["a"])
    assert runner.reasons() == [("failed", reason), ("pending", None)]


@pytest.mark.parametrize(
    ("run", "result"),
    [
        ("(exit 7) | tee log", "failed"),
        ("yes | head -1", "ok"),
        ("! false # a comment", "ok"),
        ("true | false", "failed"),
        ("test $@ = x && echo after", "ok"),
    ],
)
def test_a_pipe_does_not_hide_a_failure(runner, run, result):
    runner.add("a", run=run, args=["x"] if "$@" in run else [])
    assert runner.run().result == result


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("%%capture\n1 / 0", "ZeroDivisionError"),
        ("def broken(:", "SyntaxError"),
        ("!read x\n!sleep 600 &\n!python absent.py", "CalledProcessError"),
        ("%%bash\nexit 3", "CalledProcessError"),
        ("import sys; sys.exit(2)", "SystemExit"),
    ],
)
def test_the_first_failing_cell_fails_the_stage_and_is_named(runner, monkeypatch, cell, said):
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)
    kinds, sources = ["markdown", *["code"] * 3], ["text", "x = 1", cell, "open('later', 'w')"]
    cells = [{"cell_type": kind, "source": source} for kind, source in zip(kinds, sources)]
    runner.write("n.ipynb", json.dumps({"cells": cells}))
    runner.add("n", script="n.ipynb")
    assert runner.run().result == "failed"
    reason = runner.status()[0]["reason"]
    assert (reason["code"], reason["args"][0]) == ("cell_failed", "3")
    assert reason["args"][1].startswith(said)
    assert not (runner.root / "later").exists()


def test_a_per_vm_stages_server_lives_on_and_is_nobodys_output(runner):
    server = "(exec 3>>gpu.log; while echo tick && echo tick >&3; do sleep 0.02; done) &"
    runner.add("serve", run=server, per_vm=True)
    runner.add("a", run="sleep 0.2")
    assert runner.run().result == "ok"
    size = (runner.root / "gpu.log").stat().st_size
    wait_until(lambda: (runner.root / "gpu.log").stat().st_size > size + 200)
    assert runner.states() == ["done", "done"]
