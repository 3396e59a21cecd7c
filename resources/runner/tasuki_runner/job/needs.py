"""Checks [needs] before the expensive stages."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

from .. import machine, processes
from ..context import JobContext
from ..files import scan
from ..protocol.reasons import JobEnd, Reason

COMMAND_SECONDS = 300
# A T4 is 7.5. torch says that it has bf16 all the same, and then emulates it.
BF16_CAPABILITY = 8
IMPORT = "import importlib, sys; importlib.import_module(sys.argv[1])"


def require(context: JobContext) -> None:
    unmet = [*_gpu(context), *_room(context), *_software(context)]
    for reason in unmet[1:]:
        context.events.warn(reason)
    if unmet:
        raise JobEnd("needs", unmet[0])


def _gpu(context: JobContext) -> Iterator[Reason]:
    vram, bf16 = context.plan.needs.get("vram_gib"), context.plan.needs.get("bf16")
    if not vram and not bf16:
        return
    sizes = machine.ask_gpus("memory.total")
    if not sizes:
        yield Reason("need_gpu")
        return
    if vram and max(sizes) / 1024 < vram:
        yield Reason("need_vram", f"{vram:g}", f"{max(sizes) / 1024:.1f}")
    if bf16 and min(machine.ask_gpus("compute_cap"), default=0) < BF16_CAPABILITY:
        yield Reason("need_bf16")


def _room(context: JobContext) -> Iterator[Reason]:
    """What the run has already written counts, or no run could be resumed."""
    paths = context.paths
    checks = (
        ("disk_gib", "need_disk", paths.scratch, machine.disk_room(paths)),
        ("drive_gib", "need_drive", paths.root, machine.root_room(paths, paths.root)),
    )
    for key, code, folder, free in checks:
        wanted = context.plan.needs.get(key, 0) * machine.GIB
        known = machine.disk_room(paths) if free is None else free
        if known < wanted:
            known += sum(size for size, _ in scan(folder, ["."]).values())
        if known < wanted and free is None:
            context.events.warn(Reason("drive_room_unknown", machine.gib(wanted)))
        elif known < wanted:
            yield Reason(code, machine.gib(wanted), machine.gib(known))


def _software(context: JobContext) -> Iterator[Reason]:
    for module in context.plan.needs.get("imports", []):
        status, output = _try(context, [sys.executable, "-c", IMPORT, module])
        if status != 0:
            yield Reason("need_import", module, _last_line(output))
    for need in context.plan.needs.get("commands", []):
        status, output = _try(context, ["bash", "-c", need["run"]])
        # Many programs end their --help with a failure.
        if need["contains"] not in output if need["contains"] else status != 0:
            code = "need_output" if need["contains"] else "need_command"
            yield Reason(code, need["run"], need["contains"] or _last_line(output), need["fix"])


def _try(context: JobContext, command: list[str]) -> tuple[int | None, str]:
    tag = os.urandom(6).hex()
    deadline = time.monotonic() + COMMAND_SECONDS
    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen(
            command,
            cwd=context.paths.root,
            env={**context.environment(), "TASUKI_ATTEMPT": tag},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            while (status := child.poll()) is None and time.monotonic() < deadline:
                context.halt_if_told_to()
                time.sleep(0.02)
        finally:
            processes.end_all("TASUKI_ATTEMPT", tag, group=child.pid)
        output.seek(0)
        return status, output.read(1 << 20).decode(errors="replace")


def _last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2][:200]
