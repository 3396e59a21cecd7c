"""`tasuki.Loop` on real torch, and the warning for a loop without it."""

import re
import subprocess
import sys

from harness import TESTS

MANUAL = (TESTS.parent / "docs/loops.md").read_text()
LINES, FALLBACK = re.findall(r"```python\n(.*?)```", MANUAL, re.S)
SETUP = """
import probe, random, torch
from torch.utils.data import DataLoader

class Rows(torch.utils.data.Dataset):
    def __init__(self, noise):
        self.rows, self.noise = torch.randn(16, 4), noise

    def __len__(self):
        return 16

    def __getitem__(self, index):
        row = self.rows[index]
        return row + self.noise * (torch.rand(4) + random.random()), row.sum(0, True)

def make(name, noise=0.1, **settings):
    global model, optimizer, scheduler, loader, criterion
    torch.manual_seed(0), random.seed(0)
    model = torch.nn.Sequential(torch.nn.Linear(4, 8), torch.nn.Dropout(0.2), torch.nn.Linear(8, 1))
    optimizer = torch.optim.AdamW(model.parameters(), 0.05)
    scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.5)
    loader = DataLoader(Rows(noise), **{"batch_size": 4, "shuffle": True} | settings)
    criterion = torch.nn.MSELoss()
    first = next(model.parameters())
    report = lambda *_: probe.step(f"{name}{int(optimizer.state[first]['step'])}")
    if name:
        optimizer.register_step_post_hook(report)
"""
# The manual's stand-in, as `Plain`, gives the undisturbed run.
PLAIN = FALLBACK.replace("from tasuki", "from absent").replace("Loop", "Plain")


def steps(name, first, last):
    return [f"{name}{step}" for step in range(first, last + 1)]


def test_the_manuals_lines_resume_exactly_and_train_nothing_twice(trial):
    plain = LINES.replace("from tasuki import Loop", "Loop = Plain")
    ending = "probe.weights(model), probe.result(torch.rand(1).item())"
    cells = [SETUP + PLAIN, "make('a')", LINES, ending, "make('')", plain, ending]
    trial.notebook(*cells, "export(typo)")
    assert trial.run(minutes={"a2": 10}, kill_at="a3").steps == steps("a", 1, 3)
    stopped = trial.run(stop_at="a7")
    assert (stopped.steps, trial.states()) == (steps("a", 3, 7), ["interrupted"])
    assert [entry["step"] for entry in stopped.metrics if entry["loss"] > 0] == [3, 4, 5, 6, 7]
    failed = trial.run()
    assert (failed.result, failed.steps, failed.warnings) == ("failed", steps("a", 8, 12), [])
    assert failed.results[:2] == failed.results[2:]

    trial.notebook(*cells, "torch.save(model, 'model.pt')")
    corrected = trial.run()
    assert (corrected.result, corrected.steps, corrected.results) == ("ok", [], failed.results)


def test_the_manuals_lines_run_without_auto_resume_and_without_tasuki(trial, tmp_path):
    text = f"{SETUP}{FALLBACK}make('a')\n{LINES.partition(chr(10))[2]}probe.weights(model)"
    trial.script(text, auto_resume=False)
    outcome = trial.run()
    assert (outcome.result, outcome.steps, outcome.trainings) == ("ok", steps("a", 1, 12), [])
    subprocess.run([sys.executable, "-B", "train.py"], cwd=trial.root, env=trial.env, check=True)
    under_tasuki, alone = (tmp_path / "results").read_text().splitlines()
    assert under_tasuki == alone


