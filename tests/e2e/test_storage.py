"""Drive's deletions, Trash, quota and failures, through the stand-in's real mount."""

import pytest
from harness import processes_with, wait_until

# Saves, deletes the one before as Trainer does, and waits for the test before each step.
ROTATES = """
    import glob, os, pathlib, shutil, time
    first = int(os.environ.get("TASUKI_RESUME_FROM", "-0").rpartition("-")[2])
    print("from", first)
    for step in range(first + 1, 5):
        while not os.path.exists(f"{os.environ['TASUKI_SCRATCH']}/{step}"):
            time.sleep(0.05)
        folder = pathlib.Path(f"saved/checkpoint-{step}")
        folder.mkdir(parents=True)
        (folder / "weights").write_bytes(bytes(1_000_000))
        for old in sorted(glob.glob("saved/*"))[:-1]:
            shutil.rmtree(old)
        print("saved", step)
    pathlib.Path("model").write_text("w")
"""


@pytest.fixture(autouse=True)
def no_consent(rig):
    rig.do("set", ask_consent=False)


def test_rotated_checkpoints_survive_a_drop_and_fill_no_trash(pc, rig, folder):
    rig.do("set", drive_quota=3_500_000, hold_uploads=["*/checkpoint-[23]/*", "*/owners/*"])
    folder.write("train.py", ROTATES)
    folder.stages('id = "a", script = "train.py", checkpoints = "saved"', target="")
    saved = rig.drive / "tasuki/p/saved"
    run = pc.start(folder)

    def save(step):
        (rig.scratch() / str(step)).touch()
        run.until("log", text=f"saved {step}")

    def has_heard(words):
        return any(words in path.read_text() for path in pc.home.glob("runs/*/journal*"))

    run.until("log", text="from 0")
    save(1)
    wait_until(lambda: has_heard('"step":1,"upload":"on_drive"'))
    save(2)
    rig.do("drop")
    dropped = run.until("warning", code="session_dropped")
    assert "resumes from checkpoint 1, which is on Drive" in dropped["message"]
    rig.do("set", hold_uploads=[])
    run.until("log", text="from 1")
    for step in (2, 3, 4):
        save(step)
        wait_until(lambda step=step: not (saved / f"checkpoint-{step - 1}").exists())
    assert run.finish().status == 0
    trash = rig.state()["trash"]
    assert [size for name, size in trash if name.endswith("weights")] == [0, 0, 0]
    assert not [name for name, _ in trash if ".tasuki" in name]


def test_passing_errors_and_a_broken_google_colab_cost_nothing(pc, rig, folder):
    rig.do("set", drive_quota=10**10, hold_uploads=["*/model"])
    breaks = """
        mkdir ~/site-packages; echo 'raise ImportError' > ~/site-packages/IPython.py
        python3 -c 'import google.colab' 2>/dev/null || echo broken
        until test -e $TASUKI_SCRATCH/go; do sleep 0.1; done
        echo w > model
    """
    folder.write("a.sh", breaks)
    folder.stages('id = "a", script = "a.sh", outputs = ["model"]', target="")
    run = pc.start(folder)
    run.until("log", text="broken")
    for operation, pattern in (("write", "*.done.json*"), ("rename", "*.log"), ("read", "*/model")):
        rig.do("io_error", operation=operation, pattern=pattern, times=2)
    errors = rig.content().parent / "rig/io-errors"
    (rig.scratch() / "go").touch()
    assert (run.finish().status, run.ran, run.warnings) == (0, ["a"], [])
    assert (list(errors.iterdir()), pc.states(folder)) == ([], ["done"])
    assert (rig.drive / "tasuki/p/model").read_text() == "w\n"


def test_a_full_drive_that_takes_writes_is_said_and_room_made_in_time_saves_all(pc, rig, folder):
    rig.do("set", drive_quota=1_000_000, full_drive_takes_writes=True)
    waits = "until test -e $TASUKI_SCRATCH/go; do sleep 0.1; done"
    folder.stages(f'id = "a", run = "head -c 2000000 /dev/zero > model; {waits}"', target="")
    run = pc.start(folder)
    run.until("warning", code="drive_full")
    (rig.scratch() / "go").touch()
    run.until("warning", code="flush_failed")
    rig.do("set", drive_quota=10**7)
    assert run.finish().status == 0
    assert (rig.drive / "tasuki/p/model").stat().st_size == 2_000_000


def test_with_the_mount_hung_a_stop_ends_the_stage_and_the_flush_follows_its_return(
    pc, rig, folder
):
    rig.do("set", hold_uploads=["*/early"])
    folder.stages('id = "a", run = "echo w > early; echo $TASUKI_ATTEMPT; sleep 600"', target="")
    run = pc.start(folder)
    tag = f"TASUKI_ATTEMPT={run.until('log')['text']}"
    assert processes_with(tag)
    assert rig.do("hang_drive")["hung"] == 1
    pc.start(folder, command="stop")
    wait_until(lambda: not processes_with(tag))
    rig.do("thaw_drive")
    assert (run.finish().ending["code"], rig.state()["live"]) == ("run_stopped", 0)
    assert (rig.drive / "tasuki/p/early").exists()
