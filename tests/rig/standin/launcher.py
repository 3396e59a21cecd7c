"""The `colab` command that is wired to the stand-in."""

import os
import shlex
import socket
import subprocess
import sys

from .world import RIG


def write_launcher(world, cli_env):
    variables = {
        "HOME": str(world.cli_home),
        "PYTHONPATH": str(RIG / "cli_site"),
        "STAND_IN_ORIGIN": world.origin,
        "OAUTHLIB_INSECURE_TRANSPORT": "1",
        "no_proxy": "*",
    }
    lines = [f"export {name}={shlex.quote(value)}" for name, value in variables.items()]
    if os.environ.get("STAND_IN_PRELOAD"):
        address = start_preloader(world, cli_env, variables)
        client = shlex.join([sys.executable, "-IS", str(RIG / "preload/client.py"), address])
        # drivemount reads /dev/tty, which cannot be handed to another process.
        lines.append(f'case " $* " in *" drivemount "*) ;; *) exec {client} "$@" ;; esac')
    lines.append(f'exec {shlex.quote(f"{cli_env}/bin/colab")} "$@"')
    launcher = world.folder / "bin/colab"
    launcher.parent.mkdir()
    launcher.write_text("\n".join(["#!/bin/sh", *lines, ""]))
    launcher.chmod(0o755)
    return launcher


def start_preloader(world, cli_env, variables):
    address = world.folder / "cli.sock"
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener:
        listener.bind(str(address))
        listener.listen()
        line = [cli_env / "bin/python", RIG / "preload/server.py", str(listener.fileno())]
        # Kept, because it serves until this end of its input closes.
        world.preloader = subprocess.Popen(
            [*line, cli_env / "bin/colab"],
            env=variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            pass_fds=[listener.fileno()],
        )
    return str(address)
