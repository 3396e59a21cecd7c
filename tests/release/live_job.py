"""Brings a recorded live run back to life, with the released runner and no app.

The job is launched again under its recorded id. Like the recorded one it resumes `train` and
waits at the gate, so the journal's position in its events and its log is a true one.
"""

import base64
import json
import shutil
import subprocess
import zipfile

from harness import PATIENCE, wait_until

from .fixtures import read_lines, short_hash

VM_WORK = "/content/tasuki-vm"


def revive_locally(installed, name):
    """Returns the attempt that is running."""
    job = installed.memory(name)["job"]
    root = installed.root(name)
    work = installed.pc.home / "host/work" / short_hash(str(root))
    line = ["python3", installed.run_folder(name) / "job.zip", *_launch(root, work, job)]
    subprocess.run(line, env=installed.pc.env, check=True, capture_output=True, timeout=PATIENCE)
    return _adopt_attempt(installed, name, work / "jobs" / job)


def revive_on_colab(installed, name, rig):
    """Returns the attempt that is running."""
    memory = installed.memory(name)
    job, bundle = memory["job"], installed.run_folder(name) / "job.zip"
    shutil.copytree(installed.base / "drive", rig.drive, dirs_exist_ok=True)
    rig.do("set", ask_consent=False, consent_seconds=1)
    session = f"tasuki-{installed.client(name)}-{memory['start']}-1"
    (installed.pc.home / "host").mkdir(exist_ok=True)

    def colab(verb, *arguments):
        sessions = installed.pc.home / "host/colab-sessions.json"
        line = [rig.colab, "--config", sessions, verb, "-s", session, *arguments]
        subprocess.run(line, stdin=subprocess.DEVNULL, check=True, timeout=PATIENCE)

    colab("new", "--gpu", "A100")
    _replace_in_journal(installed, name, memory["machine"], rig.state()["vms"][0]["endpoint"])
    colab("drivemount")
    work = rig.content() / "tasuki-vm"
    work.mkdir()
    shutil.copy(bundle, work / f"{job}.zip")
    arguments = _launch(f"/content/drive/MyDrive/tasuki/{name}", VM_WORK, job)
    request = {"work": VM_WORK, "bundle": f"{job}.zip", "pieces": {}}
    request["arguments"] = [*arguments, "--mount=/content/drive"]
    cell = installed.base / "cell.py"
    call = b"\nserve('%s')\n" % base64.b64encode(json.dumps(request).encode())
    cell.write_bytes(zipfile.Path(bundle, "cell.py").read_bytes() + call)
    colab("exec", "-f", cell)
    return _adopt_attempt(installed, name, work / "jobs" / job)


def _launch(root, work, job):
    return ["launch", f"--root={root}", f"--work={work}", f"--job={job}", "--seconds-left=3600"]


def _adopt_attempt(installed, name, job_folder):
    """A runner draws each attempt's id at random, so the home is given the new one."""
    journal = installed.journal(name)
    start = max(index for index, entry in enumerate(journal) if "start" in entry)
    recorded = [entry["event"] for entry in journal[start:] if "event" in entry]
    wait_until(lambda: len(read_lines(job_folder / "events.jsonl")) >= len(recorded))
    real = read_lines(job_folder / "events.jsonl")
    # Later events are measurements and the like, whose order is a matter of timing.
    kinds = [event["event"] for event in recorded]
    opening = kinds.index("attempt_started")
    assert [event["event"] for event in real[: opening + 1]] == kinds[: opening + 1]

    old, new = recorded[opening]["attempt"], real[opening]["attempt"]
    _replace_in_journal(installed, name, old, new)
    for path in list(installed.run_folder(name).glob(f"logs/{old}.*")):
        path.rename(path.with_stem(new))
    followed = installed.pc.log_of(new).read_bytes()
    wait_until(lambda: (job_folder / f"{new}.log").read_bytes() == followed)
    return new


def _replace_in_journal(installed, name, old, new):
    path = installed.run_folder(name) / "journal.jsonl"
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
