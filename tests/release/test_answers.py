"""tasuki-cli says what the release said, about the runs that the release stored."""

import json

import pytest
from harness import TESTS

from .answers import assert_same_answer, pinned_in
from .fixtures import RELEASES, unpack
from .table import statuses_in_table

# test_stored.py asks these, and then looks at the root too.
ASKED_ELSEWHERE = ("run_finished", "run_failed_resumes")
PINNED = [
    pytest.param(release, name, id=f"{release.name}-{name}")
    for release in RELEASES
    for name in pinned_in(release)
    if name not in ASKED_ELSEWHERE
]


@pytest.mark.parametrize(("data", "name"), PINNED)
def test_a_command_has_its_exit_status_and_json(pc, data, name):
    assert_same_answer(unpack(data, pc), name)


def test_every_code_has_its_exit_status(release):
    released = json.loads((release / "statuses.json").read_text())
    today = statuses_in_table(TESTS.parent / "app/messages")
    assert {code: today.get(code) for code in released} == released
