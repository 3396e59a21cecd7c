"""Refuses, in seconds, bad data or a machine too small for the model."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
from fnmatch import fnmatch
from typing import NamedTuple

from examples import read_examples

GIB = 1 << 30
# Some repos hold the weights a second time, as consolidated.safetensors.
WEIGHTS = "model*.safetensors"
# A T4's. The builds of PyTorch and bitsandbytes for CUDA 13 support nothing older.
OLDEST_GPU = 7.5


class Room(NamedTuple):
    """In GiB."""

    gpu: float
    memory: float
    disk: float


def room_for(weights: float) -> Room:
    """Estimates, from the GiB of a model's 16-bit weights."""
    return Room(
        # The weights in 4 bits, the embeddings in 32, and a batch.
        gpu=0.4 * weights + 5,
        # Merging holds the whole model.
        memory=1.1 * weights + 2,
        # The base, the merged model, the unquantised GGUF and the quantised one.
        disk=3.4 * weights + 5,
    )


def shortfalls(needed: Room, present: Room, capability: float) -> list[str]:
    found = []
    if not present.gpu:
        found.append("There is no GPU. Choose one under [target].")
    elif capability < OLDEST_GPU:
        found.append(f"The GPU's compute capability is {capability}. Choose a T4 or newer.")
    rows = [
        ("GPU memory", needed.gpu if present.gpu else 0, present.gpu, "a larger GPU"),
        ("memory", needed.memory, present.memory, "high_mem = true, a larger GPU"),
        ("free disk", needed.disk, present.disk, "a machine with a larger disk"),
    ]
    return found + [
        f"The model needs about {wanted:.0f} GiB of {what}, and there are {had:.1f}. "
        f"Choose {fix} or a smaller model."
        for what, wanted, had, fix in rows
        if had < wanted
    ]


def ask_gpu(question: str) -> float:
    command = ["nvidia-smi", f"--query-gpu={question}", "--format=csv,noheader,nounits"]
    try:
        return float(subprocess.check_output(command, text=True).split()[0])
    except (OSError, subprocess.CalledProcessError, ValueError, IndexError):
        return 0


def weights_gib(repo: str) -> float:
    """0 if that cannot be told. The download stage then says what is wrong, if it needs the hub."""
    try:
        from huggingface_hub import model_info

        info = model_info(repo, files_metadata=True, timeout=30)
    except Exception as error:
        print(f"The size of {repo} is unknown until it is downloaded: {error}")
        return 0
    sizes = [file.size or 0 for file in info.siblings or [] if fnmatch(file.rfilename, WEIGHTS)]
    if not sizes:
        sys.exit(f"{repo} has no model.safetensors. Choose the model's original repo.")
    print(f"{repo}: {sum(sizes) / GIB:.2f} GiB of weights")
    return sum(sizes) / GIB


def require_room(weights: float, is_downloaded: bool) -> None:
    free = shutil.disk_usage(os.environ["TASUKI_SCRATCH"]).free / GIB
    present = Room(
        gpu=ask_gpu("memory.total") / 1024,
        memory=os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / GIB,
        disk=free + weights if is_downloaded else free,
    )
    needed = room_for(weights)
    for what, wanted, had in zip(Room._fields, needed, present):
        print(f"{what}: {had:.1f} GiB, for a need of about {wanted:.1f}")
    if found := shortfalls(needed, present, ask_gpu("compute_cap")):
        sys.exit("\n".join(found))


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--model", required=True)
    parser.add_argument("data", nargs="+")
    options = parser.parse_args()
    for path in options.data:
        print(f"{path}: {len(read_examples(path))} examples")
    require_room(weights_gib(options.model), is_downloaded=False)


if __name__ == "__main__":
    main()
