"""Each target as the conformance suite needs it: its [target], its root, and how it is lost."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from rig.sshd import kill

from . import TESTS, processes_with
from .stores import Store

SSH = 'kind = "ssh"\nhost = "lab"\n'
VERTEX = """kind = "vertex"
project = "project"
region = "us-central1"
bucket = "gs://bucket"
image = "images/train:1"
machine = "g2-standard-8"
accelerator = "nvidia-l4"
spot = true
"""


@dataclass
class Target:
    table: str
    root: Path
    lose_machine: object
    is_released: object


def local(request, pc):
    def lose():
        ours = processes_with(f"TASUKI_HOME={pc.home}")
        kill(pid for pid in ours if b".zip\0run\0" in Path(f"/proc/{pid}/cmdline").read_bytes())

    return Target(
        'kind = "local"',
        pc.home / "roots/p",
        lose,
        lambda: not processes_with(f"TASUKI_ROOT={pc.home}/roots/p"),
    )


def colab(request, pc, kind="drive"):
    rig = request.getfixturevalue("rig")
    rig.do("set", ask_consent=kind != "drive")
    pc.configure(colab_program=rig.colab, stand_in=rig.origin)
    store = Store(kind, pc, rig)
    return Target(
        store.table,
        store.top / "tasuki/p",
        lambda: rig.do("drop"),
        lambda: rig.state()["live"] == 0,
    )


def colab_with_pc(request, pc):
    return colab(request, pc, "pc")


def colab_with_hf(request, pc):
    return colab(request, pc, "hf")


def ssh(request, pc):
    sshd = request.getfixturevalue("sshd")
    return Target(
        SSH,
        sshd.home / "tasuki/p",
        lambda: (sshd.power_off(), sshd.start()),
        lambda: not sshd.processes(),
    )


def vertex(request, pc):
    cloud = request.getfixturevalue("cloud")
    cloud.secrets["KEY"] = pc.env.pop("KEY")
    return Target(
        VERTEX,
        cloud.buckets / "bucket/tasuki/p",
        cloud.preempt,
        lambda: not {"PENDING", "RUNNING", "CANCELLING"} & set(cloud.states()),
    )


ALL = (local, colab, colab_with_pc, colab_with_hf, ssh, vertex)


def sample(path, table, steps=600):
    """The shipped sample with another [target]. It is shorter, and pauses for 30 s in all."""
    shutil.copytree(TESTS.parent / "resources/templates/sample", path)
    text = (path / "pipeline.toml").read_text().replace('kind = "local"', table)
    (path / "pipeline.toml").write_text(
        text.replace("12000", str(steps)).replace("spiral-sample", path.name)
    )
    train, loop = path / "scripts/train.py", "    for step in range(done + 1, steps + 1):\n"
    before, after = train.read_text().split(loop)
    train.write_text(f"{before}    import time\n{loop}        time.sleep(30 / steps)\n{after}")
    return path
