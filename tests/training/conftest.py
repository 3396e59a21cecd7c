import os
import sys

import pytest
from harness import ENVIRONMENTS
from harness.trial import Trial


@pytest.fixture
def trial(tmp_path, monkeypatch):
    """Its stages run in the environment of the real training libraries."""
    programs = ENVIRONMENTS / "frameworks/bin"
    if not programs.exists():
        pytest.skip("The training libraries need micromamba")
    monkeypatch.setattr(sys, "executable", str(programs / "python"))
    monkeypatch.setenv("PATH", f"{programs}:{os.environ['PATH']}")
    return Trial(tmp_path)
