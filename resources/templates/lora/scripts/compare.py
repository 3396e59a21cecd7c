"""Compares the loss on unseen examples before and after fine-tuning.

Not named evaluate.py, which would hide the Hugging Face library of that name.
"""

import argparse
import json
from pathlib import Path

import torch
from common import load_examples, load_model, load_tokenizer


def mean_loss(folder: str, examples: list[dict[str, list[int]]]) -> float:
    model = load_model(folder)
    total = 0.0
    with torch.no_grad():
        for example in examples:
            batch = {key: torch.tensor([ids], device=model.device) for key, ids in example.items()}
            total += model(**batch).loss.item()
    return total / len(examples)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--data", required=True)
    examples = load_examples(parser.parse_args().data, load_tokenizer())
    report = {f"{folder}_loss": mean_loss(folder, examples) for folder in ("base", "merged")}
    Path("report.json").write_text(json.dumps(report, indent=2))
    print(report)


if __name__ == "__main__":
    main()
