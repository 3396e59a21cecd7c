"""What a build may depend on in a machine: its image, its GPU and its processor."""

from __future__ import annotations

import contextlib
import os
import platform
import re
from pathlib import Path

from .. import machine
from ..protocol.reasons import Json

IMAGE_VARIABLES = ("COLAB_RELEASE_TAG", "CUDA_VERSION")
# What -march=native may use, on x86 and on ARM. The other flags vary between like machines.
INSTRUCTIONS = re.compile(
    r"(s?sse|avx|amx|fma|bmi|sha|asimd|sve|sme).*"
    r"|f16c|v?aes|v?pclmulqdq|gfni|adx|abm|movbe|popcnt|i8mm|bf16|atomics"
)


def this_machine() -> Json:
    image = [
        _field("/etc/os-release", "PRETTY_NAME"),
        platform.machine(),
        *platform.libc_ver(),
        platform.python_version(),
        *(os.environ.get(name, "") for name in IMAGE_VARIABLES),
    ]
    gpus = machine.gpu_table("name,driver_version", "csv,noheader").splitlines()
    flags = _field("/proc/cpuinfo", "flags|Features").split()
    return {
        "image": image,
        "gpus": sorted(set(gpus)),
        "instructions": sorted(filter(INSTRUCTIONS.fullmatch, flags)),
    }


def can_run(machine: Json, built_on: Json) -> bool:
    """A processor that lacks an instruction would end the program hours later, with SIGILL."""
    is_like = all(machine[part] == built_on.get(part) for part in ("image", "gpus"))
    return is_like and set(built_on.get("instructions", ())) <= set(machine["instructions"])


def _field(file: str, name: str) -> str:
    with contextlib.suppress(OSError):
        if match := re.search(rf"^(?:{name})\s*[:=](.*)", Path(file).read_text(), re.MULTILINE):
            return match[1].strip()
    return ""
