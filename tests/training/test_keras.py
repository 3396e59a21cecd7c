"""The adapter for Keras 3, on the real library with its torch backend."""

import shutil

from training.cuts import CUTS, assert_as_if_undisturbed, run_cut_and_resumed

SETUP = """
import contextlib, hashlib, os, keras, probe, numpy as np
from pathlib import Path

X = np.sin(np.arange(64, dtype="float32")).reshape(16, 4)
Y = X.sum(axis=1, keepdims=True)

class Steps(keras.callbacks.Callback):
    def __init__(self, on_step):
        super().__init__()
        self.on_step, self.losses = on_step, []

    def on_epoch_begin(self, epoch, logs):
        self.epoch = epoch

    def on_train_batch_end(self, batch, logs):
        self.on_step(f"{self.epoch}.{batch}")
        self.losses.append(logs["loss"])

    def on_epoch_end(self, epoch, logs):
        logs["score"] = [3.0, 1.0, 2.0][min(epoch, 2)]

def make_model(adam={}, **settings):
    keras.utils.set_random_seed(0)
    layers = keras.layers
    model = keras.Sequential(
        [layers.Dense(8), layers.BatchNormalization(), layers.Dropout(0.2), layers.Dense(1)])
    model.compile(keras.optimizers.Adam(0.05, **adam), "mse", metrics=["mae"], **settings)
    return model

def digest(model):
    return hashlib.sha256(b"".join(part.tobytes() for part in model.get_weights())).hexdigest()

@contextlib.contextmanager
def undisturbed():
    ours, keras.Model.fit = keras.Model.fit, keras.Model.fit.__wrapped__
    yield
    keras.Model.fit = ours
"""

WAYS = """
from tasuki_training import keras_state
keras_state.MOST_FROZEN = 30

class Batches(keras.utils.PyDataset):
    def __init__(self):
        super().__init__()
        self.order = np.arange(16)

    def __len__(self):
        return 4

    def __getitem__(self, index):
        rows = self.order[index * 4 : index * 4 + 4]
        return X[rows], Y[rows]

    def on_epoch_end(self):
        np.random.shuffle(self.order)

class Pairs(Batches):
    def __init__(self):
        super().__init__()
        self.paths, self.labels = [Path(str(n % 5)) for n in range(16)], [n % 5 for n in range(16)]

    def on_epoch_end(self):
        for row in (self.paths, self.labels):
            row.append(row.pop(0))

def endless():
    for index in range(1000):
        yield X[index % 13 :][:4], Y[index % 13 :][:4]

def loader():
    from torch.utils.data import DataLoader
    return DataLoader(list(zip(X, Y)), 4, shuffle=True)

def train(name):
    accumulation = {"gradient_accumulation_steps": 3, "use_ema": True}
    model = make_model(accumulation if name == "accumulation" else {},
                       steps_per_execution=2 if name == "two at once" else 1)
    steps = Steps(step)
    callbacks = [steps, keras.callbacks.LearningRateScheduler(lambda _, rate: rate * 0.9)]
    if name == "own backup":
        model.build((None, 4))
        callbacks.append(keras.callbacks.BackupAndRestore(f"{folder}/backup"))
    if name == "frozen":
        model.build((None, 4))
        model.layers[0].trainable = False
    arrays = {"x": X, "y": Y, "batch_size": 4}
    data = {
        "dataset": lambda: {"x": Batches()},
        "shuffled in place": lambda: {"x": Pairs()},
        "generator": lambda: {"x": endless(), "steps_per_epoch": 3, "shuffle": False},
        "unknown length": lambda: {"x": (b for b, _ in zip(endless(), range(4))), "epochs": 1},
        "loader": lambda: {"x": loader(), "shuffle": False},
        "part of the data": lambda: arrays | {"steps_per_epoch": 2, "epochs": 5},
        "initial epoch": lambda: arrays | {"initial_epoch": 2, "epochs": 5},
        "more epochs": lambda: arrays | {"epochs": 2 if "FIRST" in os.environ else 3},
    }.get(name, arrays.copy)()
    data = {"epochs": 3, "validation_data": (X, Y), "verbose": 0} | data
    history = model.fit(**data, callbacks=callbacks)
    if name == "shuffled in place":
        return [int(path.name) - label for path, label in zip(data["x"].paths, data["x"].labels)]
    return digest(model), history.history, history.epoch, steps.losses

ways = {
    "first epoch": (2,), "last of an epoch": (8,), "between epochs": (8, 2), "accumulation": (5,),
    "two at once": (3,), "dataset": (6,), "generator": (5,), "unknown length": (2,),
    "loader": (6,), "part of the data": (7,), "initial epoch": (6,), "more epochs": (0,),
    "own backup": (4, 0), "frozen": (6,), "shuffled in place": (6,),
}
for name in ways:
    folder = "out"
    report = [name, *attempt(train, name, *ways[name])]
    if "FIRST" not in os.environ:
        folder = "undisturbed"
        with undisturbed():
            report += attempt(train, name, 0)
    probe.result(report)

edited = keras.Sequential([keras.layers.Dense(1 if "FIRST" in os.environ else 2)])
edited.compile("sgd", "mse")
try:
    edited.fit(X, Y)
except ValueError as error:
    print(error)
assert "FIRST" not in os.environ
"""


