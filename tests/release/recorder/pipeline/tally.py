import os
from pathlib import Path


def count_this_attempt():
    """Leaves a count of runs that does not rest on Tasuki's own records."""
    Path("ran").mkdir(exist_ok=True)
    Path(f"ran/{os.environ['TASUKI_STAGE']}-{os.environ['TASUKI_ATTEMPT']}").touch()
