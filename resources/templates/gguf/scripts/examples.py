"""The data: one {"prompt": ..., "response": ...} a line."""

import json
import sys
from pathlib import Path

FORM = '{"prompt": "...", "response": "..."}'


def read_examples(path: str) -> list[tuple[str, str]]:
    try:
        lines = Path(path).read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        sys.exit(f"{path} is not UTF-8. Save it again as UTF-8.")
    examples = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            examples.append((row["prompt"].strip(), row["response"].strip()))
        except (ValueError, KeyError, TypeError, AttributeError):
            sys.exit(f"Line {number} of {path} is not of the form {FORM}.")
        if not all(examples[-1]):
            sys.exit(f"Line {number} of {path} has an empty prompt or response.")
    return examples or sys.exit(f"{path} is empty. Give it one {FORM} a line.")
