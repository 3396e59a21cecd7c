"""Checks [needs] before the expensive stages."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

from . import machine, processes
from .files import scan
from .reasons import Halt, Reason, because
from .workshop import Workshop

COMMAND_SECONDS = 300
# A T4 is 7.5. torch says that it has bf16 all the same, and then emulates it.
BF16_CAPABILITY = 8
IMPORT = "import importlib, sys; importlib.import_module(sys.argv[1])"


def require(shop: Workshop) -> None:
    unmet = [*_gpu(shop), *_room(shop), *_software(shop)]
    for reason in unmet[1:]:
        shop.events.warn(reason)
    if unmet:
        raise Halt("needs", unmet[0])


def _gpu(shop: Workshop) -> Iterator[Reason]:
    vram, bf16 = shop.plan.needs.get("vram_gib"), shop.plan.needs.get("bf16")
    if not vram and not bf16:
        return
    sizes = machine.ask_gpus("memory.total")
    if not sizes:
        yield because("need_gpu")
        return
    if vram and max(sizes) / 1024 < vram:
        yield because("need_vram", f"{vram:g}", f"{max(sizes) / 1024:.1f}")
    if bf16 and min(machine.ask_gpus("compute_cap"), default=0) < BF16_CAPABILITY:
        yield because("need_bf16")


def _room(shop: Workshop) -> Iterator[Reason]:
    """What the run has already written counts, or no run could be resumed."""
    place = shop.place
    checks = (
        ("disk_gib", "need_disk", place.scratch, machine.disk_room(place)),
        ("drive_gib", "need_drive", place.root, machine.root_room(place, place.root)),
    )
    for key, code, folder, free in checks:
        wanted = shop.plan.needs.get(key, 0) * machine.GIB
        known = machine.disk_room(place) if free is None else free
        if known < wanted:
            known += sum(size for size, _ in scan(folder, ["."]).values())
        if known < wanted and free is None:
            shop.events.warn(because("drive_room_unknown", machine.gib(wanted)))
        elif known < wanted:
            yield because(code, machine.gib(wanted), machine.gib(known))


def _software(shop: Workshop) -> Iterator[Reason]:
    for module in shop.plan.needs.get("imports", []):
        status, output = _try(shop, [sys.executable, "-c", IMPORT, module])
        if status != 0:
            yield because("need_import", module, _last_line(output))
    for need in shop.plan.needs.get("commands", []):
        status, output = _try(shop, ["bash", "-c", need["run"]])
        # Many programs end their --help with a failure.
        if need["contains"] not in output if need["contains"] else status != 0:
            code = "need_output" if need["contains"] else "need_command"
            yield because(code, need["run"], need["contains"] or _last_line(output), need["fix"])


def _try(shop: Workshop, command: list[str]) -> tuple[int | None, str]:
    tag = os.urandom(6).hex()
    deadline = time.monotonic() + COMMAND_SECONDS
    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen(
            command,
            cwd=shop.place.root,
            env={**shop.environment(), "TASUKI_ATTEMPT": tag},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            while (status := child.poll()) is None and time.monotonic() < deadline:
                shop.halt_if_told_to()
                time.sleep(0.02)
        finally:
            processes.end_all("TASUKI_ATTEMPT", tag, group=child.pid)
        output.seek(0)
        return status, output.read(1 << 20).decode(errors="replace")


def _last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2][:200]
