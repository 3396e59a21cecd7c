"""Describes the Linux side to the app, as one line of JSON."""

import contextlib
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

VERSION = ".".join(str(part) for part in sys.version_info[:3])
# Where install_cli.py puts the pinned colab CLI.
PINNED = Path.home() / ".local/share/tasuki"
# What the CLI reads from its home.
TOKEN = ".config/colab-cli/token.json"
CLI_SETTINGS = ".config/colab-cli/settings.json"
OAUTH_CLIENT = ".colab-cli-oauth-config.json"


def output_of(*command: str) -> str:
    try:
        result = subprocess.run(command, capture_output=True, text=True, timeout=20, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    lines = result.stdout.strip().splitlines()
    return lines[-1] if lines and result.returncode == 0 else ""


def linux_path(path: str, through_wsl: bool) -> str:
    """Drives are not always under /mnt, so wslpath is asked."""
    if not through_wsl:
        return path
    inside = re.fullmatch(r"//wsl(?:\.localhost|\$)/([^/]+)(/.*)", path, re.IGNORECASE)
    is_ours = inside and inside[1].lower() == os.environ.get("WSL_DISTRO_NAME", "").lower()
    found = (inside[2] if is_ours else "") if inside else output_of("wslpath", "-u", path)
    if not found:
        print(json.dumps({"python": VERSION, "unreachable": path}))
        sys.exit()
    return found


def program_in(folders: str, name: str) -> str:
    """WSL adds Windows' PATH, where a tool such as gcloud has a script for Git Bash beside it."""
    for folder in folders.split(os.pathsep):
        found = shutil.which(name, path=folder)
        if found and not any(os.path.exists(found + end) for end in (".cmd", ".bat", ".exe")):
            return found
    return ""


def find_program(name: str) -> str:
    """`uv tool install` and pipx use ~/.local/bin, which only a login shell has on its PATH."""
    if "/" in name:
        return shutil.which(os.path.expanduser(name)) or ""
    return (
        program_in(os.environ.get("PATH", ""), name)
        or program_in(output_of("bash", "-lc", 'echo; echo "$PATH"'), name)
        or program_in(str(Path.home() / ".local/bin"), name)
    )


def conda_environment(name: str) -> dict[str, str]:
    """conda is often set up only for interactive shells, so its usual homes are tried too."""
    tops = [Path.home() / top for top in ("miniforge3", "miniconda3", "anaconda3", "mambaforge")]
    usual = os.pathsep.join(str(top / "bin") for top in [*tops, Path("/opt/conda")])
    tools = (
        find_program(tool) or shutil.which(tool, path=usual) for tool in ("conda", "micromamba")
    )
    choice = ["-p", os.path.expanduser(name)] if "/" in name else ["-n", name]
    dump = "import json, os; print(json.dumps(dict(os.environ)))"
    for tool in filter(None, tools):
        if text := output_of(tool, "run", *choice, sys.executable, "-I", "-c", dump):
            return {
                key: value
                for key, value in json.loads(text).items()
                if os.environ.get(key) != value
            }
    print(json.dumps({"python": VERSION, "no_conda": name}))
    sys.exit()


def is_pinned_cli(program: str) -> bool:
    path = Path(program)
    return path.match("colab-*/bin/colab") and path.parents[2].resolve() == PINNED.resolve()


def prepare_pinned_home() -> str:
    """The pinned CLI has a home of its own, since a newer CLI deletes the sign-in from yours."""
    home = PINNED / "colab-home"
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    (home / TOKEN).parent.mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(FileExistsError):
        (home / OAUTH_CLIENT).symlink_to(Path.home() / OAUTH_CLIENT)
    if not (home / CLI_SETTINGS).exists():
        (home / CLI_SETTINGS).write_text(json.dumps({"enable_update_check": False}))
    # Once only, so that deleting the token signs out.
    carried = home / "sign-in-carried-over"
    if not carried.exists():
        copy_if_absent(Path.home() / TOKEN, home / TOKEN)
        if (home / TOKEN).exists():
            carried.touch()
    return str(home)


def copy_if_absent(source: Path, target: Path) -> None:
    """Whole or not at all, and for its owner's eyes alone."""
    passed_over = contextlib.suppress(FileNotFoundError, FileExistsError)
    with tempfile.NamedTemporaryFile(dir=target.parent) as copy, passed_over:
        copy.write(source.read_bytes())
        copy.flush()
        os.link(copy.name, target)


def main() -> None:
    question = json.loads(sys.argv[1])
    through_wsl = question["wsl"]
    home = linux_path(question["home"], through_wsl)
    # Locks and pipes need a Linux file system, which a Windows folder is not.
    key = hashlib.sha256(os.fsencode(home)).hexdigest()[:12]
    is_apart = through_wsl or question["server"]
    state = Path.home() / ".local/state/tasuki" / key if is_apart else Path(home, "host")
    state.mkdir(mode=0o700, parents=True, exist_ok=True)
    program = find_program(question["program"]) if question["program"] else ""
    if question["keep_sign_in"]:
        prepare_pinned_home()
    answer = {
        "python": VERSION,
        "home": str(state) if question["server"] else home,
        "environment": conda_environment(question["conda"]) if question["conda"] else {},
        "state": str(state),
        "program": program,
        "program_home": prepare_pinned_home() if is_pinned_cli(program) else "",
        "path": os.path.expanduser(linux_path(question["path"], through_wsl))
        if question["path"]
        else "",
    }
    print(json.dumps(answer))


main()
