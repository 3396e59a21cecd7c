"""Gives a script that sets no seed the same random numbers as the run whose training it takes up.

Otherwise its split into training and test data would be drawn anew, and a loaded model be tested
on what it had learnt. The seed is itself random, and differs for each process, as it would have.
"""

from __future__ import annotations

import functools
import itertools
import os
import sys
from types import ModuleType

from . import channel, identity


def attach(module: ModuleType) -> None:
    """As the module is imported, so that a seed of the script's comes later and prevails."""
    seed = int(identity.digest(channel.brief()["seed"], _process(os.getpid()), module.__name__), 16)
    if module.__name__ == "torch.random":
        module.default_generator.manual_seed(seed)
    else:
        module.seed(seed % 2**32)


@functools.cache
def _process(_pid: int) -> str:
    """Its name in every attempt. A notebook's command line names the job."""
    words = [] if sys.argv[0].endswith(".zip") else identity.command()
    rank = int(os.environ.get("RANK", 0))
    command = identity.digest(rank, *words)
    names = (f"process-{command}-{count}" for count in itertools.count())
    return next(name for name in names if channel.claim(name, rank))
