"""A call of the CLI connects, and then nothing more is heard of it."""

import pytest

MOUNT, PROOF, LAUNCH = range(3)


@pytest.fixture
def quick(pc, rig, folder):
    pc.configure(silence_seconds=6)
    rig.do("set", ask_consent=False)
    folder.stages('id = "a", run = "echo made > a", outputs = ["a"]', target="")
    return folder


@pytest.mark.parametrize("call", [MOUNT, PROOF, LAUNCH], ids=["mount", "proof", "launch"])
def test_a_cell_that_hangs_is_tried_again(pc, rig, quick, call):
    rig.do("set", hang_execs=[False] * call + [True])
    run = pc.start(quick)
    # The supervisor's own limits are 180 s and more.
    while run.next_event(patience=120)["event"] != "stage":
        pass
    assert (run.finish().status, run.ran) == (0, ["a"])
    assert [(vm["hangs"], vm["ended"]) for vm in rig.state()["vms"]] == [(1, "released")]


def test_a_download_that_hangs_is_tried_again(pc, rig, quick, tmp_path):
    assert pc.run(quick).status == 0
    # The first transfer is the job's own upload.
    rig.do("set", hang_transfers=[False, True])
    assert pc.call("download", quick, "-o", tmp_path / "out").returncode == 0
    assert (tmp_path / "out/a").read_text() == "made\n"
    assert rig.state()["vms"][-1]["hangs"] == 1
