"""The installed Windows app under Wine: a real LoRA through a drop, beside an undisturbed run."""

import re
import statistics
import time
from pathlib import Path

from harness import processes_with
from harness.installed import (
    Installed,
    files_in_marker,
    import_and_start,
    recover_past_a_stale_link,
)
from harness.standin import StandIn
from harness.wine import Wine

from .finetune import DIFFERENCE, LIBRARIES, mirror_model, ml_python

STARTS = 5
HOUR = 3600
FINISHED = "実行が完了しました。VM は解放済みです。"


def megabytes(wine):
    """Proportional set size, so that the DLLs that Chromium's processes share count once."""
    total = count = 0
    for pid in processes_with(f"STAND_IN_SCREEN=Z:{wine.top}/screen.json"):
        if re.search(rb"tasuki\.exe|QtWebEngineProcess", Path(f"/proc/{pid}/cmdline").read_bytes()):
            total += int(
                re.search(r"Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]
            )
            count += 1
    assert count, "Tasuki's process was not found"
    return f"{total * 1024 / 1e6:.0f} MB in {count} process(es)"


def first_paint(wine):
    times = []
    for _ in range(STARTS):
        installed = Installed(wine)
        (installed.data / "settings.ini").write_text("[General]\nsetup_seen=1\n")
        window = installed.open_window()
        times.append(window.state()["painted_at"] - window.started_at * 1000)
        time.sleep(3)
        idle = megabytes(wine)
        wine.restart()
    print(f"start to first paint, median of {STARTS}: {statistics.median(times):.0f} ms")
    print(f"memory with no run: {idle}", flush=True)


def trial(wine, folder, hub, disturbed):
    installed = Installed(wine)
    with StandIn(folder) as rig:
        rig.do("set", hub=str(hub), python_path=ml_python(LIBRARIES), upload_seconds=2)
        root = rig.drive / "bonsai"
        window = import_and_start(installed, rig, "bonsai_lora")
        window.await_page()
        time.sleep(3)
        print(f"  memory with the page: {megabytes(wine)}", flush=True)
        window.allow()
        window.sees(r"02_train\|実行中", patience=HOUR)
        print(f"  memory in training, after the page has closed: {megabytes(wine)}", flush=True)
        if disturbed:
            window.sees("チェックポイント [23]0 · Drive に", patience=HOUR)
            rig.do("drop")
            assert not (root / "adapter").exists(), "the drop came after the training"
            recover_past_a_stale_link(window, rig)
        window.sees(FINISHED, patience=HOUR)
        window.photograph("lora-finished-ja")
        steps = [
            len(re.findall(r"\{'loss'", log.read_text(errors="replace")))
            for log in sorted(
                installed.data.glob("runs/*/logs/*.log"), key=lambda p: p.stat().st_mtime
            )
        ]
        state = rig.state()
        print(f"  steps in each attempt: {[count for count in steps if count]}")
        print(f"  VMs rented: {state['rented']}; left: {state['live']}", flush=True)
        assert "base/model.safetensors" in files_in_marker(root, "01_download")
        assert "merged/model.safetensors" in files_in_marker(root, "03_merge")
        assert state["live"] == 0 and (not disturbed or max(steps) < 60), "it must have resumed"
    wine.restart()
    return root / "adapter/adapter_model.safetensors"


def measure(folder):
    mirror_model(folder / "hub")
    with Wine(folder / "wine") as wine:
        first_paint(wine)
        adapters = []
        for name in ("undisturbed", "dropped"):
            print(f"{name}:", flush=True)
            adapters.append(trial(wine, folder / name, folder / "hub", name == "dropped"))
    difference = float(ml_python(DIFFERENCE, *adapters))
    print(f"largest difference from the undisturbed adapter: {difference:g}")
    return difference == 0
