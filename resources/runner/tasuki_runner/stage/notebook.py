"""A notebook stage's process: its cells in one IPython shell, until one fails."""

from __future__ import annotations

import codecs
import json
import os
import re
import select
import subprocess
import sys
from typing import Any

from ..files import write_json
from ..paths import Paths
from ..protocol.plan import Stage
from ..protocol.reasons import Reason
from ..store.base import Store
from .invocation import PIPELINE_STATUS

FORMAT = 1
LAUNCHES = re.compile(
    r"(^|&&|;)\s*(\w+=\S+\s+)*"
    r"(python3? (?!-m pip|-c|-V|--version)|accelerate launch|torchrun|deepspeed)"
)
FILTERED = re.compile(r"\|\s*[ef]?grep\s[^;&]*$")


def run_notebook(paths: Paths, store: Store, stage: Stage, args: list[str]) -> int:
    reason = _run_cells(paths, store, stage, args)
    if reason:
        write_json(paths.child_report, {"format": FORMAT, "reason": reason.to_json()})
    return 1 if reason else 0


def _run_cells(paths: Paths, store: Store, stage: Stage, args: list[str]) -> Reason | None:
    path = paths.root / stage.script
    cells = json.loads(path.read_bytes())["cells"]
    try:
        shell = _make_shell(paths)
    except ImportError:
        return Reason("no_ipython")
    sys.argv = [str(path), *args]
    sys.path[:0] = ["", str(path.parent), str(paths.root)]
    if stage.mounts_drive and (folder := store.notebook_folder()):
        os.chdir(folder)
    for number, cell in enumerate(cells, 1):
        if cell["cell_type"] != "code" or number in stage.skip_cells:
            continue
        print(f"[tasuki] Cell {number} of {len(cells)}")
        shell.execution_count = number  # So that tracebacks count as skip_cells does.
        os.environ["TASUKI_CELL"] = str(number)
        shell.hidden_error = None
        result = shell.run_cell(cell["source"], store_history=True)
        error = result.error_before_exec or result.error_in_exec or shell.hidden_error
        if isinstance(error, SystemExit) and not error.code:
            break
        if error:
            summary = f"{type(error).__name__}: {error}".splitlines()[0]
            return Reason("cell_failed", number, summary)
    return None


def _run_escape(command: str) -> int:
    """IPython gives `!command` a terminal, where a question would wait for ever."""
    decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
    line = command
    if LAUNCHES.search(command):
        # That grep found nothing is no failure of the program's.
        line += '\n\nexit "${PIPESTATUS[0]}"' if FILTERED.search(command) else PIPELINE_STATUS
    with subprocess.Popen(
        ["bash", "-c", line], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as child:
        assert child.stdout is not None
        pipe = child.stdout.fileno()
        # Not until the pipe closes: `!server &` keeps it open.
        while True:
            has_ended = child.poll() is not None
            data = os.read(pipe, 1 << 16) if select.select([pipe], [], [], 0.05)[0] else None
            print(decoder.decode(data or b""), end="", flush=True)
            if data == b"" or (has_ended and data is None):
                break
        if data is None:
            subprocess.Popen(["cat"], stdin=pipe)
    # Colab goes on after any failure, but a crashed training must not be marked done.
    if child.returncode and LAUNCHES.search(command):
        raise subprocess.CalledProcessError(child.returncode, command)
    if child.returncode:
        print(f"[tasuki] That command ended with status {child.returncode}.")
    return child.returncode


def _make_shell(paths: Paths) -> Any:
    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    class Shell(InteractiveShell):
        hidden_error: BaseException | None = None

        def run_cell(self, *args: Any, **named: Any) -> Any:
            """%%capture runs its body as a cell of its own, and would swallow its error."""
            result = super().run_cell(*args, **named)  # type: ignore[no-untyped-call]
            self.hidden_error = (
                result.error_before_exec or result.error_in_exec or self.hidden_error
            )
            return result

        def system(self, cmd: str) -> None:
            line = self.var_expand(cmd, depth=1)  # type: ignore[no-untyped-call]
            self.user_ns["_exit_code"] = _run_escape(line)

        def safe_execfile(self, fname: Any, *args: Any, **named: Any) -> None:
            """What %run runs is an input, like a module."""
            if notes := sys.modules.get("tasuki_notes"):
                notes.note("module", os.path.abspath(fname))
            super().safe_execfile(fname, *args, **named)  # type: ignore[no-untyped-call]

        def enable_gui(self, gui: str | None = None) -> None:
            """%matplotlib asks for one."""

        def ask_exit(self) -> None:
            raise SystemExit

    def shell_cell(_line: str, cell: str) -> None:
        subprocess.run(["bash", "-c", cell], check=True)

    os.environ["MPLBACKEND"] = "agg"
    os.environ["IPYTHONDIR"] = str(paths.scratch / ".ipython")
    shell = Shell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.register_magic_function(shell_cell, "cell", "shell")
    shell.register_magic_function(lambda _line: None, "line", "tensorflow_version")
    return shell
