"""The two pipelines of the faults benchmark, and what each must leave on Drive."""

from dataclasses import dataclass

from fixtures.ladder import rung
from fixtures.own_ladder import common

STAGES = ["s1", "s2", "s3", "s4", "s5"]


@dataclass
class Ladder:
    fixture: str
    # By stage: each file's content, by its path from the top of Drive.
    results: dict
    # By stage and step: the same for a checkpoint.
    checkpoints: dict
    # The folder of the VM in which a file named after a stage lets it end.
    gates: str


def checkpoint(folder, step, state):
    folder = f"{folder}/checkpoint-{step}"
    return {f"{folder}/state.bin": state, f"{folder}/step.json": str(step).encode()}


def written_for_tasuki():
    state, results, checkpoints = b"new", {}, {}
    for stage in STAGES:
        for step in range(1, rung.STEPS + 1):
            state = rung.advance(state)
            checkpoints[stage, step] = checkpoint(f"tasuki/ladder/{stage}", step, state)
        results[stage] = {f"tasuki/ladder/{stage}.bin": state}
    return Ladder("ladder", results, checkpoints, "tasuki-vm/scratch")


def with_its_own_folder():
    shards = [common.advance(bytes([number])) for number in range(common.SHARDS)]
    parts = list(map(common.advance, shards))
    state, checkpoints = b"".join(parts), {}
    for step in range(1, common.STEPS + 1):
        state = common.advance(state)
        checkpoints["s3", step] = checkpoint("mine/out", step, state)
    results = {
        "s1": {f"mine/base/shard-{number}": data for number, data in enumerate(shards)},
        "s2": {f"mine/data/part-{number}": data for number, data in enumerate(parts)},
        "s3": {"mine/adapter.bin": state},
        "s4": {"mine/merged.bin": shards[0] + state},
        "s5": {"mine/score.bin": common.advance(shards[0] + state)},
    }
    return Ladder("own_ladder", results, checkpoints, ".")
