"""What tests expect of tests/fixtures/relay."""


def attempts(root, stage):
    return [path.name.partition("-")[2] for path in root.glob(f"ran/{stage}-*")]


def reach_second_stage(pc, rig, relay):
    run = pc.start(relay)
    run.consent(rig)
    run.until("log", id="second")
    return run


def assert_finished_well(rig, rented, second_ran=1):
    root = rig.drive / "tasuki/relay"
    assert (root / "result.txt").read_text() == "42\n"
    counts = [len(attempts(root, stage)) for stage in ("first", "second", "third")]
    assert counts == [1, second_ran, 1]
    state = rig.state()
    assert (state["rented"], state["live"], state["most_at_once"]) == (rented, 0, 1)
    assert state["vms"][-1]["flushes"] >= 1
