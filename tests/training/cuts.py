"""For a script that tries many ways of training in one process, since starting one is slow.

Its first run cuts each training short after a save at a chosen step, and its second resumes them.
"""

CUTS = """
import os, probe
from tasuki_training import clock

class Cut(BaseException):
    pass

seen, cut = [], {}

def is_due(*_):
    # After an epoch's last step, chance 2 is that epoch's end. With 0 the clock never saves.
    if len(seen) >= cut.get("after", 1e9):
        cut["chances"] += 1
        return cut["chances"] == cut["chance"]
    return False

clock.SaveClock.is_due = is_due

def step(name):
    if cut and len(seen) >= cut["after"] and cut["chances"] >= cut["chance"]:
        raise Cut
    seen.append(name)

def attempt(train, name, after, chance=1):
    '''Reports the steps that were taken, and what `train` returned if it was not cut.'''
    seen.clear(), cut.clear()
    if after and "FIRST" in os.environ:
        cut.update(after=after, chance=chance, chances=0)
    try:
        result = train(name)
    except Cut:
        result = None
    cut.clear()
    return list(seen), result
"""


def run_cut_and_resumed(trial, **choices):
    """The script fails at its end while FIRST is set."""
    trial.env["FIRST"] = "1"
    first = trial.run()
    del trial.env["FIRST"]
    second = trial.run(**choices)
    assert (first.result, second.result) == ("failed", "ok")
    return first, second


def assert_as_if_undisturbed(first, second):
    """The script reports [name, steps, result], and in its second run the same undisturbed."""
    before = {name: steps for name, steps, _ in first.results}
    for name, steps, result, all_steps, expected in second.results:
        assert before.pop(name) + steps == all_steps, name
        assert 0 < len(steps) < len(all_steps), name
        assert result == expected, name
    assert not before
