"""Trains the network, saving checkpoints and resuming from the one that Tasuki names."""

import argparse
import json
import os
import random
from pathlib import Path

import network

BATCH = 64
CHECKPOINTS = 10
REPORTS = 60


def save(weights: network.Weights, step: int) -> None:
    folder = Path(f"checkpoints/checkpoint-{step}")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "state.json").write_text(json.dumps({"step": step, "weights": weights}))
    print(f"Saved {folder}")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--steps", type=int, required=True)
    steps = parser.parse_args().steps
    points = json.loads(Path("data/train.json").read_text())
    done, weights = 0, network.untrained()
    if checkpoint := os.environ.get("TASUKI_RESUME_FROM"):
        state = json.loads(Path(checkpoint, "state.json").read_text())
        done, weights = state["step"], state["weights"]
        print(f"Resuming after step {done}")

    losses = []
    for step in range(done + 1, steps + 1):
        rate = 0.01 * (1 - (step - 1) / steps)
        # Seeded by the step, so that a resumed run ends with the same weights.
        batch = random.Random(step).sample(points, BATCH)
        losses += [network.learn(weights, point, rate) for point in batch]
        if step % max(1, steps // REPORTS) == 0:
            print(f"step {step}/{steps}  loss {sum(losses) / len(losses):.4f}")
            losses.clear()
        if step % max(1, steps // CHECKPOINTS) == 0:
            save(weights, step)
    Path("model.json").write_text(json.dumps(weights))


if __name__ == "__main__":
    main()
