"""A Wine prefix with a display, a stand-in wsl.exe and a "browser" that notes its links."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from harness import BUILD, PATIENCE
from rig.wine.relay import Relay

MINGW = BUILD / "mingw"
FONT = "Noto Sans CJK JP"


class Wine:
    def __init__(self, top):
        self.distro = top / "distro"
        self.drive = top / "prefix/drive_c"
        self.links = top / "links"
        self.env = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en", "WINEDEBUG": "-all"}
        self.env |= {
            "WINEPREFIX": str(top / "prefix"),
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }
        self.env |= {"STAND_IN_DISTRO": str(self.distro), "WINEQT_FORCE_STDERR_LOGGING": "1"}
        self.env.pop("TASUKI_HOME", None)
        self.env["STAND_IN_RELAY"] = Relay(dict(self.env)).token
        self.distro.mkdir()
        self.call("wineboot", "--init")
        self.call("winecfg", "-v", "win10")
        shutil.copy(MINGW / "bin/wsl.exe", self.drive / "windows/system32")
        browser = top / "browser"
        browser.write_text(f"#!/bin/sh\nprintf '%s\\n' \"$1\" >> '{self.links}'\n")
        browser.chmod(0o755)
        self.links.touch()
        self.set(r"HKCU\Software\Wine\WineBrowser", "Browsers", browser)
        self.set(r"HKCU\Software\Wine\Fonts\Replacements", "Yu Gothic UI", FONT)
        (self.profile,) = (
            path for path in (self.drive / "users").iterdir() if path.name != "Public"
        )

    def set(self, key, name, value):
        assert self.call("reg", "add", key, "/v", name, "/d", value, "/f").returncode == 0

    def call(self, *line, patience=PATIENCE, **variables):
        """To files, because Wine's services inherit pipes and would keep them open."""
        said = self.links.with_name("said")
        with said.open("wb") as output:
            done = subprocess.run(
                ["wine", *map(str, line)],
                env=self.env | variables,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=patience,
            )
        done.stdout = said.read_text(errors="replace")
        return done

    def restart(self):
        """Of this prefix alone."""
        for order in ("--kill", "--wait"):
            subprocess.run(["wineserver", order], env=self.env, timeout=PATIENCE)

    def windows_path(self, path):
        return "C:\\" + str(Path(path).relative_to(self.drive)).replace("/", "\\")


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    made = Wine(tmp_path_factory.mktemp("wine"))
    yield made
    made.restart()
