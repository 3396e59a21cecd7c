"""Trains a LoRA adapter on the model in base/."""

import argparse

from common import HAS_GPU, PRECISION, load_examples, load_model, load_tokenizer
from peft import LoraConfig, get_peft_model
from transformers import DataCollatorForSeq2Seq, Trainer, TrainingArguments, set_seed


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--data", required=True)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--save-every", type=int, required=True)
    parser.add_argument("--batch", type=int, default=4)
    parser.add_argument("--rate", type=float, default=2e-4)
    options = parser.parse_args()

    print(f"Training in {PRECISION}")
    set_seed(0)
    tokenizer = load_tokenizer()
    lora = LoraConfig(task_type="CAUSAL_LM", r=16, lora_alpha=32, target_modules="all-linear")
    model = get_peft_model(load_model("base"), lora)
    arguments = TrainingArguments(
        output_dir="checkpoints",
        max_steps=options.steps,
        per_device_train_batch_size=options.batch,
        learning_rate=options.rate,
        bf16=PRECISION == "bfloat16",
        fp16=PRECISION == "float16",
        save_steps=options.save_every,
        # Drive may delete an old checkpoint before it has uploaded the new one.
        save_total_limit=3,
        logging_steps=1,
        dataloader_pin_memory=HAS_GPU,
        report_to=[],
    )
    trainer = Trainer(
        model=model,
        args=arguments,
        train_dataset=load_examples(options.data, tokenizer),
        data_collator=DataCollatorForSeq2Seq(tokenizer),
    )
    trainer.train()
    model.save_pretrained("adapter")


if __name__ == "__main__":
    main()
