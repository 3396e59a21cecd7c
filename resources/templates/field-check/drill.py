"""Saves a checkpoint, and gives its VM back in mid-stage when the app says so.

Only the app knows whether this is the first VM: a drop may take every record of that with it.
"""

from __future__ import annotations

import os
import random
import sys
from pathlib import Path

from probing import join_job, patience, say, wait_for

STATE = random.Random(0).randbytes(4 << 20)


def main() -> None:
    paths = join_job()
    from tasuki_runner.job.release import release_vm

    checkpoint = os.environ.get("TASUKI_RESUME_FROM")
    saved = Path(checkpoint or f"{os.environ['TASUKI_CHECKPOINTS']}/checkpoint-1", "state.dat")
    has_resumed = bool(checkpoint) and saved.exists() and saved.read_bytes() == STATE
    if not checkpoint:
        saved.parent.mkdir(parents=True, exist_ok=True)
        saved.write_bytes(STATE)
    say(drill="resumed" if has_resumed else "began")

    drop, go_on = paths.work / "field-drop", paths.work / "field-go-on"
    # Failing ends the job, and so removes the folder and frees the VM of an app that has died.
    longest = 2 * patience() + 60
    if not wait_for(lambda: drop.exists() or go_on.exists(), longest):
        sys.exit("The field check is no longer running on the PC.")
    if drop.exists():
        say(drill="releasing")
        if not release_vm():
            say(drill="refused")
        wait_for(lambda: False, longest)
        sys.exit("The VM was not dropped.")
    (paths.root / "drilled.txt").write_text("drilled\n")


if __name__ == "__main__":
    main()
