"""Puts unseen prompts to model.gguf through llama.cpp, with the chat template that is inside it.

Exact matches suit short answers such as the sample's. For others, read the answers in report.json.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

from examples import read_examples


def answer(prompt: str, max_tokens: int) -> str:
    # By a file, since an argument's length is limited.
    file = Path(os.environ["TASUKI_SCRATCH"], "prompt.txt")
    file.write_text(prompt, encoding="utf-8")
    command = [f"{os.environ['LLAMA_CPP']}/llama-completion", "--model", "model.gguf"]
    command += ["--file", str(file), "--no-escape", "--no-display-prompt", "--no-warmup"]
    command += ["--jinja", "--single-turn", "--reasoning", "off", "--temp", "0"]
    command += ["--ctx-size", "4096", "--predict", str(max_tokens)]
    run = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    if run.returncode != 0:
        sys.exit(f"{run.stderr[-3000:]}\nllama.cpp could not run model.gguf.")
    return run.stdout.strip().removesuffix("[end of text]").strip()


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--data", required=True)
    parser.add_argument("--examples", type=int, default=20)
    parser.add_argument("--max-tokens", type=int, default=256)
    options = parser.parse_args()

    answers = []
    for prompt, expected in read_examples(options.data)[: options.examples]:
        given = answer(prompt, options.max_tokens)
        answers.append({"prompt": prompt, "expected": expected, "answer": given})
        print(f"{prompt}\n  -> {given}", flush=True)
    exact = sum(row["answer"] == row["expected"] for row in answers)
    report = {"examples": len(answers), "exact": exact, "answers": answers}
    text = json.dumps(report, indent=2, ensure_ascii=False)
    Path("report.json").write_text(text, encoding="utf-8")
    print(f"{exact} of {len(answers)} answers are exactly as expected")


if __name__ == "__main__":
    main()
