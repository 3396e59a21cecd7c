"""Folds adapter/ into base/, on the CPU, which has more memory to spare."""

from peft import PeftModel
from transformers import AutoModelForCausalLM, AutoTokenizer


def main() -> None:
    base = AutoModelForCausalLM.from_pretrained("base", dtype="auto")
    PeftModel.from_pretrained(base, "adapter").merge_and_unload().save_pretrained("merged")
    AutoTokenizer.from_pretrained("base").save_pretrained("merged")
    print("Wrote merged/")


if __name__ == "__main__":
    main()
