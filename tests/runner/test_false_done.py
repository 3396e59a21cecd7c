"""An exit status of 0 is no proof that a stage did its work."""

import json
import os
import sys
import textwrap

import pytest


@pytest.fixture(autouse=True)
def python_on_path(monkeypatch):
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)


@pytest.mark.parametrize(
    ("script", "state", "reason"),
    [
        ("python3 crash.py\necho finished", "failed", "command_failed"),
        ("python3 killed.py\necho finished", "failed", "command_failed"),
        ("python3 crash.py | tee train.log\necho finished", "done", "program_crashed"),
        ("python3 killed.py 2>&1 | tee train.log", "done", "program_killed"),
        ("python3 quits.py | tee train.log", "done", "program_crashed"),
        ("python3 -m crash | tee train.log", "done", "program_crashed"),
        ("python3 work.py | tee train.log\npython3 quits.py || true", "done", None),
        ("python3 -m crash\npython3 work.py", "done", "command_failed"),
        ("echo 1 > args\npython3 -m launch\necho finished", "failed", "command_failed"),
        ("python3 work.py\npython3 crash.py\necho finished", "done", "command_failed"),
        ("cp absent model\necho finished", "done", "command_failed"),
        ("nohup python3 slow.py > train.log 2>&1 &", "failed", "left_in_background"),
        ("python3 slow.py &\npython3 work.py", "done", "left_in_background"),
        ("python3 work.py &\nwait", "done", None),
        ("python3 crash.py || python3 work.py", "done", None),
        ("grep -q x /dev/null\nsleep 600 &\npython3 work.py", "done", None),
        ("bash -c 'false; true'\npython3 work.py", "done", None),
    ],
)
def test_a_shell_script_does_not_hide_its_training(runner, script, state, reason):
    runner.write("crash.py", "raise RuntimeError('CUDA out of memory')")
    runner.write("killed.py", "import os; os.kill(os.getpid(), 9)")
    runner.write("quits.py", "import sys; sys.exit('no dataset')")
    runner.write("launch.py", "import os, sys; sys.exit(bool(os.system('python3 crash.py')))")
    runner.write("slow.py", "import time; time.sleep(600)")
    runner.write("work.py", "open('model', 'w').write('w')")
    runner.write("train.sh", script)
    runner.add("train", script="train.sh")
    run = runner.run()
    assert runner.reasons() == [(state, reason)]
    assert run.warnings == ([reason] if state == "done" and reason else [])


@pytest.mark.parametrize(
    ("cell", "state", "reason"),
    [
        ("!python3 work.py | grep -i warning", "done", None),
        ("!python3 crash.py | grep -i warning", "failed", "cell_failed"),
        ("!python3 crash.py 2>&1 | tee train.log", "failed", "cell_failed"),
        ("!python3 slow.py &\nopen('model', 'w').write('w')", "done", "left_in_background"),
        ("!python3 slow.py &", "failed", "left_in_background"),
    ],
)
def test_nor_does_a_notebook(runner, cell, state, reason):
    runner.write("crash.py", "raise RuntimeError('warning')")
    runner.write("slow.py", "import time; time.sleep(600)")
    runner.write("work.py", "open('model', 'w').write('w')")
    runner.write("n.ipynb", json.dumps({"cells": [{"cell_type": "code", "source": cell}]}))
    runner.add("train", script="n.ipynb")
    runner.run()
    assert runner.reasons() == [(state, reason)]


def test_the_failed_line_is_named(runner):
    runner.add("a", run="echo one\npython3 absent.py --lr 1\necho three")
    runner.run()
    assert runner.status()[0]["reason"]["args"] == ["a", "python3 absent.py --lr 1", "2", "a:2"]


@pytest.mark.parametrize(
    ("run", "outcome"),
    [
        ("mkdir out", ("failed", "output_empty")),
        ("mkdir out; date > out/train.log", ("done", "output_empty")),
        ("touch out", ("done", "output_empty")),
    ],
)
def test_an_empty_output(runner, run, outcome):
    runner.add("a", run=run, outputs=["out"])
    runner.run()
    assert runner.reasons() == [outcome]


