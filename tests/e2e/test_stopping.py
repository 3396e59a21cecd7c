"""Stop frees the VM, or says why not, whatever has happened on this PC."""

import json
import shutil
import signal
import subprocess

import pytest
from harness import BUILD, PATIENCE, processes_with, wait_until
from harness.tasuki import Tasuki

TRAINS = 'id = "train", run = "echo 1 > saved; echo training; sleep 600"'


def begin(pc, path, *options):
    run = pc.start(path, *options)
    run.until("log", text="training")
    return run


def stop(pc, *arguments):
    return pc.start(*arguments, command="stop").finish()


def stages_of(pc):
    ours = set(processes_with(f"TASUKI_HOME={pc.home}"))
    return ours.intersection(processes_with("TASUKI_STAGE=train"))


def assert_saved_and_released(rig, index=0):
    vm = rig.state()["vms"][index]
    assert (vm["ended"], vm["lost_files"]) == ("released", [])
    assert vm["flushes"] > 0


@pytest.fixture
def on_colab(rig, folder):
    # Only a flush brings this file to Drive.
    rig.do("set", ask_consent=False, hold_uploads=["*/saved"])
    folder.stages(TRAINS, target='gpu = "T4"')
    return folder


def test_an_unread_terminal_holds_up_nothing_and_loses_nothing(pc, folder):
    folder.stages('id = "train", run = "seq 50000; touch printed; sleep 600"')
    line = [BUILD / "bin/tasuki-cli", "run", folder.path, "--json"]
    with subprocess.Popen(line, env=pc.env, stdout=subprocess.PIPE) as unread:
        try:
            wait_until((folder.root / "printed").exists)
            stopped = stop(pc, folder)
            assert (stopped.status, stopped.warnings) == (0, [])
            assert not stages_of(pc)
            output = unread.communicate(timeout=PATIENCE)[0]
        finally:
            unread.kill()
    events = [json.loads(event) for event in output.splitlines()]
    logged = [event["text"] for event in events if event["event"] == "log"]
    assert logged == [str(number + 1) for number in range(50000)]
    assert (events[-2]["state"], events[-1]["code"]) == ("interrupted", "run_stopped")


def test_a_suspended_driver_is_taken_over_and_rents_nothing_when_it_wakes(pc, rig, on_colab):
    run = begin(pc, on_colab)
    run.process.send_signal(signal.SIGSTOP)
    stopped = stop(pc, on_colab)
    assert (stopped.status, stopped.warnings) == (0, ["run_taken_over"])
    assert_saved_and_released(rig)
    run.process.send_signal(signal.SIGCONT)
    assert run.finish().ending["code"] == "run_stopped"
    assert "not_flushed" not in run.warnings
    assert rig.state()["rented"] == 1


def test_a_driver_that_answers_keeps_its_run_however_long_the_stop_takes(pc, folder):
    saves = "trap 'for i in $(seq 12); do echo $i >> saved; sleep 1; done; exit' TERM"
    folder.stages(f'id = "train", run = "{saves}; echo training; sleep 600 & wait"')
    begin(pc, folder)
    stopped = stop(pc, folder)
    assert (folder.root / "saved").read_text().split()[-1] == "12"
    assert stopped.status == 0 and "run_taken_over" not in stopped.warnings


def test_a_lost_journal_stays_in_doubt_until_colab_has_answered(pc, rig, on_colab):
    begin(pc, on_colab).kill()
    empty(pc, "journal.jsonl")
    pc.configure(colab_program="/nonexistent/colab")
    for _ in range(2):
        unsure = stop(pc, on_colab)
        assert (unsure.status, unsure.ending["code"]) == (3, "stop_unconfirmed")
    pc.configure(colab_program=rig.colab)
    assert stop(pc, on_colab).status == 0
    assert_saved_and_released(rig)
    assert pc.call("stop", on_colab).stdout == "Nothing is running.\n"


def empty(pc, *names):
    for name in names:
        (path,) = pc.home.glob(f"runs/*/{name}")
        path.write_bytes(b"")


