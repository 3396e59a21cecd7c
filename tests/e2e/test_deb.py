"""The Debian package, with the checkout out of sight."""

import shutil
import subprocess

from harness import BUILD, TESTS


def test_the_package_runs_without_the_checkout(pc, tmp_path):
    subprocess.run(["cpack", "-B", tmp_path], cwd=BUILD, check=True, capture_output=True)
    (package,) = tmp_path.glob("*.deb")
    subprocess.run(["dpkg", "-x", package, tmp_path / "top"], check=True)
    assert "libqt6webenginewidgets6" in subprocess.check_output(["dpkg", "-f", package], text=True)
    relay = shutil.copytree(TESTS / "fixtures/relay", tmp_path / "relay")
    hidden = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", TESTS.parent, "--chdir", "/"]
    line = [tmp_path / "top/usr/bin/tasuki-cli", "run", relay, "--target", "local", "--only", "1"]
    result = subprocess.run(
        [*hidden, *line, "--lang", "ja"], env=pc.env, capture_output=True, text=True
    )
    assert result.returncode == 0 and "完了" in result.stdout, result.stderr
