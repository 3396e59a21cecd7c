"""The seven stage states, on the local target."""

import json
import os
import signal

import pytest
from harness import processes_with, wait_until


@pytest.fixture
def chain(pc, folder):
    """Three finished stages."""
    folder.write("b.py", "open('b.txt', 'w').write(open('a.txt').read() + 'b')")
    folder.write("lib/util.py", "")
    folder.write("config.yaml", "rate: 1")
    folder.write("notes.md", "")
    folder.stages(
        'id = "a", title = "A", run = "printf a > a.txt"',
        'id = "b", script = "b.py", args = ["--config=config.yaml"], inputs = ["lib"]',
        'id = "c", run = "cp b.txt c.txt", outputs = ["c.txt"]',
        top='env.SEED = "1"',
    )
    assert pc.states(folder) == ["pending"] * 3
    assert pc.run(folder).ran == ["a", "b", "c"]
    return folder


def reasons(pc, folder):
    return [(s["state"], s["reason_code"]) for s in pc.json("status", folder)["stages"]]


def test_done_stages_are_skipped(pc, chain):
    chain.edit('title = "A"', 'title = "Another"')
    chain.write("notes.md", "edited")
    run = pc.run(chain)
    assert (run.status, run.ran, run.warnings) == (0, [], ["files_changed"])
    assert (chain.root / "notes.md").read_text() == "edited"
    assert pc.states(chain) == ["done"] * 3


@pytest.mark.parametrize(
    ("name", "old", "new", "why"),
    [
        ("b.py", "'b'", "'B'", "b.py changed"),
        ("lib/util.py", "", "x = 1", "lib changed"),
        ("config.yaml", "1", "2", "config.yaml changed"),
        ("pipeline.toml", "args = [", 'args = ["-v", ', "definition"),
    ],
)
def test_an_edit_outdates_its_stage_and_a_new_result_the_later_ones(pc, chain, name, old, new, why):
    chain.edit(old, new, name)
    stages = pc.json("status", chain)["stages"]
    assert [stage["state"] for stage in stages] == ["done", "outdated", "done"]
    assert why in stages[1]["reason"]
    assert pc.run(chain).ran == (["b", "c"] if name == "b.py" else ["b"])


def test_env_outdates_everything(pc, chain):
    chain.edit('SEED = "1"', "SEED = 2")
    assert reasons(pc, chain) == [("outdated", "env_changed")] * 3


def test_forcing_and_keeping(pc, chain):
    assert pc.run(chain, "--only", "1").ran == ["a"]
    assert pc.states(chain) == ["done"] * 3
    chain.edit("printf a", "printf A")
    assert pc.run(chain, "--only", "1").ran == ["a"]
    assert reasons(pc, chain)[1:] == [("outdated", "earlier_ran_again")] * 2
    assert pc.run(chain, "--keep", "b").ran == ["c"]
    assert pc.run(chain, "--from", "b").ran == ["b", "c"]
    chain.edit("'b'", "'B'", "b.py")
    assert pc.run(chain, "--keep", "2").ran == []
    assert reasons(pc, chain) == [("done", None), ("done", "kept"), ("done", None)]


def test_damage_names_the_file_and_asks_before_outdating(pc, chain):
    (chain.root / "a.txt").write_text("x")
    stage = pc.json("status", chain)["stages"][0]
    assert stage["state"] == "damaged" and "a.txt" in stage["reason"]
    run = pc.run(chain)
    assert (run.status, run.ran, run.ending["code"]) == (3, [], "damage_decision")
    assert pc.run(chain, "--keep", "a").ran == []

    (chain.root / "c.txt").unlink()
    assert reasons(pc, chain)[2] == ("damaged", "file_lost")
    assert pc.run(chain, "--keep", "c").ending["code"] == "cannot_keep"
    assert pc.run(chain).ran == ["c"]


def test_a_newer_marker_is_refused_untouched(pc, chain):
    (marker,) = chain.root.glob(".tasuki/markers/c/*.done.json")
    marker.write_text(json.dumps({"format": 3}))
    before = {path: path.read_bytes() for path in chain.root.rglob("*") if path.is_file()}
    run = pc.run(chain, "--from", "1")
    assert (run.status, run.ending["code"]) == (2, "newer_format")
    assert before == {path: path.read_bytes() for path in chain.root.rglob("*") if path.is_file()}


