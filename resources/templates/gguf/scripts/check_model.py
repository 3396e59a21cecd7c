"""Has the converter go through base/ without writing, so that it cannot refuse after training."""

import json
import os
import subprocess
import sys
from pathlib import Path

from check_machine import GIB, WEIGHTS, require_room

BASE = Path("base")


def has_chat_template() -> bool:
    settings = BASE / "tokenizer_config.json"
    return any(BASE.glob("chat_template.*")) or (
        settings.exists() and bool(json.loads(settings.read_bytes()).get("chat_template"))
    )


def main() -> None:
    config = json.loads((BASE / "config.json").read_bytes())
    architecture = ", ".join(config.get("architectures") or ["this model"])
    if "quantization_config" in config:
        sys.exit("This model is already quantised. Choose the repo with its 16-bit weights.")
    if not has_chat_template():
        sys.exit("This model has no chat template. Choose its Instruct or Chat version.")
    converter = Path(os.environ["LLAMA_CPP"], "convert_hf_to_gguf.py")
    unwritten = Path(os.environ["TASUKI_SCRATCH"], "trial.gguf")
    trial = subprocess.run(
        [sys.executable, converter, BASE, "--dry-run", "--outfile", unwritten],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if trial.returncode != 0:
        print(*trial.stdout.splitlines()[-30:], sep="\n", flush=True)
        sys.exit(
            f"llama.cpp cannot convert {architecture}, for the reason above. "
            "Choose another model, or a newer commit in scripts/build_llama_cpp.sh."
        )
    print(f"llama.cpp can convert {architecture}")
    # The first check may have had no answer from the hub, or the name of another model.
    require_room(sum(file.stat().st_size for file in BASE.glob(WEIGHTS)) / GIB, is_downloaded=True)
    # A stage with no result would outdate the training whenever it ran again.
    Path("architecture.txt").write_text(f"{architecture}\n")


if __name__ == "__main__":
    main()
