"""A network with one hidden layer, in plain Python."""

import math
import random

HIDDEN = 64
CLASSES = 3

# "hidden": per unit, two input weights and a bias. "output": per class, a weight per unit.
Weights = dict[str, list[list[float]]]
Point = tuple[float, float, int]


def untrained() -> Weights:
    chance = random.Random(2)
    return {
        "hidden": [[chance.gauss(0, 4) for _ in range(3)] for _ in range(HIDDEN)],
        "output": [[0.0] * HIDDEN for _ in range(CLASSES)],
    }


def forward(weights: Weights, x: float, y: float) -> tuple[list[float], list[float]]:
    """The hidden units' values, and each class's probability."""
    units = [math.tanh(a * x + b * y + bias) for a, b, bias in weights["hidden"]]
    scores = [sum(w * u for w, u in zip(row, units)) for row in weights["output"]]
    odds = [math.exp(score - max(scores)) for score in scores]
    return units, [odd / sum(odds) for odd in odds]


def learn(weights: Weights, point: Point, rate: float) -> float:
    """One step of gradient descent on one point; returns its loss."""
    x, y, label = point
    units, chances = forward(weights, x, y)
    errors = [chance - (index == label) for index, chance in enumerate(chances)]
    for index, (unit, inputs) in enumerate(zip(units, weights["hidden"])):
        blame = 0.0
        for error, row in zip(errors, weights["output"]):
            blame += error * row[index]
            row[index] -= rate * error * unit
        push = rate * blame * (1 - unit * unit)
        inputs[0] -= push * x
        inputs[1] -= push * y
        inputs[2] -= push
    return -math.log(max(chances[label], 1e-12))
