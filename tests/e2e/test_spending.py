"""Money is not spent by surprise: absences, the PC's clock, shared rates and slow stops."""

import json
import signal
import time
from pathlib import Path

import pytest
from harness import wait_until
from harness.markers import attempt_count

GATED = (
    'id = "a", run = "echo up; until test -e $TASUKI_SCRATCH/gate; do sleep 0.1; done; date > a"'
)


@pytest.fixture(autouse=True)
def no_consent(rig):
    rig.do("set", ask_consent=False)


def start_gated(pc, folder, **options):
    folder.stages(GATED, target='gpu = "A100"', **options)
    run = pc.start(folder)
    run.until("log", text="up")
    return run


def hardware(rig):
    return [vm["accelerator"] for vm in rig.state()["vms"]]


def test_a_run_that_finished_unwatched_costs_no_second_gpu(pc, rig, folder):
    start_gated(pc, folder).kill()
    (rig.scratch() / "gate").touch()
    wait_until(lambda: rig.state()["vms"][0]["flushes"])
    rig.do("drop")
    again = pc.run(folder)
    assert (again.status, again.warnings) == (0, ["vm_went_unwatched"])
    assert attempt_count(rig.drive / "tasuki/p", "a") == 1
    assert (hardware(rig), rig.state()["live"], pc.states(folder)) == (
        ["A100", "NONE"],
        0,
        ["done"],
    )


def test_the_gpu_can_be_chosen_in_place_of_the_look(pc, rig, folder):
    start_gated(pc, folder).kill()
    rig.do("drop")
    pc.start(folder, "--no-look")
    wait_until(lambda: rig.state()["rented"] == 2)
    assert hardware(rig) == ["A100", "A100"]


def test_a_jump_of_the_clock_spends_no_limit(pc, rig, folder, tmp_path):
    (library,) = Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1")
    plain = tmp_path / "colab"
    plain.write_text(f'#!/bin/sh\nunset LD_PRELOAD\nexec {rig.colab} "$@"\n')
    plain.chmod(0o755)
    pc.configure(colab_program=plain)
    offset = tmp_path / "offset"
    offset.write_text("+0")
    pc.env |= {
        "LD_PRELOAD": str(library),
        "FAKETIME_TIMESTAMP_FILE": str(offset),
        "FAKETIME_NO_CACHE": "1",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        "NO_FAKE_STAT": "1",
    }
    began = time.monotonic()
    run = start_gated(pc, folder, top="limits.hours = 8")
    for jump in ("-9h", "+9h"):
        (tmp_path / "next").write_text(jump)
        (tmp_path / "next").replace(offset)
        assert 0 <= pc.json("status", folder)["seconds"] <= time.monotonic() - began
    rig.do("drop")
    run.until("log", text="up")
    (rig.scratch() / "gate").touch()
    assert (run.finish().status, hardware(rig)) == (0, ["A100", "A100"])
    assert 0 < pc.json("status", folder)["seconds"] <= time.monotonic() - began


def test_runs_that_start_together_each_count_their_own_rate(pc, rig, folder):
    folder.stages('id = "a", run = "date > a"', target='gpu = "A100"')
    for run in [pc.start(folder, "--root", root) for root in ("one", "two")]:
        assert run.finish().status == 0
    for journal in (journals := list(pc.home.glob("runs/*/journal.jsonl"))):
        entries = map(json.loads, journal.read_text().splitlines())
        rate = [entry["memory"]["rate"] for entry in entries if "memory" in entry][-1]
        assert rate == pytest.approx(5.4)
    assert len(journals) == 2


def test_a_saving_script_is_waited_for_until_the_second_stop(pc, rig, folder):
    folder.write(
        "a.py",
        """
        import signal, time
        signal.signal(signal.SIGTERM, lambda *_: print("saving"))
        print("up")
        time.sleep(600)
        """,
    )
    folder.stages('id = "a", script = "a.py"', target="")
    run = pc.start(folder)
    run.until("log", text="up")
    run.process.send_signal(signal.SIGINT)
    run.until("warning", code="waiting_for_save")
    assert pc.states(folder) == ["running"]
    run.process.send_signal(signal.SIGINT)
    assert (run.finish().ending["code"], run.warnings) == ("run_stopped", ["waiting_for_save"])
    (vm,) = rig.state()["vms"]
    assert (vm["ended"], vm["flushes"]) == ("released", 1)


def test_two_quick_interrupts_stop_the_run(pc, rig, folder):
    rig.do("set", ask_consent=False)
    folder.stages('id = "a", run = "echo up; sleep 600"', target="")
    run = pc.start(folder)
    run.until("log", text="up")
    for _ in range(2):
        run.process.send_signal(signal.SIGINT)
        time.sleep(0.05)
    assert (run.finish().ending["code"], rig.state()["live"]) == ("run_stopped", 0)
