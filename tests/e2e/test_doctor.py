"""tasuki-cli doctor, and its report."""

import os
import sys

import pytest
from harness import ENVIRONMENTS, TESTS


def outcomes(answer):
    return {check["id"]: check["code"] or check["state"] for check in answer["checks"]}


@pytest.mark.parametrize(
    ("file", "text", "part", "code", "command"),
    [
        ("fault", "WSL_E_WSL_OPTIONAL_COMPONENT_REQUIRED", "wsl", "no_wsl", "wsl --install"),
        ("fault", "stub", "wsl", "no_wsl", "wsl --install"),
        ("fault", "old_stub", "wsl", "no_wsl", "wsl --install"),
        ("fault", "HCS_E_HYPERV_NOT_INSTALLED", "wsl", "no_virtualisation", "wsl --install --no"),
        ("fault", "blocked", "wsl", "wsl_blocked", ""),
        ("distros", "", "distro", "no_distro", "wsl --install -d"),
        (
            "distros",
            "docker-desktop docker-desktop-data",
            "distro",
            "no_distro",
            "wsl --install -d",
        ),
        ("distros", "Alpine Ubuntu", "python", "no_python", "sudo apt"),
    ],
)
def test_each_failure_has_its_fix(pc, distro, file, text, part, code, command):
    (distro / file).write_text(text)
    pc.configure(wsl_seconds=2 if text == "blocked" else 60)
    answer = pc.json("doctor", "--lang", "ja")
    failed = next(check for check in answer["checks"] if check["state"] != "ok")
    assert (failed["id"], failed["code"], answer["ok"]) == (part, code, False)
    assert (failed["command"] or "").startswith(command) and "ください" in failed["message"]
    assert outcomes(answer)["cli"] == "skipped"
    (distro / file).unlink()


def test_it_passes_dockers_distro_over_and_names_the_account(pc, rig, distro):
    (distro / "distros").write_text("docker-desktop Debian Ubuntu")
    answer = pc.json("doctor")
    assert answer["distros"] == ["Debian", "Ubuntu"]
    details = [check["detail"] for check in answer["checks"]]
    assert (details[1], details[3], details[4]) == ("Debian", "0.7.5", "operator@example.com")
    assert outcomes(answer)["keychain"] == "no_keychain"
    assert [check["id"] for check in answer["checks"] if check["optional"]] == ["keychain"]
    rig.do("sign_out")
    answer = pc.json("doctor", "--distro", "Ubuntu")
    assert (answer["checks"][1]["detail"], outcomes(answer)["sign_in"]) == (
        "Ubuntu",
        "not_signed_in",
    )
    assert outcomes(pc.json("doctor", "--distro", "Gone"))["distro"] == "unknown_distro"


def test_a_windows_copy_of_a_tool_on_wsls_path_is_passed_over(pc, rig, distro):
    pc.configure(colab_program="colab")
    (distro / "bin").mkdir()
    for name in ("colab", "colab.cmd"):
        (distro / "bin" / name).write_text("#!/bin/sh\nexit 1\n")
        (distro / "bin" / name).chmod(0o755)
    (distro / "home/.local/bin").mkdir(parents=True)
    (distro / "home/.local/bin/colab").symlink_to(rig.colab)
    assert outcomes(pc.json("doctor"))["cli"] == "ok"


def test_it_installs_the_real_cli(pc, rig):
    pc.configure(colab_program="/nonexistent/colab")
    # The new CLI is wired to the stand-in by its environment; pip runs isolated from that.
    pc.env |= {
        "HOME": str(rig.cli_home),
        "STAND_IN_ORIGIN": rig.origin,
        "OAUTHLIB_INSECURE_TRANSPORT": "1",
    }
    pc.env |= {
        "PYTHONPATH": str(TESTS / "rig/cli_site"),
        "PATH": f"{os.path.dirname(sys.executable)}:/usr/bin:/bin",
    }
    pc.env |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": (ENVIRONMENTS / "wheels").as_uri()}
    # Only the few modules that the CLI imports are compiled, once.
    pc.env |= {"PIP_COMPILE": "0", "PYTHONDONTWRITEBYTECODE": ""}
    result = pc.call("doctor", "--install-cli", patience=600)
    assert "Successfully installed" in result.stderr
    assert "colab CLI: OK  0.7.5" in result.stdout and "operator@example.com" in result.stdout
    assert "tasuki/colab-0.7.5/bin/colab" in (pc.home / "settings.ini").read_text()


def test_the_report_has_the_story_and_no_token_or_link(pc, folder, tmp_path):
    folder.stages('id = "a", run = "exit 7"', top='secrets = ["KEY"]')
    pc.env["KEY"] = "made-up-value"
    pc.run(folder)
    token = "hf_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3o"
    with (pc.home / "logs/tasuki-cli.log").open("a") as log:
        log.write(f"made-up-value https://ntfy.example/my-topic?x=1 someone@example.com\n{token}\n")
    pc.call("doctor", "--report", tmp_path / "report.txt")
    report = (tmp_path / "report.txt").read_text()
    assert "exit_status" in report and "Python: OK" in report
    assert "*** https://ntfy.example/*** s***@example.com\n***\n" in report
