"""Records tests/release/data/VERSION with a build of that release. See ../README.md."""

import gzip
import json
import shutil
import sys
import tempfile
import zipfile
from fnmatch import fnmatch
from pathlib import Path

from harness import BUILD, TESTS
from harness.standin import StandIn
from harness.tasuki import Tasuki

from ..answers import ask
from ..fixtures import DATA, RECORDED_AT, Installed, unpack
from .questions import QUESTIONS
from .runs import record_colab_runs, record_local_runs, record_settings
from .statuses import statuses_in

LEFT_OUT = (
    # These name the recording PC, its boot or its stand-in.
    "home/host*",
    "home/logs*",
    "home/runs/*/*.lock",
    "home/settings.ini",
    # Git ignores these, and they differ with Python's version.
    "*/__pycache__*",
)
LARGE = 1024 * 1024


def main():
    base = Path(RECORDED_AT)
    base.mkdir()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            release = record(base, Path(scratch))
    finally:
        shutil.rmtree(base)
    write_json(release / "statuses.json", statuses_in(Path(sys.argv[1])))
    write_json(release / "answers.json", {name: answer(release, name) for name in QUESTIONS})
    refuse_traces_of_this_pc(release)


def record(base, scratch):
    with StandIn(scratch / "rig") as rig, Tasuki(base / "home", rig) as pc:
        release = DATA / pc.call("--version").stdout.split()[-1]
        release.mkdir()
        old = Installed(release, pc)
        record_local_runs(old)
        record_colab_runs(old, rig)
    record_settings(base, scratch)
    # Only a live run's job is ever read again.
    for name in ("finished", "failed", "colab-finished"):
        (old.run_folder(name) / "job.zip").unlink()
    store(base, release)
    return release


def store(base, release):
    times = {}
    for path in sorted(base.rglob("*")):
        name = str(path.relative_to(base))
        if any(fnmatch(name, pattern) for pattern in LEFT_OUT):
            continue
        times[name + "/" * path.is_dir()] = path.stat().st_mtime_ns
        if path.is_file():
            stored, data = release / "files" / name, path.read_bytes()
            stored.parent.mkdir(parents=True, exist_ok=True)
            if len(data) > LARGE:
                stored, data = Path(f"{stored}.gz"), gzip.compress(data, mtime=0)
            stored.write_bytes(data)
    write_json(release / "times.json", times)


def answer(release, name):
    """Asked twice, in two folders, so that nothing volatile is pinned."""
    question = QUESTIONS[name]
    question = {"line": question} if isinstance(question, str) else question
    answers = []
    for _ in range(2):
        with tempfile.TemporaryDirectory() as folder, Tasuki(Path(folder, "home")) as pc:
            answers.append(ask(unpack(release, pc), question))
    assert answers[0] == answers[1], f"{name} has no steady answer: {answers}"
    return {"question": question, "answer": answers[0]}


def refuse_traces_of_this_pc(release):
    ids = (Path("/etc/machine-id"), Path("/proc/sys/kernel/random/boot_id"))
    traces = [path.read_text().strip() for path in ids if path.exists()]
    traces += [f"{path}/" for path in (Path.home(), TESTS.parent, BUILD, sys.base_prefix)]
    for path in filter(Path.is_file, release.rglob("*")):
        data = path.read_bytes()
        if path.suffix == ".zip":
            with zipfile.ZipFile(path) as archive:
                data = b"".join(map(archive.read, archive.namelist()))
        for trace in filter(None, traces):
            assert trace.encode() not in data, f"{path} holds {trace}"


def write_json(path, value):
    path.write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n")


main()
