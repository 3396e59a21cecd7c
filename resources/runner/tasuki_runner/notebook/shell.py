"""An IPython shell that answers as Colab's does, and hides no error."""

from __future__ import annotations

import functools
import os
import runpy
import subprocess
import sys
import traceback
import warnings
from typing import Any

from ..paths import Paths
from .cell_commands import CellCommands, CommandCrashed
from .notes import note
from .restarts import Restarts


def make_shell(paths: Paths) -> Any:
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.utils.text import LSString, SList
    from traitlets.config import Config

    class Shell(InteractiveShell):
        hidden_error: BaseException | None = None
        commands: CellCommands
        restarts: Restarts

        def run_cell(self, *args: Any, **named: Any) -> Any:
            """%%capture runs its body as a cell of its own, and would swallow its error."""
            result = super().run_cell(*args, **named)  # type: ignore[no-untyped-call]
            self.hidden_error = (
                result.error_before_exec or result.error_in_exec or self.hidden_error
            )
            return result

        def system(self, cmd: str) -> None:
            line = self.var_expand(cmd, depth=1)  # type: ignore[no-untyped-call]
            show = functools.partial(print, end="", flush=True)
            self.user_ns["_exit_code"] = status = self.commands.escape(line, sys._getframe(1), show)
            if status:
                print(f"[tasuki] That command ended with status {status}.")

        def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
            line = self.var_expand(cmd, depth=depth + 1)  # type: ignore[no-untyped-call]
            parts: list[str] = []
            try:
                self.commands.capture(line, sys._getframe(1), parts.append)
            except CommandCrashed:
                print("".join(parts))
                raise
            return SList("".join(parts).splitlines()) if split else LSString("".join(parts))

        def safe_execfile(self, fname: Any, *args: Any, **named: Any) -> None:
            """What %run runs is an input, like a module. Its error would only be shown."""
            note("module", os.path.abspath(fname))
            named["raise_exceptions"] = True
            try:
                super().safe_execfile(fname, *args, **named)  # type: ignore[no-untyped-call]
            except SystemExit:
                if not named.get("exit_ignore"):
                    raise

        def safe_run_module(self, mod_name: str, where: dict[str, Any]) -> None:
            try:
                where.update(runpy.run_module(mod_name, run_name="__main__", alter_sys=True))
            except SystemExit as error:
                if error.code:
                    raise

        def enable_gui(self, gui: str | None = None) -> None:
            """%matplotlib asks for one."""

        def ask_exit(self) -> None:
            self.restarts.ask(sys._getframe(1))
            raise SystemExit

        def showtraceback(self, *args: Any, **named: Any) -> None:
            """A restart is no error, and the log must not show one."""
            if not (self.restarts.is_asked and sys.exc_info()[0] is SystemExit):
                super().showtraceback(*args, **named)

        def line_in_cell(self, error: BaseException) -> int:
            frames = traceback.walk_tb(error.__traceback__)
            return next((line for frame, line in frames if frame.f_globals is self.user_ns), 0)

    os.environ["MPLBACKEND"] = "agg"
    os.environ["IPYTHONDIR"] = str(paths.scratch / ".ipython")
    shell = Shell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.register_magic_function(lambda _line: None, "line", "tensorflow_version")
    return shell


def connect(shell: Any, commands: CellCommands, restarts: Restarts) -> None:
    from IPython.core.autocall import ExitAutocall
    from traitlets.config import Application

    class Exit(ExitAutocall):
        __call__ = staticmethod(restarts.exit)

    class Kernel:
        """Only for a caller that shuts it down: libraries take a kernel for a browser's tab."""

        def __get__(self, owner: object, kind: object = None) -> Restarts:
            if "do_shutdown" not in sys._getframe(1).f_code.co_names:
                raise AttributeError("kernel")
            return restarts

    shell.commands, shell.restarts = commands, restarts
    shell.user_ns["exit"] = shell.user_ns["quit"] = Exit(shell)  # type: ignore[no-untyped-call]
    type(shell).kernel = Application.kernel = Kernel()  # type: ignore[attr-defined]
    _watch_shell_cells(shell, commands)
    restarts.check_cell = commands.check_cell
    restarts.watch()
    commands.watch()
    warnings.filterwarnings("ignore", "To exit: use")


def _watch_shell_cells(shell: Any, commands: CellCommands) -> None:
    def colab_cell(line: str, cell: str) -> None:
        if "--ignore-errors" in line:
            subprocess.run(["bash", "-c", cell], check=False)
        else:
            commands.shell_cell(cell, lambda text: subprocess.run(["bash", "-c", text], check=True))

    def watched(name: str) -> Any:
        magic = shell.find_cell_magic(name)

        def script_cell(line: str, cell: str) -> None:
            program = line.split()[:1] if name == "script" else [name]
            if program not in (["bash"], ["sh"]) or "--bg" in line or "--no-raise-error" in line:
                magic(line, cell)
            else:
                commands.shell_cell(cell, lambda text: magic(line, text), program == ["bash"])

        return script_cell

    for name in ("bash", "sh", "script"):
        shell.register_magic_function(watched(name), "cell", name)
    shell.register_magic_function(colab_cell, "cell", "shell")
