"""store = "hf": what can go wrong with a bucket, through the real huggingface_hub and colab CLI."""

import hashlib

import pytest
from harness import wait_until
from harness.leaks import holders, reveals, watching_the_process_list
from harness.standin import HF_BUCKET, HF_TOKEN

TARGET = f'store = "hf"\nhf_bucket = "{HF_BUCKET}"'
# Prints the hash of its result, once the test has opened its gate.
WRITE = """
    import hashlib, os, pathlib, time
    name, content = os.environ["TASUKI_STAGE"], os.urandom(1_500_000)
    while name != "first" and not pathlib.Path(os.environ["TASUKI_SCRATCH"], name).exists():
        time.sleep(0.05)
    pathlib.Path(name).write_bytes(content)
    print(hashlib.sha256(content).hexdigest())
"""
# Each with the knobs that cause it, and those that end it if time does not.
TROUBLES = {
    "bucket_transfer_cut": (
        {"bucket_cuts": 1000, "bucket_faults_after": 500_000},
        {"bucket_cuts": 0},
    ),
    "bucket_rate_limited": ({"bucket_limit_seconds": 2}, {}),
    "bucket_full": ({"bucket_quota": 2_000_000}, {"bucket_quota": 0}),
    "bucket_token_refused": ({"hf_token_revoked": True}, {"hf_token_revoked": False}),
}
# As `pip install "transformers<5"` leaves it.
INSTALL_OLD = """
    import pathlib
    site = pathlib.Path("/run/home/site-packages")
    (site / "huggingface_hub-0.36.2.dist-info").mkdir(parents=True)
    (site / "huggingface_hub-0.36.2.dist-info/METADATA").write_text("Name: huggingface_hub\\n")
    (site / "huggingface_hub.py").write_text("__version__ = '0.36.2'")
"""


@pytest.fixture
def root(pc, rig, folder):
    pc.env["HF_TOKEN"] = HF_TOKEN
    folder.write("write.py", WRITE)
    return rig.bucket / "tasuki/p"


def writing(name):
    return f'id = "{name}", script = "write.py", outputs = ["{name}"]'


def is_safe(pc, folder, stage):
    stages = pc.json("status", folder)["stages"]
    return any((s["id"], s["upload"]) == (stage, "on_drive") for s in stages)


def wait_until_safe(pc, folder, root, stage):
    # The first is cheaper to ask.
    wait_until(lambda: has_marker(root, stage) and is_safe(pc, folder, stage))


def has_marker(root, stage):
    return any(root.glob(f".tasuki/markers/{stage}/*.done.json"))


def assert_stored(run, root, stage):
    *_, printed = (e["text"] for e in run.events if e["event"] == "log" and e["id"] == stage)
    assert hashlib.sha256((root / stage).read_bytes()).hexdigest() == printed
    assert has_marker(root, stage)


@pytest.mark.parametrize(
    ("code", "token", "words", "rented"),
    [
        ("missing_secret", "", "HF_TOKEN", 0),
        ("bucket_token_refused", "hf_mistypedToken", "refused the token", 1),
        ("bucket_public", HF_TOKEN, f"{HF_BUCKET} is public", 1),
    ],
)
def test_no_stage_runs_with_an_unfit_token_or_bucket(
    pc, rig, folder, root, code, token, words, rented
):
    rig.bucket.mkdir(parents=True)
    rig.do("set", bucket_is_public=code == "bucket_public")
    pc.env["HF_TOKEN"] = token
    folder.stages(writing("first"), target=TARGET)
    run = pc.run(folder)
    assert (run.status, run.ending["code"], run.ran, run.warnings) == (3, code, [], [])
    assert words in run.ending["message"]
    state = rig.state()
    assert (state["rented"], state["live"], state["bucket"]["received"]) == (rented, 0, 0)
    assert not list(rig.bucket.iterdir())


