"""The adapter for scripts on accelerate, on the real library."""

import shutil

COMMON = """
import argparse, glob, math, os, random, shutil, sys
import probe, torch
from accelerate import Accelerator
from accelerate.utils import set_seed

class Noisy(torch.utils.data.Dataset):
    def __len__(self):
        return 20

    def __getitem__(self, index):
        return torch.full([4], index / 10 + random.random()) + torch.rand(4)

def prepare(**settings):
    set_seed(0)
    accelerator = Accelerator(cpu=True, gradient_accumulation_steps=2, **settings)
    net = torch.nn.Sequential(torch.nn.Linear(4, 8), torch.nn.BatchNorm1d(8),
                              torch.nn.Dropout(0.2), torch.nn.Linear(8, 1))
    optimizer = torch.optim.AdamW(net.parameters(), 0.05)
    scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.9)
    loader = torch.utils.data.DataLoader(Noisy(), 2, shuffle=True)
    net, optimizer, loader, scheduler = accelerator.prepare(net, optimizer, loader, scheduler)

    def learn(batch, name):
        with accelerator.accumulate(net):
            loss = (net(batch) - 1).square().mean()
            accelerator.backward(loss)
            optimizer.step(), scheduler.step(), optimizer.zero_grad()
        if accelerator.sync_gradients and name[0] != "-":
            probe.step(name)
        return loss.item()

    return accelerator, net, loader, learn

def like_diffusers(name, args, passes_over=False):
    accelerator, net, loader, learn = prepare()
    if passes_over:
        with torch.random.fork_rng():
            before = random.getstate()
            next(iter(loader))
            random.setstate(before)
    done, per_epoch = 0, math.ceil(len(loader) / 2)
    if args.resume_from_checkpoint:
        last = os.path.basename(args.resume_from_checkpoint)
        accelerator.load_state(os.path.join(args.output_dir, last))
        done = int(last.split("-")[1])
    first, seen = done // per_epoch, done % per_epoch * 2
    for epoch in range(first, math.ceil(args.max_train_steps / per_epoch)):
        for index, batch in enumerate(loader):
            if passes_over and epoch == first and index < seen:
                continue
            loss = learn(batch, f"{name}{done + 1}")
            if accelerator.sync_gradients:
                done += 1
                accelerator.log({"train_loss": loss, "lr": 0.1}, step=done)
                if done % args.checkpointing_steps == 0 and accelerator.is_main_process:
                    if limit := getattr(args, "checkpoints_total_limit", None):
                        found = sorted(glob.glob("out/checkpoint-*"), key=lambda n: int(n[15:]))
                        list(map(shutil.rmtree, found[: -(limit - 1)]))
                    accelerator.save_state(f"{args.output_dir}/checkpoint-{done}")
            if done >= args.max_train_steps:
                break
        torch.rand(1)
    probe.weights(net), probe.result([done, epoch, type(loss).__name__])

def like_no_trainer(name, args):
    accelerator, net, loader, learn = prepare()
    done = first = seen = 0
    if args.resume_from_checkpoint:
        accelerator.load_state(args.resume_from_checkpoint)
        stem = os.path.splitext(os.path.basename(args.resume_from_checkpoint))[0]
        done = int(stem.replace("step_", ""))
        first, seen = divmod(done * 2, len(loader))
    for epoch in range(first, args.num_train_epochs):
        is_resumed = args.resume_from_checkpoint and epoch == first
        for batch in accelerator.skip_first_batches(loader, seen) if is_resumed else loader:
            loss = learn(batch, f"{name}{done + 1}")
            done += accelerator.sync_gradients
        torch.rand(1)
    probe.weights(net), probe.result([done, epoch, type(loss).__name__])

def like_kohya(name, args):
    accelerator, net, loader, learn = prepare()
    if args.resume:
        accelerator.load_state(args.resume)
    initial_step, global_step = args.initial_step or 0, 0
    for epoch in range(initial_step // 5, math.ceil(args.max_train_steps / 5)):
        for batch in loader:
            loss = learn(batch, f"{name}{global_step + 1}")
            global_step += accelerator.sync_gradients
            if global_step >= args.max_train_steps:
                break
        torch.rand(1)
    probe.weights(net), probe.result([global_step, epoch, type(loss).__name__])

def flags(**values):
    return argparse.Namespace(**{"resume_from_checkpoint": None, "output_dir": "out"} | values)
"""


