"""Makes points on three interleaved spirals, which no straight line can tell apart."""

import json
import math
import random
from pathlib import Path

ARMS = 3


def point(chance: random.Random) -> tuple[float, float, int]:
    arm = chance.randrange(ARMS)
    radius = chance.uniform(0.1, 1)
    angle = 2 * math.pi * (arm / ARMS + 1.25 * radius) + chance.gauss(0, 0.3)
    return radius * math.cos(angle), radius * math.sin(angle), arm


def main() -> None:
    chance = random.Random(1)
    Path("data").mkdir(exist_ok=True)
    for name, count in (("train", 20_000), ("test", 4_000)):
        Path(f"data/{name}.json").write_text(json.dumps([point(chance) for _ in range(count)]))
        print(f"Wrote {count} points to data/{name}.json")


if __name__ == "__main__":
    main()
