"""A training that can save only minutes apart, as at an epoch's end."""

SCRIPT = """
import probe
from tasuki_training.training import Training

with Training("Slow", unit="epoch") as training:
    training.foresee_chances(300)
    probe.result(training.is_due(next_in=300))
    training.foresee_chances(2400)
    probe.result(training.is_due(next_in=2400))
"""


def test_it_saves_before_it_would_be_overdue_and_states_its_real_interval_early(trial):
    trial.script(SCRIPT)
    outcome = trial.run()
    assert outcome.results == [False, True]
    assert [event["interval"] for event in outcome.trainings] == [600, 2400]
