"""Trains a LoRA adapter over a 4-bit copy of the model in base/. Tasuki saves and resumes it."""

import argparse
import json
import os
import sys
from pathlib import Path
from typing import Any

import torch
from examples import read_examples
from peft import LoraConfig, get_peft_model, prepare_model_for_kbit_training
from precision import precision_for
from transformers import (
    AutoModelForCausalLM,
    AutoTokenizer,
    BitsAndBytesConfig,
    DataCollatorForSeq2Seq,
    Trainer,
    TrainingArguments,
    set_seed,
)

MAX_TOKENS = 1024
IGNORED = -100
HAS_GPU = torch.cuda.is_available()
PRECISION = precision_for(torch.cuda.get_device_capability() if HAS_GPU else None)


def tokenize(path: str, tokenizer: Any) -> list[dict[str, list[int]]]:
    """In the model's chat format, as llama.cpp will prompt it. Only the response is learned."""

    def chat(*turns: str) -> str:
        messages = [{"role": r, "content": text} for r, text in zip(("user", "assistant"), turns)]
        options = {"add_generation_prompt": len(turns) == 1, "enable_thinking": False}
        return str(tokenizer.apply_chat_template(messages, tokenize=False, **options))

    end_of_turn = chat("question", "ANSWER").rpartition("ANSWER")[2] or tokenizer.eos_token
    examples = read_examples(path)
    rows = []
    for prompt, response in examples:
        asked = tokenizer.encode(chat(prompt), add_special_tokens=False)
        answer = tokenizer.encode(response + end_of_turn, add_special_tokens=False)
        if len(asked) + len(answer) <= MAX_TOKENS:
            rows.append({"input_ids": asked + answer, "labels": [IGNORED] * len(asked) + answer})
    if len(rows) < len(examples):
        print(f"{path}: {len(examples) - len(rows)} examples over {MAX_TOKENS} tokens are left out")
    return rows or sys.exit("No example is left. Raise MAX_TOKENS in scripts/train.py.")


def load_model(rank: int) -> Any:
    dtype = getattr(torch, PRECISION)
    four_bits = BitsAndBytesConfig(
        load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=dtype
    )
    base = AutoModelForCausalLM.from_pretrained(
        "base", dtype=dtype, quantization_config=four_bits, device_map={"": 0 if HAS_GPU else "cpu"}
    )
    base = prepare_model_for_kbit_training(
        base,
        use_gradient_checkpointing=HAS_GPU,
        gradient_checkpointing_kwargs={"use_reentrant": False} if HAS_GPU else None,
    )
    lora = LoraConfig(
        task_type="CAUSAL_LM", r=rank, lora_alpha=2 * rank, target_modules="all-linear"
    )
    return get_peft_model(base, lora)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--data", required=True)
    parser.add_argument("--test", required=True)
    parser.add_argument("--epochs", type=float, default=3)
    parser.add_argument("--steps", type=int, default=-1, help="in place of --epochs")
    parser.add_argument("--batch", type=int, default=1)
    parser.add_argument("--accumulate", type=int, default=8, help="batches in a step")
    parser.add_argument("--rate", type=float, default=2e-4)
    parser.add_argument("--rank", type=int, default=16)
    options = parser.parse_args()

    print(f"Training in {PRECISION}, over 4-bit weights")
    set_seed(0)
    tokenizer = AutoTokenizer.from_pretrained("base")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    examples, unseen = tokenize(options.data, tokenizer), tokenize(options.test, tokenizer)
    model = load_model(options.rank)
    arguments = TrainingArguments(
        output_dir=os.path.join(os.environ["TASUKI_SCRATCH"], "trainer"),
        save_strategy="no",
        num_train_epochs=options.epochs,
        max_steps=options.steps,
        per_device_train_batch_size=options.batch,
        per_device_eval_batch_size=options.batch,
        gradient_accumulation_steps=options.accumulate,
        learning_rate=options.rate,
        bf16=PRECISION == "bfloat16",
        fp16=PRECISION == "float16",
        logging_steps=1,
        prediction_loss_only=True,
        dataloader_pin_memory=HAS_GPU,
        report_to=[],
    )
    collator = DataCollatorForSeq2Seq(tokenizer)
    trainer = Trainer(model=model, args=arguments, train_dataset=examples, data_collator=collator)
    trainer.train()
    model.save_pretrained("adapter")

    with model.disable_adapter():
        before = trainer.evaluate(unseen, metric_key_prefix="base")["base_loss"]
    losses = {"base_loss": before, "tuned_loss": trainer.evaluate(unseen)["eval_loss"]}
    Path("losses.json").write_text(json.dumps(losses, indent=2))


if __name__ == "__main__":
    main()