def steps(name, first, last):
    return [f"{name}{step}" for step in range(first, last + 1)]


def test_each_kind_of_script_is_resumed_exactly_with_no_flag_given(trial, tmp_path):
    trial.script(f"""{COMMON}
like_diffusers("a", flags(checkpointing_steps=4, max_train_steps=12, output_dir="{tmp_path}/vm"))
like_diffusers("b", flags(checkpointing_steps=3, max_train_steps=12, checkpoints_total_limit=2),
               passes_over=True)
like_no_trainer("c", flags(checkpointing_steps=None, num_train_epochs=2))
like_kohya("d", argparse.Namespace(resume=None, save_state=False, initial_step=None,
                                   max_train_steps=12))
import types; sys.modules["tasuki"] = types.ModuleType("tasuki")
like_diffusers("-", flags(checkpointing_steps=500, max_train_steps=12))
like_diffusers("-", flags(checkpointing_steps=500, max_train_steps=10))
""")
    first = trial.run(stop_at="a8")
    assert (first.steps, trial.states()) == (steps("a", 1, 8), ["interrupted"])
    assert first.trainings[0]["exact"]
    assert [entry["step"] for entry in first.metrics if "loss" in entry] == list(range(1, 9))
    assert sorted(path.name for path in tmp_path.glob("vm/*")) == ["checkpoint-4", "checkpoint-8"]
    shutil.rmtree(tmp_path / "vm")

    # A finished one passes through its last step again, with no update.
    assert trial.run(kill_at="b8").steps == steps("a", 9, 12) + steps("b", 1, 8)
    assert trial.run(stop_at="c5").steps == ["a12", *steps("b", 7, 12), *steps("c", 1, 5)]
    assert trial.run(stop_at="d6").steps == ["a12", "b12", *steps("c", 6, 10), *steps("d", 1, 6)]
    last = trial.run()
    assert (last.result, last.warnings) == ("ok", [])
    assert last.steps == ["a12", "b12", "c10", *steps("d", 7, 12)]
    a, b, c, d, twelve, ten = zip(last.results[::2], last.results[1::2], strict=True)
    assert (a, b, c, d) == (twelve, twelve, ten, twelve)
    assert sorted(path.name for path in trial.root.glob("out/*")) == [
        "checkpoint-12",
        "checkpoint-9",
    ]


def test_the_clock_saves_and_a_loop_that_cannot_be_saved_is_told_and_unharmed(trial):
    text = f"""{COMMON}
like_diffusers("a", flags(checkpointing_steps=2, max_train_steps=3))
own = flags(checkpointing_steps=500, max_train_steps=4, resume_from_checkpoint="checkpoint-2")
like_diffusers("own", own)
without_flags = prepare()
without_flags[3](torch.rand(2, 4), "-")
del Accelerator.unwrap_model
like_diffusers("b", flags(checkpointing_steps=500, max_train_steps=3))
"""
    trial.script(text, save_every_minutes=0.001)
    outcome = trial.run(minutes={"a1": 1})
    assert {"event": "progress", "id": "train", "step": 1} in outcome.events
    assert (outcome.result, outcome.warnings) == ("ok", ["cannot_resume", "adapter_unfit"])
    assert outcome.results[:2] == outcome.results[4:]
    assert outcome.steps == [*steps("a", 1, 3), "own3", "own4", *steps("b", 1, 3)]
    assert [event["state"] for event in outcome.trainings].count("finished") == 2
