"""Code written for a fresh VM meets what its own earlier attempts left in the root."""

import re
import subprocess
import sys
import zipfile

import pytest
from harness.notebooks import notebook

PREPARES = """
    import os, pathlib, shutil
    os.makedirs('photos/train')
    os.mkdir('empty')
    pathlib.Path('deep/er').mkdir(parents=True)
    os.makedirs('made/set/a', exist_ok=True)
    for name in 'made/set/a/1.txt', 'made/2.txt':
        open(name, 'w').write(os.environ['TASUKI_ATTEMPT'])
    shutil.copytree('made', 'copy')
    shutil.move('made/2.txt', 'photos/train')
    shutil.move('made/set', 'photos')
    os.symlink('photos', 'link')
    for name in 'copy/set/a/1.txt', 'link/train/2.txt', 'photos/set/a/1.txt':
        assert open(name).read() == os.environ['TASUKI_ATTEMPT']
"""


def add(runner, name, code):
    runner.write(name, notebook(code) if name.endswith(".ipynb") else code)
    runner.add("a", script=name)


@pytest.mark.parametrize(("place", "name"), [("runner", "a.ipynb"), ("on_drive", "a.py")])
def test_python_gets_past_them(request, tmp_path, place, name):
    runner = request.getfixturevalue(place)
    add(runner, name, PREPARES + f"    assert os.path.exists('{tmp_path}/mended')")
    assert runner.run().result == "failed"
    (tmp_path / "mended").touch()
    for run in (runner.run(), runner.run(first="a")):
        assert (run.result, run.ran) == ("ok", ["a"]), run.log


def test_code_that_tests_for_the_error_still_gets_it(runner):
    code = """
        import contextlib, itertools, os, pathlib
        def claim(number):
            os.makedirs(f'run{number}')
        for number in itertools.count():
            try:
                claim(number)
                break
            except FileExistsError:
                pass
        with contextlib.suppress(OSError):
            pathlib.Path('lock').mkdir()
            print('locked')
        print(number)
    """
    add(runner, "a.py", code)
    assert (runner.run().log, runner.run(first="a").log) == (["locked", "0"], ["1"])


def test_a_persons_folder_and_a_second_try_fail_as_they_would_anywhere(runner):
    (runner.root / "mine").mkdir(parents=True)
    add(runner, "a.py", "import os, sys\nfor name in sys.argv[1:]: os.mkdir(name)")
    for args in (["own"], ["own", "own"], ["mine"]):
        runner.stages[0]["args"] = args
        run = runner.run()
        assert run.result == ("ok" if args == ["own"] else "failed")
    assert run.warnings == []


RENAMES = "import os\nos.makedirs('new/a', exist_ok=True)\nos.rename('new', 'final')"


def test_the_rest_name_their_cell_and_line(runner):
    add(runner, "a.ipynb", RENAMES)
    assert (runner.run().result, runner.run(first="a").result) == ("ok", "failed")
    reason = runner.status()[0]["reason"]
    assert reason == {"code": "cell_met_earlier_work", "args": ["1", "3", "final"]}


def test_or_their_file_and_line(runner):
    add(runner, "a.py", RENAMES)
    runner.run()
    (warning,) = (e["reason"] for e in runner.run(first="a").events if e["event"] == "warning")
    assert warning == {"code": "script_met_earlier_work", "args": ["a", "a.py", "3", "final"]}


@pytest.fixture
def served(tmp_path):
    folder = tmp_path / "served"
    (folder / "repo").mkdir(parents=True)
    (folder / "repo/code.py").write_text("code")
    commit = "git init -q; git add .; git -c user.name=a -c user.email=a@example.com commit -qm a"
    subprocess.run(commit, shell=True, cwd=folder / "repo", check=True)
    with zipfile.ZipFile(folder / "set.zip", "w") as archive:
        archive.writestr("set/a.txt", "whole")
    serve = [sys.executable, "-um", "http.server", "--bind=127.0.0.1", "0"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        yield folder, re.search(r"http://[\d.:]+", server.stdout.readline())[0]
        server.kill()


@pytest.mark.parametrize("name", ["a.sh", "a.ipynb"])
def test_so_do_tools(runner, served, name):
    folder, url = served
    lines = f"""set -e
mkdir data
git clone -q --depth 1 file://{folder}/repo
wget -q --no-proxy {url}/set.zip
unzip -q set.zip -d data
ln -s data/set link
cat repo/code.py link/a.txt; echo
echo * data/set/* repo/*
echo 1 > repo/result
"""
    add(runner, name, "%%bash\n" * name.endswith(".ipynb") + lines)
    first = runner.run()
    again = runner.run(first="a")
    assert again.log[-2:] == ["codewhole", first.log[-1] + " repo/result"], again.log
    # As a drop may leave them.
    (runner.root / "repo/code.py").unlink()
    (runner.root / "repo/.git/HEAD").write_text("")
    (runner.root / "set.zip").write_text("cut")
    (runner.root / "data/set/a.txt").write_text("cut")
    assert runner.run(first="a").log[-2:] == again.log[-2:]


def test_a_chain_goes_on_after_its_mkdir(runner):
    add(runner, "a.ipynb", "!mkdir data && echo reached")
    assert runner.run().log[-1] == runner.run(first="a").log[-1] == "reached"


def test_a_shells_lock_is_still_held(runner):
    runner.add("a", run="if mkdir lock 2>/dev/null; then echo free; else echo held; fi")
    assert (runner.run().log, runner.run(first="a").log) == (["free"], ["held"])
