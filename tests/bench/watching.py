"""What watching a run costs, each figure beside its yardstick."""

import json
import os
import statistics
import subprocess
import time
from pathlib import Path

from harness import BUILD, processes_with
from harness.standin import StandIn
from harness.tasuki import Tasuki

MILLION = "for i in range(1_000_000): print('line', i)\n"
STAMPS = """import time
for _ in range({}):
    print("at", round(time.time() * 1000))
    time.sleep(0.37)
"""
FLOOD = """import sys, time
began = time.monotonic()
for batch in range(1500):
    sys.stdout.write("".join(f"step {batch * 1000 + i}/1500000 loss 0.{i}\\n" for i in range(1000)))
    time.sleep(max(0, began + (batch + 1) / 100 - time.monotonic()))
"""
# More than one of the follower's five-minute windows, each of which starts a CLI.
QUIET_SECONDS = 305


def pipeline(folder, scripts, kind="colab"):
    folder.mkdir(parents=True)
    stages = "".join(f'[[stage]]\nid = "s{n}"\nscript = "s{n}.py"\n' for n in range(len(scripts)))
    (folder / "pipeline.toml").write_text(
        f'name = "{folder.name}"\ntarget.kind = "{kind}"\n{stages}'
    )
    for number, script in enumerate(scripts):
        (folder / f"s{number}.py").write_text(script)
    return folder


def window(pc, *arguments, **variables):
    env = {**pc.env, "QT_QPA_PLATFORM": "xcb", **variables}
    line = [BUILD / "bin/bench-window", *map(str, arguments)]
    return subprocess.Popen(line, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def figures(process):
    answer = json.loads(process.stdout.readline())
    return answer | {"megabytes": os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e6}


def plain_exec(rig, folder, code):
    """Each line with the time of its arrival, from the command's start."""
    (folder / "cell.py").write_text(code)
    began = time.time()
    line = [rig.colab, "exec", "-s", "plain", "--timeout", "600", "-f", folder / "cell.py"]
    with subprocess.Popen(
        line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env={"PYTHONUNBUFFERED": "1"}
    ) as client:
        return began, [(time.time(), text) for text in client.stdout]


def on_live_vm(pc, source):
    """Seconds from the proved mount to the last stage's end, with all output in a file."""
    output = source / "../output"
    with output.open("wb") as file:
        subprocess.run(
            [BUILD / "bin/tasuki-cli", "run", source], env=pc.env, stdout=file, check=True
        )
    journal = (
        max(pc.home.glob("runs/*/journal.jsonl"), key=os.path.getmtime).read_text().splitlines()
    )
    mounted, ended = (
        max(json.loads(e)["at"] for e in journal if word in e)
        for word in ("drive_mounted", "attempt_ended")
    )
    return (ended - mounted) / 1000, output.read_bytes()


def hand_to_window(pc, source):
    run = pc.start(source)
    run.until("stage", state="running")
    run.kill()


def through_the_cli(folder, rig, pc):
    subprocess.run([rig.colab, "new", "-s", "plain"], check=True, capture_output=True)
    plain_exec(rig, folder, "print(1)")
    began, lines = plain_exec(rig, folder, MILLION)
    theirs = lines[-1][0] - began
    ours, output = on_live_vm(pc, pipeline(folder / "million", [MILLION]))
    count = output.count(b"\nline ")
    yield (
        count == 1_000_000 and ours < theirs,
        (
            f"1,000,000 lines: {count:,} in {ours:.1f} s; "
            f"plain exec {sum(t.startswith(b'line') for _, t in lines):,} in {theirs:.1f} s"
        ),
    )

    theirs = 0
    for _ in range(20):
        began, lines = plain_exec(rig, folder, "print(1)")
        theirs += lines[-1][0] - began
    ours, _ = on_live_vm(pc, pipeline(folder / "twenty", ["print(1)"] * 20))
    yield (
        theirs >= 5 * ours,
        f"20 stages: {ours:.1f} s; one exec each {theirs:.1f} s ({theirs / ours:.1f} times)",
    )

    _, lines = plain_exec(rig, folder, STAMPS.format(30))
    theirs = statistics.median(
        at * 1000 - int(text[3:]) for at, text in lines if text.startswith(b"at ")
    )
    subprocess.run([rig.colab, "stop", "-s", "plain"], check=True, capture_output=True)
    hand_to_window(pc, pipeline(folder / "stamps", [STAMPS.format(60)]))
    ours = statistics.median(figures(window(pc, "watch", 18))["latencies_ms"])
    pc.call("stop", folder / "stamps")
    yield (
        ours <= theirs,
        f"print to screen, median: {ours:.0f} ms; plain exec to a pipe {theirs:.0f} ms",
    )


def cpu_seconds(pids):
    """Of these processes and their finished children."""
    rows = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(ticks) for row in rows for ticks in row[11:15]) / os.sysconf("SC_CLK_TCK")


