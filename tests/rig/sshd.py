"""A real sshd on loopback, and a client configuration that knows only it."""

import os
import socket
import subprocess
import sys
from pathlib import Path

from harness import ENVIRONMENTS, processes_with, wait_until

from . import preload


class Sshd:
    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home"
        self.home.mkdir(parents=True)
        self.known_hosts = folder / "known_hosts"
        (folder / "busy").touch()
        for key in ("host", "user", "other"):
            subprocess.run(
                ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True
            )
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        path = f"{self.home}/bin:{Path(__file__).parent}/server"
        path += f":{Path(sys.executable).parent}:/usr/bin:/bin"
        more = " ".join(map("=".join, preload.zip_site_variables().items()))
        (folder / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1:{self._port}\nHostKey {folder}/host\nPidFile none\n"
            f"AuthorizedKeysFile {folder}/user.pub\nStrictModes no\nPasswordAuthentication no\n"
            f"KbdInteractiveAuthentication no\n"
            f"SetEnv HOME={self.home} PATH={path} STAND_IN_SERVER={folder} {more}\n"
        )
        # This user would accept any key; Tasuki must not.
        (folder / "config").write_text(
            f"Host lab\nHostName 127.0.0.1\nPort {self._port}\nIdentityFile {folder}/user\n"
            f"IdentitiesOnly yes\nIdentityAgent none\nUserKnownHostsFile {self.known_hosts}\n"
            "StrictHostKeyChecking no\nKexAlgorithms curve25519-sha256\n"
        )
        self.client = folder / "ssh"
        # As Windows' ssh.exe may, it outstays its command: until its input ends, or for good.
        self.client.write_text(
            f'#!/bin/sh\nexport STAND_IN_CLIENT={folder}\nssh -F {folder}/config "$@"\n'
            "status=$?\ntest $status = 255 && exit 255\n"
            f"test -e {folder}/hangs && exec sleep 600\ncat >/dev/null\nexit $status\n"
        )
        self.client.chmod(0o755)
        self.trust("host")
        self.start()

    def trust(self, key):
        self.known_hosts.write_text(
            f"[127.0.0.1]:{self._port} {(self.folder / f'{key}.pub').read_text()}"
        )

    def start(self):
        if os.getuid() == 0:
            os.makedirs("/run/sshd", exist_ok=True)
        log = self.folder / "log"
        log.write_text("")
        self._process = subprocess.Popen(
            [
                ENVIRONMENTS / "sshd/usr/sbin/sshd",
                "-D",
                "-f",
                self.folder / "sshd_config",
                "-E",
                log,
            ]
        )
        wait_until(lambda: "Server listening" in log.read_text())

    def processes(self):
        return processes_with(f"STAND_IN_SERVER={self.folder}")

    def cut_connections(self):
        kill(processes_with(f"STAND_IN_CLIENT={self.folder}"))

    def kill_runners(self):
        lines = {pid: read_command(pid) for pid in self.processes()}
        kill(pid for pid, line in lines.items() if b".zip\0run\0" in line)

    def power_off(self):
        self._process.terminate()
        self._process.wait()
        kill(self.processes())


def read_command(pid):
    try:
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return b""


def kill(pids):
    subprocess.run(["bash", "-c", 'kill -9 "$@"', "kill", *map(str, pids)], capture_output=True)
