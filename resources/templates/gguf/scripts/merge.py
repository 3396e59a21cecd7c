"""Folds adapter/ into the 16-bit weights of base/, on the CPU, which has more memory to spare."""

import shutil
from pathlib import Path

from peft import PeftModel
from transformers import AutoModelForCausalLM


def main() -> None:
    base = AutoModelForCausalLM.from_pretrained("base", dtype="auto")
    merged = PeftModel.from_pretrained(base, "adapter", torch_device="cpu").merge_and_unload()
    merged.save_pretrained("merged", max_shard_size="2GB")
    # Copied, since a tokenizer that is saved again can lose files that the converter reads.
    for file in Path("base").iterdir():
        is_models = ".safetensors" in file.name or file.name == "config.json"
        if file.is_file() and not is_models:
            shutil.copyfile(file, Path("merged", file.name))
    print("Wrote merged/")


if __name__ == "__main__":
    main()