def test_every_way_of_training_resumes_as_if_undisturbed(trial):
    trial.script(SETUP + CUTS + WAYS, save_every_minutes=0)
    first, second = run_cut_and_resumed(trial, resume=True)
    assert (first.warnings, second.warnings) == ([], [])
    assert second.log[-1].startswith("The model has other weights than the one in")
    assert_as_if_undisturbed(first, second)
    exact = [event["exact"] for event in second.trainings if event["state"] == "running"]
    unsure = [way[0] for way, is_exact in zip(second.results, exact) if not is_exact]
    assert unsure == ["dataset", "generator", "unknown length", "shuffled in place"]


def test_a_notebook_is_stopped_and_corrected_and_keeps_its_best_model(trial, tmp_path):
    cells = [
        f"""{SETUP}
def work(name, on_step):
    folder = Path("{tmp_path}/vm", name)
    folder.mkdir(parents=True)
    model, kinds = make_model(), keras.callbacks
    model.layers[0].trainable = False
    head = model.fit(X, Y, 4, callbacks=[Steps(lambda step: on_step("head " + step))])
    model.layers[0].trainable = True
    model.compile(keras.optimizers.Adam(0.01), "mse")
    last, watch = head.epoch[-1], {{"monitor": "score", "mode": "min"}}
    history = model.fit(X, Y, 4, 9, validation_data=(X, Y), initial_epoch=last, callbacks=[
        Steps(lambda step: on_step("all " + step)),
        kinds.ReduceLROnPlateau(patience=1, **watch),
        kinds.EarlyStopping(patience=2, restore_best_weights=True, min_delta=0.5, **watch),
        kinds.ModelCheckpoint(folder / "best.keras", save_best_only=True, **watch),
        kinds.CSVLogger(folder / "log.csv"),
    ])
    best = keras.models.load_model(folder / "best.keras")
    assert digest(best) == digest(model)
    return digest(model), head.history, history.history, (folder / "log.csv").read_text()
""",
        "probe.result(work('resumed', probe.step))",
        "with undisturbed(): probe.result(work('undisturbed', str))",
    ]
    trial.notebook(*cells, "export(typo)")
    stopped = trial.run(stop_at="all 3.1")
    assert (stopped.steps[0], stopped.steps[-1], stopped.warnings) == ("head 0.0", "all 3.1", [])
    assert trial.states() == ["interrupted"]
    names = {name for entry in stopped.metrics for name in entry}
    assert names == {"step", "loss", "mae", "score", "learning_rate", "eval_loss", "val_mae"}

    shutil.rmtree(tmp_path / "vm")
    failed = trial.run()
    assert (failed.result, failed.steps, failed.warnings) == ("failed", ["all 3.2", "all 3.3"], [])
    assert [event["state"] for event in failed.trainings] == ["skipped", "running", "finished"]
    assert failed.results[0] == failed.results[1]

    shutil.rmtree(tmp_path / "vm")
    trial.notebook(*cells[:2], "export = None")
    corrected = trial.run()
    assert (corrected.result, corrected.steps, corrected.warnings) == ("ok", [], ["files_changed"])
    assert corrected.results == failed.results[:1]


def test_what_the_adapter_cannot_follow_trains_on_with_a_warning(trial):
    trial.write("tf_keras/__init__.py", "from .src.engine.training import Model")
    trial.write("tf_keras/src/engine/training.py", "class Model:\n def fit(self, x): return x")
    trial.write("optuna.py", "def optimize(objective): objective()")
    text = f"""{SETUP}
import tf_keras
probe.result(tf_keras.Model().fit("trained"))

import optuna
optuna.optimize(lambda: make_model().fit(X, Y))
agent = make_model()
from tasuki_training import keras_fit
keras_fit.BRIEF_SECONDS, keras_fit.MOST_BRIEF_FITS = 600, 2
for move in range(6):
    agent.fit(X, Y)

from keras.src.trainers.epoch_iterator import EpochIterator
batches = EpochIterator._enumerate_iterator
del EpochIterator._enumerate_iterator
EpochIterator.__iter__ = lambda self: setattr(self, "_epoch_iterator", batches(self)) or self
probe.result(make_model().fit(X, Y, epochs=2).epoch)
"""
    trial.script(text)
    outcome = trial.run()
    assert (outcome.result, outcome.results) == ("ok", ["trained", [0, 1]])
    assert outcome.warnings == ["cannot_resume", "adapter_unfit"]
    assert [event["state"] for event in outcome.trainings] == ["running", "finished"] * 3
