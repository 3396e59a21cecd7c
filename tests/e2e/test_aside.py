"""What was set aside is listed and restored from the command line, on every target."""

import json

import pytest
from harness import targets

TRAIN = """
    echo "from ${TASUKI_RESUME_FROM##*-}"
    mkdir -p "saved/checkpoint-$1"
    echo "$1" | tee "saved/checkpoint-$1/state" > model
"""


def train_to(folder, step, target):
    folder.write("train.sh", TRAIN)
    stage = f'id = "train", script = "train.sh", args = [{step}], checkpoints = "saved"'
    folder.stages(stage, target=target)


@pytest.mark.parametrize("make", [targets.local, targets.colab, targets.ssh, targets.vertex])
def test_a_checkpoint_is_listed_restored_and_resumed(make, request, pc, folder):
    pc.env["KEY"] = "unused"
    target = make(request, pc)
    table = target.table or 'gpu = "A100"'
    for step in (300, 10):
        train_to(folder, step, table)
        assert pc.run(folder).status == 0
    (entry,) = pc.json("aside", folder)["entries"]
    assert (entry["from"], entry["bytes"]) == ("saved/checkpoint-300", 4)
    assert entry["reason_code"] == "aside_fresh_start" and entry["at"]
    assert pc.json("status", folder)["aside"] == {"entries": 1, "bytes": 4}
    assert entry["id"] in pc.call("aside", folder).stdout

    train_to(folder, 400, table)
    restoring = pc.start(folder, "--entry", entry["id"], command="restore").finish()
    assert (restoring.status, restoring.ending["code"]) == (0, "restore_finished")
    assert restoring.ran == [] and (target.root / "saved/checkpoint-300/state").exists()
    assert pc.json("aside", folder)["entries"] == []
    if make is targets.colab:
        machines = request.getfixturevalue("rig").state()["vms"]
        assert [vm["accelerator"] for vm in machines] == ["A100", "A100", "NONE"]
        assert target.is_released()
    assert pc.json("plan", folder, "--resume")["stages"][0]["resumes_from"] == 300
    assert pc.run(folder, "--resume").log == ["from 300"]


def test_a_root_that_this_pc_has_not_seen_is_looked_at_on_request(pc, rig, folder):
    rig.do("set", ask_consent=False)
    folder.stages('id = "a", run = "touch ran"', top='secrets = ["UNSET"]', target='gpu = "A100"')
    old = rig.drive / "tasuki/p/.tasuki/aside/20260101-120000-aaaa/notes.txt"
    old.parent.mkdir(parents=True)
    old.write_text("mine")
    assert pc.json("aside", folder)["entries"] is None and rig.state()["rented"] == 0
    (entry,) = json.loads(pc.call("aside", folder, "--look", "--json").stdout)["entries"]
    assert (entry["from"], entry["reason"], entry["bytes"]) == ("notes.txt", None, 4)
    assert [vm["accelerator"] for vm in rig.state()["vms"] if vm["ended"]] == ["NONE"]
    assert not (rig.drive / "tasuki/p/ran").exists()


def test_a_mistaken_restore_is_refused(pc, folder):
    train_to(folder, 1, 'kind = "local"')
    assert pc.call("restore", folder).returncode == 2
    mistaken = pc.start(folder, "--entry", "nothing", command="restore").finish()
    assert (mistaken.status, mistaken.ending["code"]) == (2, "no_such_entry")


def test_a_restore_is_never_taken_for_a_run(pc, rig, folder):
    rig.do("set", ask_consent=False, fail_flush=True)
    folder.stages('id = "a", run = "touch ran"', target="")
    old = rig.drive / "tasuki/p/.tasuki/aside/20260101-120000-aaaa/notes.txt"
    old.parent.mkdir(parents=True)
    old.write_text("mine")
    restoring = pc.start(folder, "--entry", old.parent.name, command="restore")
    restoring.until("warning", code="flush_failed")
    meanwhile = pc.start(folder)
    assert meanwhile.next_event().get("code") == "restore_underway"
    rig.do("set", fail_flush=False)
    assert (restoring.finish().status, restoring.ending["code"]) == (0, "restore_finished")
