"""Checks [needs] before the expensive stages."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from .. import machine, processes
from ..context import JobContext
from ..files import scan
from ..protocol.reasons import JobEnd, Json, Reason
from ..stage.invocation import job_environment, untraced
from ..stage.masking import masked
from .stopping import StopRequests

COMMAND_SECONDS = 300
# A T4 is 7.5. torch says that it has bf16 all the same, and then emulates it.
BF16_CAPABILITY = 8
IMPORT = "import importlib, sys; importlib.import_module(sys.argv[1])"


def require(context: JobContext, stop: StopRequests) -> None:
    unmet = [*_gpu(context.plan.needs), *_room(context), *_software(context, stop)]
    for reason in unmet[1:]:
        context.events.warn(reason)
    if unmet:
        raise JobEnd("needs", unmet[0])


def _gpu(needs: Json) -> Iterator[Reason]:
    vram, bf16 = needs.get("vram_gib"), needs.get("bf16")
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
    paths, needs = context.paths, context.plan.needs
    on_disk = machine.disk_room(paths)
    if lack := _lack(needs.get("disk_gib", 0), on_disk, paths.scratch):
        yield Reason("need_disk", *lack)
    in_store = context.store.room(paths.root, on_disk)
    lack = _lack(needs.get("drive_gib", 0), on_disk if in_store is None else in_store, paths.root)
    if lack and in_store is None:
        context.events.warn(Reason("drive_room_unknown", lack[0]))
    elif lack:
        yield Reason("need_drive", *lack)


def _lack(wanted_gib: float, free: int, folder: Path) -> tuple[str, str] | None:
    """GiB wanted and had. What the run has already written counts, or none could be resumed."""
    wanted = wanted_gib * machine.GIB
    if free < wanted:
        free += sum(size for size, _ in scan(folder, ["."]).values())
    return (machine.gib(wanted), machine.gib(free)) if free < wanted else None


def _software(context: JobContext, stop: StopRequests) -> Iterator[Reason]:
    for module in context.plan.needs.get("imports", []):
        status, output = _try(context, stop, [sys.executable, "-c", IMPORT, module])
        if status != 0:
            yield Reason("need_import", module, _last_line(context, output))
    for need in context.plan.needs.get("commands", []):
        status, output = _try(context, stop, ["bash", "-c", need["run"]])
        # Many programs end their --help with a failure.
        if need["contains"] not in output:
            yield Reason("need_output", need["run"], need["contains"], need["fix"])
        elif not need["contains"] and status != 0:
            yield Reason("need_command", need["run"], _last_line(context, output), need["fix"])


def _try(context: JobContext, stop: StopRequests, command: list[str]) -> tuple[int | None, str]:
    tag = os.urandom(6).hex()
    deadline = time.monotonic() + COMMAND_SECONDS
    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen(
            untraced(context, command),
            cwd=context.paths.root,
            env={**job_environment(context), "TASUKI_ATTEMPT": tag},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            while (status := child.poll()) is None and time.monotonic() < deadline:
                stop.raise_if_pending()
                time.sleep(0.02)
        finally:
            processes.end_all("TASUKI_ATTEMPT", tag, group=child.pid)
        output.seek(0)
        return status, output.read(1 << 20).decode(errors="replace")


def _last_line(context: JobContext, output: str) -> str:
    # A package that runs without the app has its secrets in the environment that it inherits.
    output = masked(output, context.options.secrets.values())
    return output.strip().rpartition("\n")[2][:200]
