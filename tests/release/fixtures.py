"""Puts what a release stored on this PC, as if the release had run here."""

import functools
import gzip
import hashlib
import json
import os
from dataclasses import dataclass
from pathlib import Path

DATA = Path(__file__).parent / "data"
RELEASES = sorted(path for path in DATA.iterdir() if path.is_dir())
# Where the recorder works. It is the only path in the data.
RECORDED_AT = "/tmp/tasuki-release"
# The files in which a path is acted on, and not merely quoted.
HOLD_PATHS = ("run.json", "journal.jsonl", "settings.ini")
# The first line of `train` when it resumes.
RESUMED = "begins after ['10', '20'] with 2e-4 3 学習"
# Release 0.1.0 respelt the pipeline's `LR = 2e-4`, and a job that it froze still does.
RESPELT, AS_TYPED = "with 2e-04 ", "with 2e-4 "


def short_hash(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def run_id(source, target):
    """As released. Under any other rule an upgrade would lose every run, and strand its VM."""
    return short_hash(f"{source}\n{target}\n")[:12]


def unpack(release, pc):
    """Into the folder that holds the PC's home."""
    installed = Installed(release, pc)
    base = installed.base
    for name, time in json.loads((release / "times.json").read_text()).items():
        path, stored = base / name, release / "files" / name
        if name.endswith("/"):
            path.mkdir(parents=True, exist_ok=True)
            continue
        data = _contents(stored)
        if path.name in HOLD_PATHS:
            data = data.replace(RECORDED_AT.encode(), bytes(base))
        path.write_bytes(data)
        os.utime(path, ns=(time, time))
    for listing in list(pc.home.glob("runs/*/run.json")):
        run = json.loads(listing.read_text())
        listing.parent.rename(pc.home / "runs" / run_id(run["source"], run["target"]))
    return installed


@functools.cache
def _contents(stored):
    if stored.exists():
        return stored.read_bytes()
    return gzip.decompress(Path(f"{stored}.gz").read_bytes())


@dataclass
class Installed:
    """A PC with a release's files. A run is named as its source folder and its root are."""

    release: Path
    pc: object

    def __post_init__(self):
        self.base = self.pc.home.parent
        self.gate = self.base / "gate"
        self.pc.env["GATE"] = str(self.gate)

    def source(self, name):
        return self.base / "sources" / name

    def root(self, name):
        return self.pc.home / "roots" / name

    def run_folder(self, name):
        target = "colab" if name.startswith("colab") else "local"
        return self.pc.home / "runs" / run_id(self.source(name), target)

    def journal(self, name):
        return read_lines(self.run_folder(name) / "journal.jsonl")

    def memory(self, name):
        return [entry["memory"] for entry in self.journal(name) if "memory" in entry][-1]

    def client(self, name):
        """As released: what names this PC's VMs, and its claim on a root."""
        files = (Path(top, "var/lib/dbus/machine-id") for top in ("/", "/usr/local"))
        machine = next((file.read_text()[:32] for file in files if file.exists()), "")
        where = f"{machine}{os.uname().nodename}{self.pc.home}"
        return short_hash(where + self.run_folder(name).name)[:10]


def read_lines(path):
    """Of a JSON Lines file that may be growing."""
    return [json.loads(line) for line in path.read_bytes().split(b"\n")[:-1]]


def attempts(root):
    """How often each stage has begun, by the stages' own count."""
    return [len(list(root.glob(f"ran/{stage}-*"))) for stage in ("prepare", "train", "report")]