def when_quiet(folder, _rig, pc):
    hand_to_window(pc, pipeline(folder / "quiet", ["import time\nprint('quiet')\ntime.sleep(900)"]))
    watching = window(pc, "watch", QUIET_SECONDS + 25, TASUKI_BENCH="quiet")
    time.sleep(20)  # Attaching is not following.
    before = cpu_seconds(processes_with("TASUKI_BENCH=quiet"))
    time.sleep(QUIET_SECONDS)
    share = (cpu_seconds(processes_with("TASUKI_BENCH=quiet")) - before) / QUIET_SECONDS
    assert figures(watching)["last_line"] == "quiet"
    pc.call("stop", folder / "quiet")
    yield share < 0.02, f"following a quiet stage: {share:.1%} of a core"


def timed(act):
    began = time.monotonic()
    act()
    return (time.monotonic() - began) * 1000


def first_screen(pc):
    return statistics.median(figures(window(pc, "watch", 1))["first_screen_ms"] for _ in range(9))


def on_this_pc(folder, _rig, pc):
    rounds = [
        [timed(lambda mode=mode: figures(window(pc, mode))) for mode in ("paint", "empty")]
        for _ in range(9)
    ]
    ours, theirs = map(statistics.median, zip(*rounds))
    yield (
        ours <= 1.5 * theirs,
        f"first paint: {ours:.0f} ms; an empty window {theirs:.0f} ms ({ours / theirs:.2f} times)",
    )

    pc.run(pipeline(folder / "large", ["print(1)"], "local"))
    (log,) = pc.home.glob("runs/*/logs/*.log")
    mebibyte = "".join(
        f"step {n}/99999 | loss {1 / n:.6f} | 学習中 | 1843.2 tokens/s\n" for n in range(1, 20_000)
    ).encode()[: 1 << 20]
    log.write_bytes(b"".join(mebibyte.splitlines(keepends=True)[:50]))
    tiny = first_screen(pc)
    seen = {}
    for size, seconds in ((100, 10), (1024, 25)):
        with log.open("wb") as file:
            file.writelines([mebibyte] * size)
            os.fsync(file.fileno())
        seen[size] = figures(window(pc, "watch", seconds))
    theirs = min(
        timed(lambda: subprocess.run(["wc", "-l", log], capture_output=True)) for _ in range(3)
    )
    ours, first = seen[1024]["indexed_ms"], first_screen(pc)
    yield (
        0 < ours <= 5 * theirs and first <= 1.5 * tiny,
        (
            f"a 1 GiB log: first screen {first} ms (its first 50 lines alone {tiny} ms), "
            f"indexed {ours} ms; wc -l {theirs:.0f} ms ({ours / theirs:.1f} times)"
        ),
    )
    small, large = seen[100]["megabytes"], seen[1024]["megabytes"]
    yield (
        large < 200 and abs(large - small) <= 0.2 * small,
        f"peak memory: {small:.0f} MB at 100 MiB, {large:.0f} MB at 1 GiB",
    )
    log.unlink()

    hand_to_window(
        pc,
        pipeline(
            folder / "flood",
            ["import time; time.sleep(2); print('go'); time.sleep(1)\n" + FLOOD],
            "local",
        ),
    )
    flood = figures(window(pc, "watch", 22, TASUKI_BENCH_PULSE="1"))
    assert flood["last_line"].startswith("step 1499999/"), flood
    yield flood["stall_ms"] <= 50, f"100,000 lines a second: longest stall {flood['stall_ms']} ms"


def measure(folder):
    met = True
    for part in (on_this_pc, through_the_cli, when_quiet):
        top = folder / part.__name__
        with StandIn(top / "rig") as rig, Tasuki(top / "home", rig) as pc:
            rig.do("set", ask_consent=False)
            for holds, text in part(top, rig, pc):
                print(text + ("" if holds else "  <- aim missed"), flush=True)
                met = met and holds
    return met