def test_an_output_from_other_settings_is_not_this_attempts(runner):
    runner.add("a", run="test -e model || echo 1 > model", outputs=["model"])
    runner.run()
    assert runner.run(only="a").warnings == ["output_stale"]
    runner.stages[0]["run"] = "test -e model || echo 2 > model"
    for _ in range(2):
        assert (runner.run().result, runner.reasons()) == ("failed", [("failed", "output_stale")])
    assert runner.run(keep=["a"]).result == "ok"


def test_nor_is_a_result_that_was_never_declared(on_drive):
    on_drive.add("a", run="test -e $D/model || echo 1 > $D/model")
    on_drive.run()
    on_drive.stages[0]["run"] = "test -e $D/model || echo 2 > $D/model"
    assert (on_drive.run().warnings, on_drive.states()) == (["output_stale"], ["done"])


def skipping_on(flag):
    fetch = "echo fetching; mkdir -p $D/base; for n in 1 2; do seq 9999 > $D/base/shard$n; done"
    return f"if test ! -e $D/{flag}; then {fetch}; echo 1 > $D/{flag}; fi"


@pytest.mark.parametrize("flag", [".done", "base/download_complete.txt", "base/state.json"])
@pytest.mark.parametrize("markers", [None, "done", "*"])
def test_a_script_does_not_skip_on_its_flag_over_lost_data(on_drive, flag, markers):
    on_drive.add("first", run="echo 1 > first")
    on_drive.add("fetch", run=skipping_on(flag))
    on_drive.run(start="s")
    on_drive.lose("base/shard2")
    if markers:
        on_drive.lose_markers("fetch", markers)
    run = on_drive.run(start="s")
    assert (run.result, run.log) == ("ok", ["fetching"])
    assert (on_drive.drive / "base/shard2").exists()


def drop_a_long_fetch(on_drive, skips, writes, lost=(), markers="done"):
    """It lasts until a marker lists all that it wrote, as any stage of minutes does."""
    made = "; ".join(f"seq {9 if '.json' in name else 9999} > $D/base/{name}" for name in writes)
    listed = f"""'"wrote": .*base/{writes[-1]}": .[1-9]'"""
    wait = (
        f"until grep -qrs {listed} .tasuki/markers/fetch || test -e $D/../hurry; do sleep 0.1; done"
    )
    on_drive.add("first", run="echo 1 > first")
    on_drive.add("fetch", run=f"{skips} || {{ echo fetching; mkdir -p $D/base; {made}; {wait}; }}")
    on_drive.run(start="s")
    (on_drive.drive / "../hurry").touch()
    for name in lost:
        on_drive.lose(f"base/{name}")
    on_drive.lose_markers("fetch", markers)


@pytest.mark.parametrize("skips", ["test -e $D/base/config.json", "test -d $D/base"])
@pytest.mark.parametrize(
    ("writes", "lost"),
    [
        (["shard1", "shard2", "config.json"], ["shard2"]),
        (["config.json", "shard1", "shard2"], ["shard1", "shard2"]),
        # Cut off before the second shard was begun, for all that anyone knows.
        (["config.json", "shard1"], []),
    ],
)
def test_nor_on_its_folder_or_any_small_file(on_drive, skips, writes, lost):
    drop_a_long_fetch(on_drive, skips, writes, lost)
    run = on_drive.run(start="s")
    assert (run.result, run.log, run.warnings) == ("ok", ["fetching"], ["remnants_set_aside"])
    assert sorted(os.listdir(on_drive.drive / "base")) == sorted(writes)


