"""files.upload(), files.download(), and what a notebook leaves on the VM's own disk."""

import json
import os

import pytest
from harness.notebooks import notebook

IMPORTS = "import os\nfrom google.colab import files\n"


def add(runner, *cells, **fields):
    runner.write("n.ipynb", notebook(IMPORTS, *cells))
    runner.add("n", script="n.ipynb", **fields)


def recorded(runner):
    marker = max(runner.root.glob(".tasuki/markers/n/*.done.json"))
    return sorted(json.loads(marker.read_text())["files"])


def kept(runner):
    folder = runner.root / "from-vm/n"
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def warning(run, code):
    reasons = (event["reason"] for event in run.events if event["event"] == "warning")
    return next(reason["args"] for reason in reasons if reason["code"] == code)


def test_each_upload_gets_its_files_across_a_restart_and_a_rerun(runner):
    for name in ("in/key.txt", "a.csv", "in/b.csv"):
        runner.write(name, name)
    first = "print(files.upload())\nopen('key.txt', 'a').write('edited')\nexit()"
    second = IMPORTS + "print(files.upload())\nprint(open('b.csv').read())"
    add(runner, first, second, uploads=["in/key.txt", "a.csv", "in/b.csv"])
    for run in (runner.run(), runner.run(first="n")):
        assert [line for line in run.log if line.startswith(("{", "in/"))] == [
            "{'key.txt': b'in/key.txt'}",
            "{'a.csv': b'a.csv', 'b.csv': b'in/b.csv'}",
            "in/b.csv",
        ]


def test_an_upload_replaces_no_file_of_a_persons(runner):
    runner.write("in/a.csv", "chosen")
    runner.write("a.csv", "another")
    add(runner, "print(list(files.upload()))", uploads=["in/a.csv"])
    assert "['a (1).csv']" in runner.run().log
    assert "['a (1).csv']" in runner.run(first="n").log
    assert (runner.root / "a.csv").read_text() == "another"


def test_an_upload_with_no_file_chosen_says_so(runner):
    add(runner, "files.upload()")
    runner.run()
    assert runner.status()[0]["reason"] == {"code": "upload_not_chosen", "args": ["2"]}


@pytest.mark.parametrize("place", ["runner", "on_drive"])
def test_a_download_is_a_result_wherever_it_was(request, tmp_path, place):
    runner = request.getfixturevalue(place)
    cell = f"""
        os.mkdir('checkpoint-1')
        for name in 'here.zip', 'checkpoint-1/w.pt', '{tmp_path}/far.zip':
            open(name, 'w').write('x')
            files.download(name)
        os.remove(name)
    """
    add(runner, cell)
    assert runner.run().warnings == []
    assert recorded(runner) == ["from-vm/n/checkpoint_1/w.pt", "from-vm/n/far.zip", "here.zip"]


WORK = """
    def write(name, size=1):
        os.makedirs(os.path.dirname(name) or '.', exist_ok=True)
        with open(name, 'w') as file:
            file.truncate(size)
    write('in-root.txt')
    os.chdir('{vm}')
    write('lora/adapter_model.safetensors'), write('lora/adapter_config.json'), write('loss.png')
"""


def test_results_are_kept_and_what_can_be_had_again_is_not(on_drive, tmp_path):
    others = """
        write('.cache/x.bin'), write('hub/models--a--b/model.safetensors'), write('kaggle.json')
        write('base/model.safetensors')
        write('base/.cache/huggingface/download/model.safetensors.metadata')
        write('out/checkpoint-5/model.safetensors'), write('train.log')
        write('repo/code.py'), write('set/a.txt')
        !git -C repo init -q && git -C repo add code.py
        write('repo/runs/best.pt')
        !tar cf /dev/stdout set > .set.tar; rm -r set
        !tar xmf .set.tar --transform 's/set/unpacked/'
    """
    add(on_drive, WORK.format(vm=tmp_path), others)
    run = on_drive.run()
    results = ["lora/adapter_config.json", "lora/adapter_model.safetensors", "loss.png"]
    assert kept(on_drive) == [*results, "repo/runs/best.pt"]
    assert recorded(on_drive) == [*(f"from-vm/n/{name}" for name in kept(on_drive)), "in-root.txt"]
    assert (run.warnings, on_drive.reasons()) == (["kept_from_vm"], [("done", None)])


@pytest.mark.parametrize("last", ["pass", "1 / 0", "import ctypes; ctypes.string_at(0)"])
def test_what_is_too_much_is_named_however_it_ends(on_drive, tmp_path, last):
    large = """
        write('merged/model.safetensors', 3 << 30)
        for n in range(201): write(f'set/{n % 2}/{n}.png')
    """
    add(on_drive, WORK.format(vm=tmp_path), "write('data/MNIST/raw/train.gz')", large, last)
    run = on_drive.run()
    names = ", ".join(f"{tmp_path}/{name}" for name in ("merged", "set", "data"))
    assert warning(run, "left_on_vm") == ["n", names, "3.0"]
    assert len(kept(on_drive)) == 3
    assert (on_drive.reasons() == [("done", "left_on_vm")]) == (last == "pass")


def test_a_stop_in_an_endless_cell_keeps_the_model(on_drive, tmp_path):
    endless = f"open('{tmp_path}/work/job0.cancel', 'w')\nimport time; time.sleep(600)"
    add(on_drive, WORK.format(vm=tmp_path), endless)
    assert on_drive.run().result == "stopped"
    assert "lora/adapter_model.safetensors" in kept(on_drive)


def test_a_stage_with_outputs_gets_only_its_models_named(on_drive, tmp_path):
    add(on_drive, WORK.format(vm=tmp_path), outputs=["in-root.txt"])
    assert warning(on_drive.run(), "left_on_vm")[1] == f"{tmp_path}/lora"
    assert not os.path.exists(on_drive.root / "from-vm")