def test_loops_of_other_shapes_resume_exactly(trial):
    text = f"""{SETUP}{PLAIN}
from tasuki import Loop
from tqdm import tqdm

def train(Loop):
    seen, scaler = {{"losses": []}}, torch.amp.GradScaler("cpu", growth_interval=1)
    loop = Loop(model, optimizer, scheduler, scaler, seen, None)
    for epoch in tqdm(loop(range(9)), disable=True):
        scheduler.step()
        model.train()
        scale, seen["sum"] = torch.rand(1), 0
        for number, (inputs, targets) in loop.enumerate(tqdm(loader, disable=True), 1):
            loss = criterion(model(inputs), targets) * scale * number
            scaler.scale(loss).backward()
            seen["sum"] += loss.item()
            if number % 2 == 0:
                scaler.step(optimizer), scaler.update(), optimizer.zero_grad()
        model.eval()
        seen["losses"].append(seen["sum"])
        if epoch == 2:
            break
    probe.weights(model), probe.result([seen, scaler.get_scale(), model.training])

def own_batches():
    order = torch.utils.data.RandomSampler(range(16), generator=torch.Generator().manual_seed(1))
    return torch.utils.data.BatchSampler(order, 4, False)

kinds = {{
    "a": lambda: dict(generator=torch.Generator().manual_seed(1)),
    "b": lambda: dict(num_workers=1),
    "c": lambda: dict(num_workers=1, persistent_workers=True, noise=0),
    "d": lambda: dict(batch_size=1, shuffle=False, batch_sampler=own_batches()),
}}
for name in kinds:
    make(name, **kinds[name]())
    train(Loop)
    make("", **kinds[name]())
    train(Plain)
"""
    trial.script(text)
    assert trial.run(stop_at="a4").steps == steps("a", 1, 4)
    assert trial.run(stop_at="b3").steps == steps("a", 5, 6) + steps("b", 1, 3)
    assert trial.run(stop_at="c3").steps == steps("b", 4, 6) + steps("c", 1, 3)
    assert trial.run(stop_at="d3").steps == steps("c", 4, 6) + steps("d", 1, 3)
    last = trial.run()
    assert (last.result, last.steps, len(last.results)) == ("ok", steps("d", 4, 6), 16)
    for n in range(0, 16, 4):
        assert last.results[n : n + 2] == last.results[n + 2 : n + 4], "abcd"[n // 4]


def test_an_exception_finishes_no_loop_and_a_skipped_loop_hides_no_later_one(trial):
    text = f"""{SETUP}
import os, tasuki
make("a")
loop = tasuki.Loop(model, optimizer)
def learn():
    model(torch.ones(4)).backward(), optimizer.step()

for step in loop(range(2)):
    learn()
for step in loop(range(4)):
    learn()
    if step == 2 and not os.path.exists("failed"):
        open("failed", "w").close()
        raise ValueError
try:
    tasuki.Loop([model])
except TypeError as error:
    probe.result(str(error))
"""
    trial.script(text)
    assert trial.run(stop_at="a3").steps == steps("a", 1, 3)
    assert trial.run().steps == steps("a", 4, 5)
    last = trial.run()
    assert (last.result, last.steps, last.warnings) == ("ok", steps("a", 4, 6), [])
    assert "cannot restore this list" in last.results[0]


def test_two_processes_under_torchrun_resume_exactly(trial):
    text = f"""{SETUP}{PLAIN}
from tasuki import Loop
torch.distributed.init_process_group("gloo")
for name, kind in ("a", Loop), ("", Plain):
    make(name, shuffle=False, sampler=torch.utils.data.DistributedSampler(range(16)))
    torch.manual_seed(torch.distributed.get_rank())
    shared = torch.nn.parallel.DistributedDataParallel(model)
    loop = kind(shared, optimizer)
    for epoch in loop(range(3)):
        loader.sampler.set_epoch(epoch)
        for inputs, targets in loop(loader):
            optimizer.zero_grad(), criterion(shared(inputs), targets).backward(), optimizer.step()
    probe.weights(model)
torch.distributed.destroy_process_group()
"""
    launch = "torchrun --standalone --local-addr 127.0.0.1 --nproc-per-node 2 train.py"
    trial.script(text, run=launch)
    assert trial.run(stop_at="a3").steps == steps("a", 1, 3)
    resumed = trial.run()
    assert (resumed.result, resumed.steps, resumed.warnings) == ("ok", steps("a", 4, 6), [])
    assert resumed.results[0] == resumed.results[1]


def test_only_an_optimizer_that_really_trains_unwrapped_is_warned_of(trial):
    text = f"""{SETUP}
import tasuki
def train(wrap, count):
    make("")
    for _ in wrap(range(count)):
        optimizer.step()
for _ in range(3):
    train(iter, 100)
train(lambda items: tasuki.Loop(model, optimizer)(items), 300)
# As Lightning's search for a learning rate does.
exec("train(iter, 300)", {{"__name__": "lightning.pytorch.tuner.lr_finder", "train": train}})
"""
    trial.script(text)
    assert trial.run().warnings == []
    trial.script(f"{text}train(iter, 500), train(iter, 500)")
    assert trial.run().warnings.count("cannot_resume") == 1
