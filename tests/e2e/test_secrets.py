import hashlib

import pytest
from harness import wait_until
from harness.leaks import holders, reveals, watching_the_process_list

SECRET = "hf_PlantedSecret0123456789"
LEAKY = """
    import hashlib, os, pathlib, sys, time
    value = os.environ["HF_TOKEN"]
    pathlib.Path("proof").write_text(hashlib.sha256(value.encode()).hexdigest())
    for half in ("token " + value[:9], value[9:] + " end\\n"):
        sys.stdout.write(half)
        time.sleep(0.3)
    while not pathlib.Path(os.environ["TASUKI_SCRATCH"], "gate").exists():
        time.sleep(0.05)
    raise RuntimeError(value)
"""


# A forked CLI dies a moment late, and does not show its own command line.
@pytest.mark.cold_cli
@pytest.mark.parametrize("target", ["colab", "local"])
def test_a_planted_secret_is_found_nowhere(pc, rig, folder, tmp_path, target):
    rig.do("set", ask_consent=False)
    folder.write("leaky.py", LEAKY)
    folder.write(".env", f"HF_TOKEN={SECRET}")
    folder.stages(
        'id = "a", script = "leaky.py"', top='secrets = ["HF_TOKEN"]', target=f'kind = "{target}"'
    )
    assert holders(SECRET, folder.path), "the search must be able to find it"
    missing = pc.run(folder)
    assert (missing.status, missing.ending["code"], rig.state()["rented"]) == (
        3,
        "missing_secret",
        0,
    )

    (tmp_path / "temp").mkdir()
    pc.env |= {"HF_TOKEN": SECRET, "TMPDIR": str(tmp_path / "temp")}
    with watching_the_process_list() as command_lines:
        run = pc.start(folder)
        assert run.until("log")["text"] == "token *** end"
        if target == "colab":
            assert not holders(SECRET, rig.content())
        scratch = rig.scratch() if target == "colab" else next(pc.home.glob("host/work/*/scratch"))
        (scratch / "gate").touch()
        assert run.finish().log[-1] == "RuntimeError: ***"

    root = rig.drive / "tasuki/p" if target == "colab" else folder.root
    assert (root / "proof").read_text() == hashlib.sha256(SECRET.encode()).hexdigest()
    assert any(b"leaky.py" in line for line in command_lines)
    assert not [line for line in command_lines if reveals(line, SECRET)]
    wait_until(lambda: not list((tmp_path / "temp").glob("tasuki-*")))
    assert not holders(SECRET, pc.home, rig.cli_home, rig.drive, tmp_path / "temp")
