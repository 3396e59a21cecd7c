"""What Tasuki assumes of a Colab VM."""

from __future__ import annotations

import contextlib
import fcntl
import os
import subprocess
from pathlib import Path
from typing import TYPE_CHECKING

from probing import OUTSIDE, Finding, join_job, patience, report, wait_for

if TYPE_CHECKING:
    from tasuki_runner.paths import Paths


def waiting_cell(paths: Paths, patience: float, watch_seconds: float) -> Finding:
    def is_gone() -> bool:
        try:
            with (paths.work / f"{paths.job}.waiting").open("rb") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except FileNotFoundError:
            pass
        return True

    # The app begins to follow only after it has ended the client that started that cell.
    if not wait_for(paths.follower_beat.exists, patience):
        return Finding("waiting_cell", "not_tried", "not_followed")
    if wait_for(is_gone, watch_seconds):
        return Finding("waiting_cell", "broken", "cell_ended")
    return Finding("waiting_cell", "held")


def private_view(paths: Paths, mount: Path) -> Finding:
    """As a rehearsal arranges it, which proves itself by writing there."""
    from tasuki_runner.redirect.layers import Layout, private_folder
    from tasuki_runner.redirect.view import view_of

    root = paths.root.resolve()
    private = {str(mount): f"{private_folder(root)}{mount}", str(root): str(root)}
    with contextlib.ExitStack() as stack:
        try:
            stack.enter_context(view_of(Layout(str(root), private), paths))
        except OSError as error:
            return Finding("private_view", "broken", "error", [str(error)])
    return Finding("private_view", "held")


def main() -> None:
    paths = join_job()
    # The next stage looks for this in the marker. A shell has none of Python's hooks.
    subprocess.run(["sh", "-c", 'echo 1 > "$0"', paths.root.parent / OUTSIDE], check=True)
    (paths.root / "result.dat").write_bytes(os.urandom(1 << 20))
    report(waiting_cell(paths, patience(), patience() / 6))
    report(private_view(paths, Path(os.environ["TASUKI_DRIVE"])))


if __name__ == "__main__":
    main()