def test_a_timeout_stops_the_run_and_is_retried_only_by_a_start(pc, folder):
    folder.stages('id = "a", run = "sleep 600", timeout_hours = 0.0001', 'id = "b", run = "true"')
    for _ in range(2):
        run = pc.run(folder)
        assert (run.status, run.ran) == (1, ["a"])
    assert reasons(pc, folder) == [("failed", "timed_out"), ("pending", None)]


def test_per_vm_and_disabled_stages(pc, folder):
    folder.stages(
        'id = "install", run = "true", per_vm = true',
        'id = "off", run = "false", enabled = false',
        'id = "work", run = "true"',
    )
    assert pc.run(folder, "--only", "work").ran == ["install", "work"]
    assert pc.run(folder, "--from", "work").ran == ["work"]
    assert pc.run(folder, "--only", "install").ran == ["install"]
    assert pc.states(folder) == ["done", "pending", "done"]
    assert pc.run(folder, "--only", "off").status == 2


def test_running_attaches_and_stop_ends_the_whole_group(pc, folder):
    children = "sleep 600 & setsid sleep 600 & env -i sleep 600 &"
    script = f"trap '' TERM; {children} echo $! $TASUKI_ATTEMPT; wait"
    folder.stages(f'id = "a", run = "{script}"')
    first = pc.start(folder)
    bare_child, attempt = first.until("log")["text"].split()
    first.kill()
    assert pc.states(folder) == ["running"]

    second, third = pc.start(folder), pc.start(folder)
    assert second.until("log")["text"] == third.until("log")["text"] == f"{bare_child} {attempt}"
    assert pc.call("stop", folder).returncode == 0
    assert second.finish().ending["code"] == third.finish().ending["code"] == "run_stopped"
    assert not processes_with(f"TASUKI_ATTEMPT={attempt}")
    wait_until(lambda: not os.path.exists(f"/proc/{bare_child}/cwd"))
    assert reasons(pc, folder) == [("interrupted", "stopped")]


def test_a_force_is_used_up_and_a_dead_runners_stage_is_ended(pc, folder):
    waits = (
        "echo $PPID $TASUKI_ATTEMPT; echo b >> shared; test -e once || { touch once; sleep 600; }"
    )
    folder.stages('id = "a", run = "echo a >> shared"', f'id = "b", run = "{waits}"')
    run = pc.start(folder, "--from", "1")
    runner, attempt = run.until("log")["text"].split()
    wait_until((folder.root / "once").exists)
    os.kill(int(runner), signal.SIGKILL)
    assert (run.finish().status, run.ran) == (0, ["a", "b", "b"])
    assert not processes_with(f"TASUKI_ATTEMPT={attempt}")


def test_an_edit_reaches_the_root_unless_a_result_is_in_its_way(pc, folder):
    for name in ("data/seed", "data/made", "tool.py"):
        folder.write(name, "print('v1')\n")
    folder.stages(
        'id = "patch", run = "sed -i s/v1/patched/ tool.py"',
        'id = "a", run = "cat data/seed; python3 tool.py; date > data/made", outputs = ["data"]',
    )
    assert pc.run(folder).log == ["print('v1')", "patched"]
    for name in ("data/seed", "data/made", "tool.py"):
        folder.write(name, "print('v2')\n")
    run = pc.run(folder, "--only", "a")
    assert (run.log, run.warnings) == (["print('v2')", "v2"], ["files_changed", "files_withheld"])


def test_switching_a_stage_off_and_on_outdates_nothing(pc, chain):
    chain.edit('title = "A"', "enabled = false")
    pc.run(chain, "--from", "b")
    chain.edit("enabled = false", "enabled = true")
    assert pc.states(chain) == ["done"] * 3


def test_attaching_refuses_another_choice_of_stages(pc, folder):
    folder.stages('id = "a", run = "echo a; sleep 600"')
    first = pc.start(folder, "--from", "1")
    first.until("log")
    first.kill()
    assert pc.run(folder, "--only", "1").ending["code"] == "already_underway"
    assert pc.start(folder, "--from", "a").until("log")["text"] == "a"