LOSSES = {
    "listing": lambda pc: empty(pc, "run.json", "start.json"),
    "journal": lambda pc: empty(pc, "journal.jsonl"),
    "everything": lambda pc: empty(pc, "run.json", "start.json", "journal.jsonl", "job.zip"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_local_stage_is_stopped_though_records_are_lost(pc, folder, loss):
    folder.stages(TRAINS)
    begin(pc, folder).kill()
    LOSSES[loss](pc)
    assert stages_of(pc)
    assert stop(pc, folder).status == 0
    assert not stages_of(pc)
    assert pc.call("stop", folder).stdout == "Nothing is running.\n"


def test_a_driver_whose_journal_is_emptied_still_hears_stop(pc, folder):
    folder.stages(TRAINS)
    run = begin(pc, folder)
    empty(pc, "journal.jsonl")
    assert stop(pc, folder).status == 0
    assert run.finish().ending["code"] == "run_stopped"


def test_a_stage_that_nothing_records_is_not_called_nothing(pc, folder):
    folder.stages(TRAINS)
    begin(pc, folder).kill()
    shutil.rmtree(pc.home / "runs")
    stopped = stop(pc, folder)
    assert (stopped.status, stopped.ending["code"]) == (3, "unrecorded_stage")


def test_a_moved_folder_stops_its_run_and_starts_no_second(pc, folder):
    folder.stages(TRAINS)
    begin(pc, folder).kill()
    moved = folder.path.rename(folder.path.with_name("moved"))
    assert pc.run(moved).ending["code"] == "moved_while_running"

    manifest = moved / "pipeline.toml"
    text = manifest.read_text()
    manifest.write_text(text.replace('name = "p"', 'name = "q"'))
    unsure = stop(pc, moved)
    assert (unsure.status, unsure.ending["code"]) == (3, "unclaimed_run")
    assert stages_of(pc)
    manifest.write_text(text)
    assert stop(pc, moved).status == 0
    assert not stages_of(pc)


def test_stop_all_finds_a_vm_by_its_name_and_touches_no_other(pc, rig, on_colab, tmp_path):
    begin(pc, on_colab).kill()
    shutil.rmtree(pc.home / "runs")
    rig.do("open_notebook")
    with Tasuki(tmp_path / "second-pc", rig) as other:
        assert stop(other, "--all").warnings == ["other_vms_left"]
    assert rig.state()["live"] == 2

    shutil.rmtree(on_colab.path)
    stopped = stop(pc, "--all")
    assert (stopped.status, stopped.ending["code"]) == (0, "all_stopped")
    assert_saved_and_released(rig)
    assert rig.state()["vms"][1]["ended"] == ""

    pc.configure(colab_program="/nonexistent/colab")
    unsure = stop(pc, "--all")
    assert (unsure.status, unsure.ending["code"]) == (3, "stop_unconfirmed")


def test_stop_all_brings_files_to_this_pc_though_the_runs_folder_is_lost(pc, rig, folder):
    saves = "trap 'echo 1 > saved; exit' TERM; echo training; sleep 600 & wait"
    folder.stages(f'id = "train", run = "{saves}"', target='gpu = "T4"\nstore = "pc"')
    begin(pc, folder).kill()
    shutil.rmtree(pc.home / "runs")
    stopped = stop(pc, "--all")
    assert (stopped.status, stopped.warnings, rig.state()["live"]) == (0, [], 0)
    assert (pc.home / "store/tasuki/p/saved").read_text() == "1\n"


def test_a_full_disk_does_not_keep_a_vm(pc, rig, on_colab):
    """The home is a small disk of its own, which only these commands see."""
    script = """
        cp "$1" "$TASUKI_HOME/settings.ini"
        "$0" run "$2" > "$3" & until grep -q ^training "$3"; do sleep 0.1; done
        kill -KILL $!
        cat /dev/zero > "$TASUKI_HOME/filler"
        "$0" stop "$2" --json && "$0" status "$2" --json
    """
    settings = shutil.copy(pc.home / "settings.ini", pc.home.parent)
    small = ["bwrap", "--dev-bind", "/", "/", "--size", str(8 << 20), "--tmpfs", pc.home]
    arguments = [BUILD / "bin/tasuki-cli", settings, on_colab.path, pc.home.parent / "output"]
    result = subprocess.run(
        [*small, "sh", "-c", script, *arguments],
        # A process that is forked outside would not see that disk.
        env={name: value for name, value in pc.env.items() if "PRELOAD" not in name},
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert "No space left" in result.stderr and result.returncode == 0
    assert_saved_and_released(rig)
    assert json.loads(result.stdout.splitlines()[-1])["vm"] is None


def test_consent_is_seen_and_given_from_a_second_terminal(pc, rig, folder):
    folder.stages('id = "a", run = "true"', target="")
    first = pc.start(folder)
    link = first.until("consent")["url"]
    awaited = wait_until(lambda: pc.json("status", folder)["awaiting"])
    assert (awaited["code"], awaited["url"]) == ("consent_awaited", link)
    assert str(first.process.pid) in awaited["message"]

    # One that cannot answer only watches.
    watcher = pc.start(folder)
    watcher.process.stdin.close()
    watcher.until("consent")
    second = pc.start(folder)
    second.consent(rig)
    assert [run.finish().status for run in (first, second, watcher)] == [0, 0, 0]
    assert pc.json("status", folder)["awaiting"] is None