@pytest.mark.parametrize(
    ("skips", "markers"),
    [
        ("test -e $D/base/shard1", "done"),
        ('test "$(ls $D/base 2>/dev/null)"', "done"),
        ("test -d $D/base", "*"),
    ],
)
def test_where_no_flag_can_be_moved_it_fails_until_it_is_kept(on_drive, skips, markers):
    drop_a_long_fetch(on_drive, skips, ["shard1", "shard2"], ["shard2"], markers)
    run = on_drive.run(start="s")
    assert (run.result, on_drive.reasons()[1]) == ("failed", ("failed", "skipped_unchecked"))
    assert (on_drive.drive / "base/shard1").exists()
    assert on_drive.run(keep=["fetch"]).result == "ok"


@pytest.mark.parametrize("tested", ["base", "base/config.json"])
def test_a_notebook_does_not_skip_over_lost_data_either(on_drive, tested):
    fetch = f"""
        import os
        if not os.path.exists(os.environ["D"] + "/{tested}"):
            !mkdir -p $D/base; echo 1 > $D/base/config.json; seq 9999 > $D/base/shard
            !until grep -qrs '"wrote": .*shard": .[1-9]' .tasuki/markers; do sleep 0.1; done
    """
    cell = {"cell_type": "code", "source": textwrap.dedent(fetch)}
    on_drive.write("n.ipynb", json.dumps({"cells": [cell]}))
    on_drive.add("fetch", script="n.ipynb")
    on_drive.run(start="s")
    on_drive.lose("base/shard")
    on_drive.lose_markers("fetch", "done")
    run = on_drive.run(start="s")
    assert (run.result, run.warnings) == ("ok", ["remnants_set_aside"])
    assert (on_drive.drive / "base/shard").stat().st_size


def test_a_folder_that_holds_a_persons_file_stays(on_drive):
    drop_a_long_fetch(on_drive, "test -d $D/base", ["shard1"])
    (on_drive.drive / "base/mine").write_text("notes")
    os.utime(on_drive.drive / "base/mine", (1, 1))
    assert on_drive.run(start="s").result == "failed"
    assert sorted(os.listdir(on_drive.drive / "base")) == ["mine", "shard1"]


def test_a_script_that_finds_each_of_its_files_is_done(on_drive):
    each = "test -e $D/base/config.json -a -e $D/base/shard1 -a -e $D/base/shard2"
    drop_a_long_fetch(on_drive, each, ["config.json", "shard2.part", "shard1", "shard2"])
    on_drive.lose("base/shard2.part")
    run = on_drive.run(start="s")
    assert (run.result, run.log, run.warnings) == ("ok", [], [])


def test_a_file_that_was_made_empty_is_a_flag_whatever_its_name(on_drive):
    wait = """until grep -qrs '"wrote": .*v2"' .tasuki/markers; do sleep 0.1; done"""
    work = f"echo working; seq 9999 > $D/data; touch $D/v2; {wait}"
    on_drive.add("a", run=f"test -e $D/v2 || {{ {work}; }}")
    on_drive.run(start="s")
    on_drive.lose_markers("a", "done")
    run = on_drive.run(start="s")
    assert (run.result, run.log, run.warnings) == ("ok", [], [])


def test_nor_when_it_also_rewrites_a_small_file(on_drive):
    on_drive.add("fetch", run=f"{skipping_on('base/config.json')}; echo base > $D/path.txt")
    on_drive.run(start="s")
    on_drive.lose("base/shard2")
    on_drive.lose_markers("fetch")
    assert on_drive.run(start="s").log == ["fetching"]


def test_small_results_that_it_adds_to_are_no_flags(on_drive):
    each = "test -e $D/o/$n.json || { echo $n; echo $n > $D/o/$n.json; }"
    on_drive.add("a", run=f"mkdir -p $D/o; for n in 1 2; do {each}; done")
    on_drive.run(start="s")
    on_drive.lose("o/2.json")
    on_drive.lose_markers("a")
    assert on_drive.run(start="s").log == ["2"]


def test_a_file_that_a_later_stage_used_up_is_made_again_when_that_is_lost(on_drive):
    on_drive.add("fetch", run="echo 1 > $D/data.zip")
    on_drive.add("unpack", run="cp $D/data.zip $D/image && rm $D/data.zip")
    on_drive.run(start="s")
    assert on_drive.states() == ["done", "done"]
    on_drive.lose("image")
    run = on_drive.run(start="s")
    assert (run.result, run.ran) == ("ok", ["fetch", "unpack"])


