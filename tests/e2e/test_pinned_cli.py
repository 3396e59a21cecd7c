"""The pinned colab CLI's own home, and the offer of it to those with a newer CLI."""

import shutil
import stat
from pathlib import Path

import pytest

TOKEN = ".config/colab-cli/token.json"


def write_program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)
    return path


@pytest.fixture
def pinned(pc, rig):
    """The real CLI where the first release installed it, with the home that it is given."""
    pc.env["HOME"] = str(rig.cli_home)
    launcher = Path(rig.colab).read_text().splitlines()
    lines = [line for line in launcher if not line.startswith("export HOME=")]
    program = rig.cli_home / ".local/share/tasuki/colab-0.7.5/bin/colab"
    return write_program(program, "\n".join(lines))


@pytest.fixture
def newer(pc, rig, tmp_path):
    """Says that it is 0.8.0, and takes the sign-in out of the person's home as that one does."""
    pc.env["HOME"] = str(tmp_path / "person")
    shutil.copytree(rig.cli_home, tmp_path / "person")
    script = f"""#!/bin/sh
        [ "$1" = version ] && echo "Version: 0.8.0" && exit
        rm -f "$HOME/{TOKEN}"
        exec {rig.colab} "$@"
    """
    pc.configure(colab_program=write_program(tmp_path / "newer/colab", script))
    return tmp_path / "person"


def check(pc, name):
    return next(check for check in pc.json("doctor")["checks"] if check["id"] == name)


@pytest.mark.cold_cli
def test_the_pinned_cli_takes_the_sign_in_to_its_own_home_once(pc, rig, pinned):
    pc.configure(colab_program=pinned)
    own = rig.cli_home / ".local/share/tasuki/colab-home" / TOKEN
    assert check(pc, "sign_in")["detail"] == "operator@example.com"
    assert stat.S_IMODE(own.stat().st_mode) == 0o600

    token = (rig.cli_home / TOKEN).read_text()
    rig.do("sign_out")
    assert check(pc, "sign_in")["detail"] == "operator@example.com"

    (rig.cli_home / TOKEN).write_text(token)
    own.unlink()
    assert check(pc, "sign_in")["code"] == "not_signed_in"


def test_a_cli_of_the_persons_own_gets_no_advice_and_no_copy_is_made(pc, rig):
    pc.env["HOME"] = str(rig.cli_home)
    assert check(pc, "cli")["advice"] is None
    assert not (rig.cli_home / ".local/share/tasuki").exists()


def test_a_newer_cli_passes_with_the_offer_and_its_sign_in_is_kept_first(pc, rig, newer):
    cli = check(pc, "cli")
    assert (cli["state"], cli["detail"], cli["advice"]["code"]) == ("ok", "0.8.0", "new_colab_cli")
    assert not (newer / TOKEN).exists()
    kept = newer / ".local/share/tasuki/colab-home" / TOKEN
    assert kept.read_text() == (rig.cli_home / TOKEN).read_text()

    # With no index, the installing that is asked for fails, and says so.
    pc.env |= {"PATH": "/usr/bin:/bin", "PIP_NO_INDEX": "1", "UV_OFFLINE": "1"}
    checks = pc.json("doctor", "--install-cli")["checks"]
    cli = next(check for check in checks if check["id"] == "cli")
    assert cli["state"] == "ok" and cli["advice"]["code"] in ("install_failed", "no_venv")


def test_a_run_with_a_newer_cli_warns_once_and_works(pc, rig, newer, folder):
    rig.do("set", ask_consent=False)
    folder.stages('id = "a", run = "echo 1 > out"', target="")
    run = pc.run(folder)
    assert (run.status, run.warnings.count("new_colab_cli")) == (0, 1)
