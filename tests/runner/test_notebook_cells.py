"""Which commands fail a cell, and which deaths of the interpreter are a restart."""

import os
import sys

import pytest
from harness.notebooks import notebook
from tasuki_runner.notebook import command_text

TOOLS = {
    # As pip writes a package's command. Nothing in its name says what it does.
    "axo": f"#!{sys.executable}\nimport torch\nraise RuntimeError('out of memory')",
    "killed": f"#!{sys.executable}\nimport os, torch\nos.kill(os.getpid(), 9)",
    "lister": f"#!{sys.executable}\nraise RuntimeError('no terminal')",
    "gdown": f"#!{sys.executable}\nraise RuntimeError('quota')",
    "pip": f"#!/bin/sh\n{sys.executable} crash.py",
    "darknet": "#!/bin/sh\nexit 3",
}


@pytest.fixture
def run_cells(runner, tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    for name, text in TOOLS.items():
        (tmp_path / "bin" / name).write_text(text)
        (tmp_path / "bin" / name).chmod(0o755)
    (tmp_path / "bin/torch.py").touch()
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.path.dirname(sys.executable)}", prepend=":")
    runner.write("crash.py", "raise RuntimeError('out of memory')")
    runner.write("check.py", "import sys; sys.exit(1)")
    runner.write("fit.py", "import sys; assert sys.argv[1:] == ['small']")
    runner.write("launch.sh", "axo\necho finished")

    def run(*cells):
        runner.write("n.ipynb", notebook(*cells))
        runner.add("n", script="n.ipynb")
        return runner.run()

    return run


def reason(runner):
    found = runner.status()[0]["reason"]
    return found and [found["code"], *found["args"]]


def said(run):
    return [line.removeprefix("> ") for line in run.log if line.startswith("> ")]


@pytest.mark.parametrize(
    "cell",
    [
        "!axo config.yml",
        "!axo 2>&1 | tee log; echo finished",
        "!{sys.executable} check.py",
        "!not-installed train recipe.yaml",
        "!darknet detector train | tee log",
        "!bash launch.sh",
        "x = !python crash.py",
        "%%bash\nkilled | tee log\necho finished",
        "%%shell\ndarknet train\necho finished",
        "%%capture\n%run crash.py",
        "os.system('axo | tee log')",
        "subprocess.run([sys.executable, 'crash.py'], capture_output=True)",
        "child = subprocess.Popen(['killed'], stdout=subprocess.PIPE)\nlist(child.stdout)\n"
        "child.wait()",
        "!touch log; axo > log 2>&1 &\nwhile 'Error' not in open('log').read(): pass",
        "os.system('axo')\nos.kill(os.getpid(), 9)",
    ],
)
def test_a_crashed_training_fails_its_cell(runner, run_cells, cell):
    run = run_cells("import os, subprocess, sys", cell, "print('> later')")
    assert (reason(runner)[:2], said(run)) == (["cell_failed", "2"], []), run.log


def test_a_harmless_failure_does_not(runner, run_cells):
    run = run_cells(
        "import os, subprocess, sys\n!grep train /dev/null\n!mkdir .\n!ls train\n!nvidia-smi -x",
        "!pip install flash-attn\n!git clone ./absent\n!gdown 1\n!lister\n!not-installed --all",
        "!python -c 'import torch; assert False'\n!python crash.py || true\n!timeout 0.1 sleep 9",
        "!python fit.py small; grep x /dev/null\nx = !python check.py",
        "!ls absent\nprint('>', _exit_code)",
        "%%bash\nnot-installed\npython fit.py small\nif axo; then :; fi",
        "os.system('pip install x')",
        "print('>', subprocess.run([sys.executable, 'check.py']).returncode)",
        "for size in 'large', 'small':\n    subprocess.run([sys.executable, 'fit.py', size])",
        "server = subprocess.Popen([sys.executable, '-m', 'this'])\nserver.kill()\nserver.wait()",
        "open('model', 'w').write('w')",
    )
    assert (runner.reasons(), said(run)) == ([("done", None)], ["2", "1"]), run.log


