"""The `colab` command that is wired to the stand-in."""

import shlex

import preload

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
    program = [f"{cli_env}/bin/colab"]
    if preload.is_wanted():
        shared = preload.shared("cli")
        python = preload.python_from(shared) if shared else [cli_env / "bin/python"]
        # Tests find the CLI's processes by this one, and the server is none of them.
        del variables["STAND_IN_ORIGIN"]
        world.preloader = preload.Server(world.folder / "cli.sock", python, ["cli"], variables)
        program = preload.python_from(world.preloader.address) + program
    lines.append(f'exec {shlex.join(program)} "$@"')
    launcher = world.folder / "bin/colab"
    launcher.parent.mkdir()
    launcher.write_text("\n".join(["#!/bin/sh", *lines, ""]))
    launcher.chmod(0o755)
    return launcher
