"""What the probes share. They import the job's own runner, so that it is Tasuki's code they try."""

from __future__ import annotations

import json
import os
import sys
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from tasuki_runner.paths import Paths

POLL_SECONDS = 0.1
# Beside the root, where only observing finds it.
OUTSIDE = "outside.txt"


@dataclass(frozen=True)
class Finding:
    """The names are those of the app's platform/field/Finding.h."""

    id: str
    verdict: Literal["held", "broken", "not_tried"]
    why: str = "seen"
    args: list[str] = field(default_factory=list)


def say(**fields: object) -> None:
    print("@field", json.dumps(fields), flush=True)


def report(finding: Finding) -> None:
    say(**asdict(finding))


def join_job() -> Paths:
    """Makes `tasuki_runner` importable."""
    job_folder = Path(os.environ["TASUKI_RUNNER"]).parent
    work, job = job_folder.parents[1], job_folder.name
    sys.path.insert(0, str(work / f"{job}.zip"))
    from tasuki_runner.paths import Paths

    return Paths(Path(os.environ["TASUKI_ROOT"]), work, job)


def patience() -> float:
    return float(os.environ["FIELD_CHECK_SECONDS"])


def wait_for(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(POLL_SECONDS)
    return True