def test_captured_output_of_a_crash_reaches_the_log(run_cells):
    run = run_cells("import subprocess\nsubprocess.run('axo', capture_output=True)")
    assert "RuntimeError: out of memory" in run.log


def test_each_way_to_restart_goes_on_in_a_new_interpreter(runner, run_cells):
    ways = [
        "exit()",
        "quit(0)",
        "os.kill(os.getpid(), 9)\nprint('Restarting')",
        "os._exit(00)",
        "!kill -9 {os.getpid()}",
        "get_ipython().run_cell_magic('bash', '', 'kill -9 $PPID')",
        "get_ipython().kernel.do_shutdown(True)",
        "import IPython\nIPython.Application.instance().kernel.do_shutdown(restart=True)",
    ]
    begin = "import os\nprint('>', os.environ['TASUKI_CELL'], 'x' in dir())\nx = 1\n"
    run = run_cells(*(begin + way for way in ways), begin + "open('model', 'w').write('w')")
    assert said(run) == [f"{number} False" for number in range(1, 10)], run.log
    assert (runner.reasons(), run.warnings) == ([("done", None)], [])
    assert not [line for line in run.log if "Exit" in line or "Killed" in line]


def test_a_guarded_restart_runs_its_cell_again(runner, run_cells):
    guarded = """
        import os
        if not os.path.exists('installed'):
            open('installed', 'w')
            os.kill(os.getpid(), 9)
        print('>', 'trained'.lower())
    """
    run = run_cells("print('> first')", guarded)
    assert (said(run), runner.reasons()) == (["first", "trained"], [("done", None)])


def test_but_only_once(runner, run_cells):
    run = run_cells("print('> asks')\nif True: exit()\ntrained = 1", "print('> next')")
    assert said(run) == ["asks", "asks", "next"]
    assert (run.result, reason(runner)) == ("ok", ["cell_ended_early", "n", "1"])


@pytest.mark.parametrize(
    ("cells", "lines", "warnings"),
    [
        (["print('> a')\nif True: exit()", "# Nothing"], ["a"], []),
        (["exit()\nprint('> rest')", "print('> next')"], ["rest", "next"], []),
        (["import sys; sys.exit(0)", "print('> next')"], [], ["cell_ended_early"]),
    ],
)
def test_an_exit_that_is_no_failure(run_cells, cells, lines, warnings):
    run = run_cells(*cells)
    assert (run.result, said(run), run.warnings) == ("ok", lines, warnings)


@pytest.mark.parametrize(
    ("cell", "ending"),
    [
        ("!python -c 'import os; os.kill({os.getpid()}, 9)'", ["killed", "9"]),
        ("!kill -0 $PPID\nimport ctypes; ctypes.string_at(0)", ["killed", "11"]),
        ("os._exit(1)", ["exit_status", "1"]),
        ("exit(1)", ["cell_failed", "2"]),
    ],
)
def test_any_other_death_fails(runner, run_cells, cell, ending):
    run = run_cells("import os", cell, "print('> later')")
    assert (reason(runner)[:2], said(run)) == (ending, [])


def test_a_variable_that_the_restart_cost_is_named(runner, run_cells):
    run_cells("rate = 1\nassert not hasattr(get_ipython(), 'kernel')", "exit()", "rate")
    assert reason(runner) == ["lost_in_restart", "3", "rate", "2"]


def test_commands_that_would_end_the_runner_too_are_known_without_being_run():
    ends = command_text.ENDS_KERNEL.fullmatch
    assert all(map(ends, ["kill -9 -1", "pkill -9 -f ipykernel_launcher", "killall python3"]))
    assert not any(map(ends, ["kill -9 123", "pkill -f train.py", "pkill tensorboard"]))
