"""The adapter for Lightning, on the real library."""

import shutil

from training.cuts import CUTS, assert_as_if_undisturbed, run_cut_and_resumed

SETUP = """
import contextlib, hashlib, os, random, probe, torch, torchmetrics
from pathlib import Path
from torch.utils.data import DataLoader, Dataset, IterableDataset

class Rows(Dataset):
    def __len__(self):
        return 16

    def __getitem__(self, index):
        x = torch.sin(torch.arange(4.0) + index) + torch.rand(4) / 10 + random.random() / 10
        return x, x.sum()

class Stream(IterableDataset):
    def __iter__(self):
        return ((torch.full([4], index / 16), torch.tensor(index / 4)) for index in range(16))

def make_net(L, on_step, is_manual=False):
    class Net(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.layers = torch.nn.Sequential(
                torch.nn.Linear(4, 8), torch.nn.Dropout(0.2), torch.nn.Linear(8, 1))
            self.error = torchmetrics.MeanAbsoluteError()
            self.lr, self.means, self.automatic_optimization = 0.05, [], not is_manual

        def on_train_epoch_start(self):
            self.losses = []
            if self.current_epoch == 1:
                self.layers[0].bias.requires_grad = False
            if is_manual:
                self.lr_schedulers()[0].step()

        def training_step(self, batch, index):
            if self.trainer.is_global_zero:
                on_step(f"{self.current_epoch}.{index}")
            guess = self.layers(batch[0]).squeeze(-1)
            loss = (guess - batch[1]).square().mean()
            self.error(guess, batch[1])
            self.losses.append(loss.item())
            self.log("train_loss", loss, on_epoch=True, sync_dist=True)
            self.log("error", self.error, on_step=False, on_epoch=True)
            if is_manual:
                self.manual_backward(loss)
                if index % 2:
                    self.optimizers().step(), self.optimizers().zero_grad()
            return loss

        def on_train_epoch_end(self):
            self.means.append([sum(self.losses), self.trainer.callback_metrics["error"].item()])

        def validation_step(self, batch, index):
            self.log("val_loss", [3.0, 1.0, 2.0][min(self.current_epoch, 2)])

        def test_step(self, batch, index):
            self.log("sum", self.layers[2].weight.sum())

        def configure_optimizers(self):
            optimizer = torch.optim.Adam(self.parameters(), self.lr)
            kinds = torch.optim.lr_scheduler
            plateau = kinds.ReduceLROnPlateau(optimizer, "max", patience=0)
            return [optimizer], [
                {"scheduler": kinds.ExponentialLR(optimizer, 0.9), "interval": "step"},
                {"scheduler": kinds.ExponentialLR(optimizer, 0.8)},
                {"scheduler": plateau, "monitor": "train_loss_epoch"},
            ]

    L.seed_everything(0)
    return Net()

def digest(model):
    parts = (part.detach().numpy().tobytes() for part in model.parameters())
    return hashlib.sha256(b"".join(parts)).hexdigest()

@contextlib.contextmanager
def undisturbed(L):
    ours, L.Trainer._run = L.Trainer._run, L.Trainer._run.__wrapped__
    yield
    L.Trainer._run = ours

QUIET = {"enable_model_summary": False, "accelerator": "cpu", "log_every_n_steps": 1}
"""

WAYS = """
import lightning.pytorch, pytorch_lightning
from tasuki_training import lightning_data

class Lazy(lightning.pytorch.Callback):
    is_ready = False

    def on_train_batch_end(self, *_):
        if not self.is_ready:
            self.tool, self.is_ready = random.Random(), True
        self.tool.random()

def train(name):
    L = pytorch_lightning if name == "old name" else lightning.pytorch
    net = make_net(L, step, is_manual=name == "manual")
    settings = {
        "accumulation": {"accumulate_grad_batches": 2},
        "by steps": {"max_steps": 10, "val_check_interval": 2},
        "reloaded": {"reload_dataloaders_every_n_epochs": 1},
        "more epochs": {"max_epochs": 2 if "FIRST" in os.environ else 3},
    }.get(name, {})
    loading = {
        "workers": {"num_workers": 1, "generator": torch.Generator().manual_seed(1)},
        "slow data": {"dataset": list(Stream()), "num_workers": 1, "prefetch_factor": 1},
        "stream": {"dataset": Stream(), "shuffle": False},
    }.get(name, {})
    loader = DataLoader(**{"dataset": Rows(), "batch_size": 4, "shuffle": True} | loading)
    own = L.callbacks.ModelCheckpoint(f"{folder}/{name}", save_last=True)
    averaging = L.callbacks.StochasticWeightAveraging(0.01, 2)
    callbacks = {"own checkpoints": [own], "averaging": [averaging, Lazy()]}.get(name, [])
    if name == "averaging":
        net.configure_optimizers = lambda: torch.optim.Adam(net.parameters())
    lightning_data.REPLAY_SECONDS = 0 if name == "slow data" else 600
    trainer = L.Trainer(**QUIET | {"max_epochs": 3} | settings, callbacks=callbacks, logger=False,
                        enable_checkpointing=own in callbacks, enable_progress_bar=False)
    trainer.fit(net, loader, DataLoader(Rows(), 16), ckpt_path="last" if own in callbacks else None)
    files = sorted(path.name for path in Path(folder, name).glob("*"))
    metrics = {name: value.item() for name, value in trainer.callback_metrics.items()}
    return digest(net), net.means, metrics, trainer.current_epoch, trainer.global_step, files

ways = {
    "first epoch": (2,), "last of an epoch": (8,), "between epochs": (8, 2), "old name": (9,),
    "accumulation": (5,), "by steps": (6,), "reloaded": (4, 2), "manual": (5,), "workers": (6,),
    "stream": (6,), "more epochs": (0,), "own checkpoints": (4, 0), "slow data": (7,),
    "averaging": (10,),
}
for name in ways:
    folder = "out"
    report = [name, *attempt(train, name, *ways[name])]
    if "FIRST" not in os.environ:
        folder = "undisturbed"
        with undisturbed(lightning.pytorch), undisturbed(pytorch_lightning):
            report += attempt(train, name, 0)
    probe.result(report)
# As if from steps that came after the last save.
Path("out/own checkpoints/epoch=2-step=12.ckpt").write_text("torn")
assert "FIRST" not in os.environ
"""


