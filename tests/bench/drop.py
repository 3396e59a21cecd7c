"""Time from a VM's death to the warning, beside plain `colab exec`."""

import statistics
import subprocess
import time

from harness import TESTS
from harness.standin import StandIn
from harness.tasuki import Tasuki

AIM_SECONDS = 10
WATCH_SECONDS = 60
# Seconds into the stage; spread over the 2 s between heartbeats.
MOMENTS = (0.1, 0.8, 1.5)
CELL = "import time\nwhile True:\n    print('step', flush=True)\n    time.sleep(0.05)\n"


def tasuki_notices(folder, swallow, moment):
    with StandIn(folder / "rig") as rig, Tasuki(folder / "home", rig) as pc:
        rig.do("set", ask_consent=False)
        run = pc.start(TESTS / "fixtures/relay")
        run.until("log", id="second")
        time.sleep(moment)
        died = time.monotonic()
        rig.do("drop", swallow=swallow)
        silent = run.until("warning", code="no_signal")["seen_at"]
        return silent - died, run.until("warning", code="session_dropped")["seen_at"] - died


def plain_exec_notices(folder, swallow):
    with StandIn(folder / "rig") as rig:
        (folder / "cell.py").write_text(CELL)
        subprocess.run([rig.colab, "new", "-s", "plain"], check=True, capture_output=True)
        command = [rig.colab, "exec", "-s", "plain", "--timeout", "10800", "-f", folder / "cell.py"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as client:
            assert client.stdout.readline() == b"step\n"
            died = time.monotonic()
            rig.do("drop", swallow=swallow)
            try:
                client.wait(WATCH_SECONDS)
                return f"exits after {time.monotonic() - died:.1f} s"
            except subprocess.TimeoutExpired:
                client.kill()
                said = client.stderr.read().decode().strip()
                return f"still waiting after {WATCH_SECONDS} s, saying {said or 'nothing'}"


def measure(folder):
    worst = 0
    for kind, swallow in (("closed", False), ("swallowed", True)):
        times = [tasuki_notices(folder / f"{kind}{at}", swallow, at) for at in MOMENTS]
        silent, dropped = zip(*times)
        worst = max(worst, *dropped)
        print(
            f"{kind} connection: 'no signal' after {statistics.median(silent):.1f} s, "
            f"'session dropped' after {statistics.median(dropped):.1f} s "
            f"(medians of {len(times)}; slowest {max(dropped):.1f} s; aim {AIM_SECONDS} s)\n"
            f"  plain colab exec: {plain_exec_notices(folder / kind, swallow)}",
            flush=True,
        )
    return worst <= AIM_SECONDS
