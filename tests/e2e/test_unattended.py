"""The stores that need no consent carry a run through its drops with nobody there."""

import pytest
from harness import unattended, wait_until
from harness.stores import MIRRORED, Store


@pytest.mark.parametrize("kind", MIRRORED)
def test_three_vms_are_lost_and_one_of_them_in_mid_transfer(pc, rig, tmp_path, kind):
    store = Store(kind, pc, rig)
    home = store.top / "night"
    source = unattended.copy_to(tmp_path / "source", store)
    run = pc.start(source)
    run.process.stdin.close()

    run.until("log", text="from step 0")
    unattended.train_until_stored(rig, store, 1)
    rig.do("drop")

    run.until("log", text="from step 1")
    is_part_way = store.hold_up_transfers()
    # Step 3 deletes the only checkpoint that the store has.
    unattended.allow_steps(rig, 3)
    wait_until(lambda: list(rig.content().glob("drive/MyDrive/tasuki/**/checkpoint-3.json")))
    wait_until(is_part_way)
    rig.do("drop")
    store.let_transfers_go()
    assert [path.parent.name for path in home.glob("out/*/*")] == ["checkpoint-1"]
    assert unattended.seals(store) == ["checkpoint-1"]

    run.until("log", text="from step 1")
    unattended.allow_steps(rig, 4)
    run.until("log", text="exporting")
    wait_until(lambda: list(store.top.glob("tasuki/night/.tasuki/markers/train/*.done.json")))
    rig.do("drop", swallow=True)

    run.until("log", text="exporting")
    for unread in ("data/raw.bin", "out/checkpoint-4/weights.bin"):
        assert not any((rig.content() / "drive/MyDrive/night" / unread).read_bytes()), unread
    unattended.allow_export(rig)
    assert run.finish().status == 0, run.ending

    unattended.assert_result_is_right(home)
    assert run.ran == ["prepare", "train", "train", "train", "export", "export"]
    assert run.warnings.count("session_dropped") == 3
    assert "consent" not in [event["event"] for event in run.events]
    assert pc.states(source) == ["done"] * 3
    state = rig.state()
    assert (state["rented"], state["live"], state["most_at_once"]) == (4, 0, 1)
    assert state["page_visits"] == 0 and not any(rig.drive.iterdir())