def test_every_way_of_training_resumes_as_if_undisturbed(trial):
    trial.script(SETUP + CUTS + WAYS, save_every_minutes=0)
    first, second = run_cut_and_resumed(trial, resume=True)
    assert (first.warnings, second.warnings) == ([], [])
    assert_as_if_undisturbed(first, second)
    exact = [event["exact"] for event in second.trainings if event["state"] == "finished"]
    ways = zip(second.results, exact, strict=True)
    assert [way[0] for way, is_exact in ways if not is_exact] == ["stream", "slow data"]


def test_a_notebook_is_stopped_and_corrected_and_keeps_its_best_model(trial, tmp_path):
    cells = [
        f"""{SETUP}
import lightning.pytorch as L

def work(folder, on_step):
    phase = None
    net = make_net(L, lambda step: phase and on_step(phase + step))
    rows, few = DataLoader(Rows(), 4, shuffle=True), DataLoader(Rows(), 16)
    settings = QUIET | {{"default_root_dir": "{tmp_path}/vm/" + folder}}
    L.Trainer(fast_dev_run=True, **settings).fit(net, rows, few)
    head = L.Trainer(max_epochs=1, **settings)
    L.tuner.Tuner(head).lr_find(net, rows, few, num_training=3, update_attr=False)
    phase = "head "
    head.fit(net, rows, few)
    phase = "all "
    best = L.callbacks.ModelCheckpoint(monitor="val_loss")
    patience = L.callbacks.EarlyStopping("val_loss", patience=2)
    trainer = L.Trainer(max_epochs=9, callbacks=[best, patience], **settings)
    trainer.fit(net, rows, few)
    table = Path(trainer.logger.log_dir, "metrics.csv").read_text()
    found = [digest(net), net.means, trainer.current_epoch, table, torch.rand(1).item()]
    tested = trainer.test(dataloaders=few, ckpt_path="best", verbose=False)
    return [*found, best.best_model_path.partition(folder)[2], tested]
""",
        "probe.result(work('resumed', probe.step))",
        "with undisturbed(L): probe.result(work('undisturbed', str))",
    ]
    trial.notebook(*cells, "export(typo)")
    stopped = trial.run(stop_at="all 3.1")
    assert (stopped.steps[0], stopped.steps[-1], stopped.warnings) == ("head 0.0", "all 3.1", [])
    assert trial.states() == ["interrupted"]
    names = {name for entry in stopped.metrics for name in entry}
    assert names == {"step", "loss", "train_loss_epoch", "error", "eval_loss"}

    shutil.rmtree(tmp_path / "vm")
    failed = trial.run()
    assert (failed.result, failed.steps, failed.warnings) == ("failed", ["all 3.2", "all 3.3"], [])
    assert [event["state"] for event in failed.trainings] == ["skipped", "running", "finished"]
    assert failed.results[0] == failed.results[1]

    shutil.rmtree(tmp_path / "vm")
    misfit = """
        del L.loops.fit_loop._FitLoop.on_advance_end
        L.loops.fit_loop._FitLoop.run = lambda _: probe.result("trained")
        L.Trainer(max_epochs=1, **QUIET).fit(make_net(L, str), DataLoader(Rows()))
    """
    trial.notebook(*cells[:2], misfit)
    corrected = trial.run()
    assert (corrected.result, corrected.steps) == ("ok", [])
    assert corrected.results == [failed.results[0], "trained"]
    assert corrected.warnings == ["files_changed", "adapter_unfit"]


def test_two_processes_save_at_the_same_step_whether_forked_or_launched(trial):
    text = f"""{SETUP}
import lightning.pytorch as L

def train(strategy):
    net = make_net(L, lambda step: probe.step(f"{{strategy}} {{step}}"))
    trainer = L.Trainer(max_epochs=2, devices=2, strategy=strategy, **QUIET)
    trainer.fit(net, DataLoader(Rows(), 4, shuffle=True))
    if trainer.is_global_zero:
        probe.result(digest(net))

if "LOCAL_RANK" not in os.environ:
    train("ddp_fork")
train("ddp")
"""
    trial.script(text.replace("self.current_epoch == 1", "False"))
    trial.env["GLOO_SOCKET_IFNAME"] = "lo"

    assert trial.run(stop_at="ddp_fork 0.1").steps == ["ddp_fork 0.0", "ddp_fork 0.1"]
    second = trial.run(stop_at="ddp 1.0")
    assert second.steps[:3] == ["ddp_fork 1.0", "ddp_fork 1.1", "ddp 0.0"]
    last = trial.run()
    assert (last.result, last.steps, last.warnings) == ("ok", ["ddp 1.1"], [])
    # They were stopped at different steps.
    assert last.results == second.results * 2
