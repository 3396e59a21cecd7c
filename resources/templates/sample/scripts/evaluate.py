"""Measures accuracy on points that training never saw, and draws what the network learned."""

import json
from pathlib import Path

import network


def predict(weights: network.Weights, x: float, y: float) -> int:
    chances = network.forward(weights, x, y)[1]
    return chances.index(max(chances))


def main() -> None:
    weights = json.loads(Path("model.json").read_text())
    points = json.loads(Path("data/test.json").read_text())
    for row in range(10, -11, -1):
        print("".join("#o."[predict(weights, column / 24, row / 10)] for column in range(-24, 25)))
    accuracy = sum(predict(weights, x, y) == label for x, y, label in points) / len(points)
    Path("report.json").write_text(json.dumps({"accuracy": accuracy, "points": len(points)}))
    print(f"Accuracy on {len(points)} unseen points: {accuracy:.1%}")


if __name__ == "__main__":
    main()