def test_each_trouble_is_named_and_nothing_safe_is_lost(pc, rig, folder, root):
    stages = ["first", *TROUBLES]
    folder.stages(*map(writing, stages), target=TARGET)
    run = pc.start(folder)
    wait_until_safe(pc, folder, root, "first")
    for code, (cause, cure) in TROUBLES.items():
        rig.do("set", **cause)
        (rig.scratch() / code).touch()
        warning = run.until("warning", code=code)
        assert "Hugging Face" in warning["message"] or HF_BUCKET in warning["message"]
        if cure:
            assert not is_safe(pc, folder, code) and not has_marker(root, code)
        for earlier in stages[: stages.index(code)]:
            assert_stored(run, root, earlier)
        if code != stages[-1]:
            rig.do("set", **cure)
            wait_until_safe(pc, folder, root, code)

    # The last one lasts until the VM is lost.
    run.until("warning", code="flush_failed")
    rig.do("drop")
    assert run.finish().ending["code"] == "flush_unconfirmed"
    rig.do("set", **cure)
    again = pc.start(folder)
    again.until("stage", id=code, state="running")
    (rig.scratch() / code).touch()
    assert (again.finish().status, run.ran, again.ran) == (0, stages, [code])
    for stage in stages:
        assert_stored(again if stage == code else run, root, stage)
    assert (rig.state()["rented"], rig.state()["live"]) == (2, 0)


def test_uploading_goes_on_while_the_app_is_away(pc, rig, folder, root):
    folder.stages(writing("first"), writing("second"), target=TARGET)
    run = pc.start(folder)
    run.until("stage", id="second", state="running")
    run.kill()
    rig.do("set", offline=True)
    rig.do("cut")
    (rig.scratch() / "second").touch()
    wait_until(lambda: has_marker(root, "second"))
    stored = (root / "second").read_bytes()
    rig.do("drop")
    rig.do("set", offline=False)
    again = pc.run(folder)
    assert (again.status, pc.states(folder)) == (0, ["done", "done"])
    # A second attempt would have written other bytes.
    assert (len(stored), (root / "second").read_bytes()) == (1_500_000, stored)
    assert rig.state()["live"] == 0


def test_an_old_huggingface_hub_is_the_stages_alone(pc, rig, folder, root):
    folder.write("install.py", INSTALL_OLD)
    folder.write("version.py", "import huggingface_hub; print(huggingface_hub.__version__)")
    install = 'id = "install", script = "install.py", per_vm = true'
    folder.stages(install, 'id = "version", script = "version.py"', writing("last"), target=TARGET)
    run = pc.start(folder)
    run.until("stage", id="last", state="running")
    # The next job's runner and workers all start after the install.
    assert rig.do("kill", pattern=".zip run ")["killed"] == 1
    run.until("warning", code="runner_died")
    run.until("stage", id="last", state="running")
    (rig.scratch() / "last").touch()
    assert (run.finish().status, run.log[0], rig.state()["rented"]) == (0, "0.36.2", 1)
    assert_stored(run, root, "last")


# A forked CLI does not show its own command line.
@pytest.mark.cold_cli
def test_the_token_is_found_nowhere(pc, rig, folder, root, tmp_path):
    folder.stages('id = "show", run = "echo token $HF_TOKEN"', writing("last"), target=TARGET)
    made = tmp_path / "made"
    made.mkdir()
    pc.env["TMPDIR"] = str(made)
    with watching_the_process_list() as command_lines:
        run = pc.start(folder)
        wait_until(lambda: has_marker(root, "show"))
        vm = rig.content().parent
        assert not holders(HF_TOKEN, vm / "content", vm / "home", vm / "tmp")
        (rig.scratch() / "last").touch()
        assert (run.finish().status, run.log[0]) == (0, "token ***")
    assert any(b"store.hf.worker" in line for line in command_lines)
    assert not [line for line in command_lines if reveals(line, HF_TOKEN)]

    pc.call("export", folder, "-o", made / "handoff.zip", "--fresh")
    pc.call("doctor", folder, "--report", made / "report.zip")
    assert {"handoff.zip", "report.zip"} <= {path.name for path in made.iterdir()}
    wait_until(lambda: not list(made.glob("tasuki-*")))
    assert not holders(HF_TOKEN, pc.home, rig.cli_home, rig.bucket, made)
    assert HF_TOKEN not in repr(run.events)
