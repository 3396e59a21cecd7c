"""What a root's markers say of a stage."""

import json


def attempt_count(root, stage):
    """Not the count of `started` markers: an attempt writes another as it learns what it wrote."""
    markers = (root / ".tasuki/markers" / stage).iterdir()
    return len({marker.name.partition(".")[0].partition("-")[2] for marker in markers})


def files_in_marker(root, stage):
    """Of a stage that ran exactly once."""
    assert attempt_count(root, stage) == 1
    (done,) = (root / ".tasuki/markers" / stage).glob("*.done.json")
    return set(json.loads(done.read_text())["files"])
