"""Weights & Biases runs offline only where it would have asked for a key."""

import pytest

# The calls of release 0.32 that matter here.
WANDB = """
    import types
    run, keys = None, []
    def setup():
        return types.SimpleNamespace(settings=types.SimpleNamespace(mode='online'))
    def login(key=None, verify=True, prompt=True):
        keys.extend(filter(None, [key]))
        assert keys or not prompt, 'No API key configured'
        return bool(keys)
    def init(mode=None, **named):
        print(mode or 'as it is set')
"""


@pytest.mark.parametrize(
    ("code", "log"),
    [
        ("print(wandb.login()); wandb.init(); wandb.init()", ["False", "offline", "offline"]),
        ("wandb.login(key='k'); wandb.init()", ["as it is set"]),
        ("os.environ['WANDB_API_KEY'] = 'k'; wandb.init()", ["as it is set"]),
        ("os.environ['WANDB_MODE'] = 'disabled'; wandb.init()", ["as it is set"]),
        ("wandb.init(mode='disabled')", ["disabled"]),
    ],
)
def test_it_is_decided_at_each_call_and_said_once(runner, code, log):
    runner.write("wandb.py", WANDB)
    runner.write("a.py", f"import os, wandb\n{code}")
    runner.add("a", script="a.py")
    run = runner.run()
    assert (run.log, run.warnings) == (log, ["wandb_offline"] * ("offline" in log))