def test_a_stage_that_fails_after_it_used_up_its_input_names_who_makes_that(on_drive):
    on_drive.add("fetch", run="echo 1 > $D/data.zip")
    on_drive.add("unpack", run="cp $D/data.zip $D/image && rm $D/data.zip && test -e $D/mended")
    first = on_drive.run()
    assert (first.result, first.warnings) == ("failed", [])
    (on_drive.drive / "mended").touch()
    os.utime(on_drive.drive / "mended", (1, 1))
    second = on_drive.run()
    assert (second.result, second.ran) == ("failed", ["unpack"])
    [said] = [event["reason"] for event in second.events if event["event"] == "warning"]
    archive = str(on_drive.drive / "data.zip")
    assert (said["code"], said["args"]) == ("input_removed", ["unpack", "fetch", archive])
    third = on_drive.run(first="fetch")
    assert (third.result, third.warnings) == ("ok", [])


def test_a_flag_whose_data_is_there_saves_the_work(on_drive):
    on_drive.add("a", run=f"{skipping_on('base/.done')}; test -e $D/mended")
    assert on_drive.run().result == "failed"
    (on_drive.drive / "mended").touch()
    os.utime(on_drive.drive / "mended", (1, 1))
    run = on_drive.run()
    assert (run.result, run.log, run.warnings) == ("ok", [], [])
    on_drive.lose("base/shard1")
    assert on_drive.states() == ["damaged"]


@pytest.mark.parametrize("markers", [None, "done"])
def test_nor_on_a_file_that_reached_drive_empty(on_drive, markers):
    on_drive.add("a", run="mkdir -p $D/b; test -e $D/b/shard || seq 9999 > $D/b/shard")
    on_drive.run(start="s")
    (on_drive.drive / "b/shard").write_text("")
    if markers:
        on_drive.lose_markers("a", markers)
    assert on_drive.run(start="s").result == "ok"
    assert (on_drive.drive / "b/shard").stat().st_size


def test_damage_is_still_seen_after_any_number_of_drops(on_drive):
    on_drive.add("a", run="test -e big || echo whole > big", outputs=["big"])
    on_drive.run()
    (on_drive.root / "big").write_text("torn")
    os.utime(on_drive.root / "big", (1, 1))
    for _ in range(3):
        assert on_drive.run().result == "failed"
        on_drive.lose_markers("a", "failed")
        max(on_drive.root.glob(".tasuki/markers/a/*")).write_text("")


@pytest.mark.parametrize("loses_flag", [True, False])
def test_nor_on_a_flag_over_an_empty_file(on_drive, loses_flag):
    fetch = "mkdir -p $D/b; test -e $D/b/shard || seq 9999 > $D/b/shard; touch $D/b/.done"
    on_drive.add("first", run="echo 1 > first")
    on_drive.add("a", run=f"test -e $D/b/.done || {{ {fetch}; }}")
    on_drive.run(start="s")
    (on_drive.drive / "b/shard").write_text("")
    if loses_flag:
        on_drive.lose("b/.done")
    on_drive.lose_markers("a")
    assert on_drive.run(start="s").result == "ok"
    assert (on_drive.drive / "b/shard").stat().st_size


@pytest.mark.parametrize("changes", [{"format": 1}, {}])
def test_a_flag_is_trusted_where_no_list_was_kept_and_nothing_was_lost(on_drive, changes):
    on_drive.add("a", run=f"{skipping_on('base/.done')}; test $MENDED")
    on_drive.run()
    on_drive.env["MENDED"] = "1"
    for marker in on_drive.root.glob(".tasuki/markers/a/*"):
        marker.write_text(json.dumps(json.loads(marker.read_text()) | changes | {"wrote": {}}))
    if changes:
        on_drive.lose_markers("a", "failed")
    assert on_drive.run().log == []
