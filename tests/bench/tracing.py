"""What it costs a stage to have its writes observed, beside the same command unobserved."""

import subprocess
import sys
import time
from tempfile import TemporaryDirectory

from harness import TESTS

TRACER = TESTS.parent / "resources/runner/stage_site/tasuki_trace.py"
ROUNDS = 5
FILES = 20_000
# Each with the most that it may take, as a ratio, when writes alone are observed.
WORK = {
    "imports": ("import IPython, jupyter_server.serverapp", 1.2),
    f"{FILES:,} small files": (f"for n in range({FILES}): open(str(n), 'w').write('x')", 5),
}


def seconds(folder, code, calls):
    notes = folder / "notes"
    notes.write_bytes(b"")
    tracer = [sys.executable, "-IS", TRACER, "run", notes, calls] if calls else []
    with TemporaryDirectory(dir=folder) as place:
        began = time.perf_counter()
        subprocess.run([*tracer, sys.executable, "-c", code], cwd=place, check=True)
        took = time.perf_counter() - began
    assert not calls or b"traced" in notes.read_bytes(), "this kernel allows no tracing"
    return took


def measure(folder):
    met = True
    for name, (code, aim) in WORK.items():
        rounds = [
            [seconds(folder, code, calls) for calls in (None, "writes", "looks")]
            for _ in range(ROUNDS)
        ]
        plain, writes, looks = map(min, zip(*rounds))
        print(
            f"{name}: {plain:.2f} s; observed {writes / plain:.2f} times that (aim {aim}); "
            f"after a drop {looks / plain:.2f} times"
        )
        met &= writes / plain <= aim
    return met
