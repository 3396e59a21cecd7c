"""Tasuki is upgraded while the release's runner has a job."""

from harness import processes_with, wait_until

from .fixtures import AS_TYPED, RESPELT, RESUMED, attempts
from .live_job import revive_locally, revive_on_colab

WHOLE_LOG = [
    RESUMED.replace(AS_TYPED, RESPELT),
    "waits",
    "{'loss': 0.3333333333333333, 'step': 30}",
]


def story_of_train(run):
    stages = (event for event in run.events if event["event"] == "stage")
    return [(stage["state"], stage["attempt"]) for stage in stages if stage["id"] == "train"]


def wait_until_followed(old, name, recorded):
    """A stage at the gate is silent, but its runner goes on sending measurements."""
    wait_until(lambda: any("event" in entry for entry in old.journal(name)[recorded:]))


def test_the_window_follows_a_local_job_to_its_end(pc, old):
    attempt = revive_locally(old, "live")
    before = attempts(old.root("live"))
    recorded = len(old.journal("live"))
    window = pc.open_window()
    wait_until_followed(old, "live", recorded)
    old.gate.write_text("open")
    wait_until(lambda: not old.memory("live")["active"])
    assert (old.memory("live")["ending"]["code"], window.poll()) == ("run_finished", None)
    assert pc.log_of(attempt).read_text().splitlines() == WHOLE_LOG
    assert attempts(old.root("live")) == [1, before[1], 1]


def test_a_local_job_whose_runner_is_gone_is_resumed_and_can_be_stopped(pc, old):
    before = attempts(old.root("live"))
    run = pc.start(old.source("live"))
    run.until("warning", code="runner_died")
    run.until("log", text="waits")
    assert run.log[-2:] == WHOLE_LOG[:2]
    run.kill()
    assert attempts(old.root("live")) == [1, before[1] + 1, 0]
    _, attempt = story_of_train(run)[-1]
    assert processes_with(f"TASUKI_ATTEMPT={attempt}")

    stop = pc.start(old.source("live"), command="stop").finish()
    assert (stop.status, stop.ending["code"]) == (0, "run_stopped")
    assert story_of_train(stop)[-1] == ("interrupted", attempt)
    wait_until(lambda: not processes_with(f"TASUKI_HOME={pc.home}"))


def test_a_colab_job_is_followed_and_carried_through_a_drop(pc, rig, old):
    """The second VM gets the job as the release froze it, with today's command line."""
    attempt = revive_on_colab(old, "colab-live", rig)
    recorded = len(old.journal("colab-live"))
    run = pc.start(old.source("colab-live"))
    wait_until_followed(old, "colab-live", recorded)
    rig.do("drop")
    run.until("warning", code="session_dropped")
    run.until("log", text="waits")
    (rig.scratch() / "gate").write_text("open")

    assert (run.finish().status, run.ending["code"]) == (0, "run_finished")
    assert story_of_train(run)[:2] == [("running", attempt), ("interrupted", attempt)]
    assert run.log[-3:] == WHOLE_LOG
    assert attempts(rig.drive / "tasuki/colab-live") == [1, 3, 1]
    ends = [(vm["ended"], vm["flushes"]) for vm in rig.state()["vms"]]
    assert ends == [("dropped", 0), ("released", 1)]
