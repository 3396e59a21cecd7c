"""Stages whose outputs stay on the VM, where test_planner.py's played stages cannot show it."""

import shutil

import pytest
from runner.late_store import LateStore
from tasuki_runner.redirect import namespace


@pytest.fixture
def merged(on_drive):
    """A temporary stage that has finished on a machine that has gone."""
    on_drive.write("merge.sh", "[ ! -e broken ] || exit 3; mkdir -p merged; date +%N > merged/w")
    on_drive.add("merge", script="merge.sh", outputs=["merged"], temporary=True)
    on_drive.add("first", run="cp merged/w one", needs_on_vm=["merge"])
    assert on_drive.run().ran == ["merge", "first"]
    shutil.rmtree(on_drive.root / "merged")
    return on_drive


def test_files_that_come_out_different_outdate_nothing(merged):
    merged.add("second", run="cp merged/w two", needs_on_vm=["merge"])
    run = merged.run()
    assert (run.result, run.ran, run.warnings) == ("ok", ["merge", "second"], [])
    assert (merged.root / "one").read_text() != (merged.root / "two").read_text()
    assert merged.states() == ["done"] * 3


def test_a_failure_to_make_them_again_names_both_stages_and_loses_nothing(merged):
    (merged.root / "broken").touch()
    merged.add("second", run="cp merged/w two", needs_on_vm=["merge"])
    run = merged.run()
    assert (run.result, run.code, run.warnings) == ("failed", "remake_failed", ["exit_status"])
    assert merged.states() == ["done", "done", "pending"]
    (merged.root / "broken").unlink()
    assert merged.run().ran == ["merge", "second"]


def test_a_stage_that_fails_for_want_of_them_is_told_which(merged):
    merged.add("second", run="cp merged/w two")
    run = merged.run()
    assert (run.code, run.ran) == ("stage_failed", ["second"])
    (warning,) = (event["reason"] for event in run.events if event["event"] == "warning")
    assert warning == {"code": "not_on_this_vm", "args": ["second", "merged"]}


def test_a_result_written_among_them_is_warned_of_and_its_loss_repeats_nothing(merged):
    merged.add("second", run="echo 1 > merged/score; echo 2 > two", needs_on_vm=["merge"])
    assert merged.run().warnings == ["wrote_into_vm_only"]
    shutil.rmtree(merged.root / "merged")
    assert merged.run().ran == []


def test_files_that_a_later_stage_used_up_are_not_made_again_for_the_one_after(merged):
    merged.add("second", run="cp merged/w two; rm -r merged", needs_on_vm=["merge"])
    merged.add("third", run="cp two three", needs_on_vm=["merge"])
    assert merged.run().ran == ["merge", "second", "third"]
    assert merged.run(only="second").ran == ["merge", "second"]


def test_making_them_again_is_no_progress(merged):
    merged.add("second", run="exit 1", needs_on_vm=["merge"])
    run = merged.run()
    assert run.ran == ["merge", "second"]
    assert "progress" not in [event["event"] for event in run.events]


@pytest.mark.parametrize("forced", ["merge", "use"])
def test_a_flag_that_has_outlasted_them_does_not_make_the_script_skip(on_drive, forced):
    script = "[ -e merge.done ] || { echo 1 > merged; touch merge.done; }"
    on_drive.add("merge", run=script, outputs=["merged"], temporary=True)
    on_drive.add("use", run="cp merged used", needs_on_vm=["merge"])
    on_drive.run()
    on_drive.lose("tasuki/p/merged")
    run = on_drive.run(first=forced)
    assert (run.result, run.ran) == ("ok", ["merge", "use"])


def test_a_machine_that_allows_no_mounts_stores_them_and_says_so(on_drive, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(LateStore, "leave_out", lambda *_: False)
    monkeypatch.setattr(namespace, "_call", refuse)
    on_drive.add("merge", run="echo 1 > merged", outputs=["merged"], temporary=True)
    run = on_drive.run()
    assert (run.result, run.warnings) == ("ok", ["not_kept_on_vm"])
    on_drive.add("use", run="cp merged used", needs_on_vm=["merge"])
    assert on_drive.run().ran == ["use"]
