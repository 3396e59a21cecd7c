"""Colab refuses a VM with a 200, and says why in the reply's `outcome`."""

import pytest


@pytest.fixture
def quick(rig, folder):
    rig.do("set", ask_consent=False)
    folder.stages('id = "a", run = "true"', target='gpu = ["A100", "L4"]')
    return folder


def test_the_next_gpu_is_tried(pc, rig, quick):
    rig.do("set", outcomes={"A100": "quota_denied"})
    run = pc.run(quick)
    assert (run.status, run.warnings) == (0, ["gpu_skipped"])
    assert rig.state()["asked_for"] == ["A100", "L4"]


@pytest.mark.parametrize(
    ("a100", "l4", "code", "asked_for"),
    [
        ("quota_denied", "quota_denied", "gpu_refused", ["A100", "L4"]),
        ("usage_exceeded", "quota_denied", "usage_exceeded", ["A100", "L4"]),
        ("blocked", "blocked", "account_blocked", ["A100"]),
    ],
)
def test_the_advice_fits_the_outcome(pc, rig, quick, a100, l4, code, asked_for):
    rig.do("set", outcomes={"A100": a100, "L4": l4})
    run = pc.run(quick)
    assert (run.status, run.ending["code"]) == (3, code)
    assert (rig.state()["asked_for"], rig.state()["rented"]) == (asked_for, 0)
