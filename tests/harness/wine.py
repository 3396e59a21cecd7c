"""A Wine prefix with a display, a stand-in wsl.exe and a "browser" that notes its links."""

import contextlib
import os
import shutil
import struct
import subprocess
from pathlib import Path

from rig.wine.relay import Relay

from . import ENVIRONMENTS, PATIENCE, TESTS

WINDOWS = TESTS.parent / "build/windows"
WINE = ENVIRONMENTS / "wine/usr/lib/wine"
FONTS = r"HKCU\Software\Wine\Fonts\Replacements"
METRICS = r"HKCU\Control Panel\Desktop\WindowMetrics"
# Windows' own font for dialogs, as a LOGFONTW.
SEGOE_UI_9 = struct.pack("<5i8x64s", -12, 0, 0, 0, 400, "Segoe UI".encode("utf-16-le"))
UNUSED = "mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv"
VISUAL_CPP = ["msvcp140", "msvcp140_1", "msvcp140_2", "vcruntime140", "vcruntime140_1"]
CHROMIUM_FLAGS = (
    "--disable-background-networking --disable-component-update --disable-sync --no-pings"
    " --no-proxy-server --disable-gpu"
)


class Wine:
    def __init__(self, top):
        self.top = top
        self.distro = top / "distro"
        self.drive = top / "prefix/drive_c"
        self.links = top / "links"

    def __enter__(self):
        with contextlib.ExitStack() as undo:
            self._set_up(undo)
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *_):
        self._undo.close()

    def _set_up(self, undo):
        top = self.top
        self.distro.mkdir(parents=True)
        self.env = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en", "WINEDEBUG": "-all"}
        self.env |= {
            "DISPLAY": self._start_display(undo),
            "WINEPREFIX": str(top / "prefix"),
            # The C++ run-time library must be the one that ships, and not Wine's.
            "WINEDLLOVERRIDES": f"{UNUSED}=;{','.join(VISUAL_CPP)}=n",
            "QTWEBENGINE_CHROMIUM_FLAGS": CHROMIUM_FLAGS,
            # Wine passes on Qt's variables only under this prefix.
            "WINEQT_FORCE_STDERR_LOGGING": "1",
            "STAND_IN_DISTRO": str(self.distro),
        }
        self.env.pop("TASUKI_HOME", None)
        self.env["STAND_IN_RELAY"] = Relay(dict(self.env)).token
        self.drive.parent.mkdir()
        # It is most of a gigabyte.
        undo.callback(shutil.rmtree, self.drive / "windows", ignore_errors=True)
        undo.callback(self._end)
        self._boot()
        for name in VISUAL_CPP:
            (self.drive / f"windows/system32/{name}.dll").unlink()
        for name in ("wsl.exe", "icuuc.dll"):
            shutil.copy(WINDOWS / "rig" / name, self.drive / "windows/system32")
        browser = top / "browser"
        browser.write_text(f"#!/bin/sh\nprintf '%s\\n' \"$1\" >> '{self.links}'\n")
        browser.chmod(0o755)
        self.links.touch()
        self.set(r"HKCU\Software\Wine\WineBrowser", "Browsers", browser)
        for font in ("Yu Gothic UI", "Segoe UI"):
            self.set(FONTS, font, "Noto Sans CJK JP")
        for part in ("MessageFont", "MenuFont", "StatusFont", "IconFont"):
            self.set(METRICS, part, SEGOE_UI_9.hex(), "/t", "REG_BINARY")
        self.restart()
        (self.profile,) = (
            path for path in (self.drive / "users").iterdir() if path.name != "Public"
        )

    def _start_display(self, undo):
        line = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
        display = subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        undo.enter_context(display)
        undo.callback(display.terminate)
        return f":{int(display.stdout.readline())}"

    def _boot(self):
        """Apart, because Wine's services keep the pipes of whatever starts them."""
        quiet = {"env": self.env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run([WINE / "wineserver", "--persistent"], check=True, **quiet)
        subprocess.run([WINE / "wine64", "wineboot"], check=True, timeout=600, **quiet)

    def _end(self):
        """Of this prefix alone."""
        for order in ("--kill", "--wait"):
            subprocess.run([WINE / "wineserver", order], env=self.env, timeout=PATIENCE)

    def restart(self):
        self._end()
        self._boot()

    def set(self, key, name, value, *options):
        assert self.call("reg", "add", key, "/v", name, "/d", value, "/f", *options).returncode == 0

    def start(self, *line, **variables):
        return subprocess.Popen(
            [WINE / "wine64", *map(str, line)],
            env=self.env | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def call(self, *line, patience=PATIENCE, **variables):
        """To a file, because Chromium's processes may outlive a program and keep its pipes."""
        said = self.top / "said"
        with said.open("wb") as output:
            done = subprocess.run(
                [WINE / "wine64", *map(str, line)],
                env=self.env | variables,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=patience,
            )
        done.stdout = said.read_text(errors="replace")
        return done

    def windows_path(self, path):
        return "C:\\" + str(Path(path).relative_to(self.drive)).replace("/", "\\")
