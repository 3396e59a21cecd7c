"""What the GGUF template refuses before it trains. The overnight benchmark runs the rest."""

import importlib
import json
import os
import subprocess
import sys
from types import SimpleNamespace

import huggingface_hub
import pytest
from harness import TESTS

TEMPLATE = TESTS.parent / "resources/templates/gguf"
GIB = 1 << 30
GOOD = '{"prompt": "こんにちは", "response": "a\u2028b"}\n'


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(TEMPLATE / "scripts")
    yield importlib.import_module
    for name in ("examples", "check_machine"):
        sys.modules.pop(name, None)


def test_data_from_notepad_is_read(script, tmp_path):
    path = tmp_path / "data.jsonl"
    path.write_text(f"{GOOD}\n{GOOD}", encoding="utf-8-sig", newline="\r\n")
    assert script("examples").read_examples(path) == [("こんにちは", "a\u2028b")] * 2


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "is empty"),
        (GOOD.encode() + b'{"text": "x"}', "Line 2 of .* is not of the form"),
        (b'[{"prompt": "a", "response": "b"}]', "Line 1 of .* is not of the form"),
        (b'{"prompt": "a", "response": 7}', "Line 1 of .* is not of the form"),
        (b'{"prompt": "a", "response": " "}', "Line 1 of .* has an empty"),
        ('{"prompt": "猫", "response": "b"}'.encode("cp932"), "not UTF-8"),
    ],
)
def test_bad_data_is_refused_with_its_line(script, tmp_path, data, said):
    (tmp_path / "data.jsonl").write_bytes(data)
    with pytest.raises(SystemExit, match=said):
        script("examples").read_examples(tmp_path / "data.jsonl")


@pytest.fixture
def check(script, monkeypatch, tmp_path):
    """Checks a machine with Colab's disk for a repo of these files, sized in GiB."""

    def run(gpu, memory, files):
        siblings = [SimpleNamespace(rfilename=n, size=size * GIB) for n, size in files.items()]
        info = SimpleNamespace(siblings=siblings)
        monkeypatch.setattr(huggingface_hub, "model_info", lambda *_, **__: info)
        monkeypatch.setattr(os, "sysconf", {"SC_PHYS_PAGES": memory, "SC_PAGE_SIZE": GIB}.get)
        monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=194 * GIB))
        monkeypatch.setattr(
            sys, "argv", ["check", "--model=a/b", "data/train.jsonl", "data/test.jsonl"]
        )
        monkeypatch.setenv("PATH", str(TESTS / "rig/vm_image/bin"))
        monkeypatch.setenv("STAND_IN_GPU", gpu)
        monkeypatch.setenv("TASUKI_SCRATCH", str(tmp_path))
        monkeypatch.chdir(TEMPLATE)
        script("check_machine").main()

    return run


def test_a_machine_that_fits_passes(check, capsys):
    check("T4", 12.7, {"model-1.safetensors": 7.5, "consolidated.safetensors": 7.5})
    assert "memory: 12.7 GiB, for a need of about 10.2" in capsys.readouterr().out
    check("A100", 83, {"model-1.safetensors": 25, "model-2.safetensors": 26})
    assert "disk: 194.0 GiB, for a need of about 178.4" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("gpu", "memory", "files", "said"),
    [
        ("", 12.7, {"model.safetensors": 1}, "There is no GPU"),
        ("T4", 12.7, {"model.safetensors": 15}, "GiB of memory, and there are 12.7. .*high_mem"),
        ("L4", 83, {"model.safetensors": 51}, "25 GiB of GPU memory, and there are 22.5"),
        ("H100", 170, {"model.safetensors": 60}, "209 GiB of free disk"),
        ("T4", 12.7, {"model-Q4_K_M.gguf": 2}, "has no model.safetensors"),
    ],
)
def test_a_machine_that_does_not_fit_is_refused(check, gpu, memory, files, said):
    with pytest.raises(SystemExit, match=said):
        check(gpu, memory, files)


CHATS = {"chat_template": "x"}


@pytest.mark.parametrize(
    ("config", "tokenizer", "converter", "said"),
    [
        ({"quantization_config": {}}, CHATS, "", "already quantised"),
        ({}, {"chat_template": None}, "", "no chat template"),
        ({"architectures": ["New"]}, CHATS, "exit('why')", "why\nllama.cpp cannot convert New"),
        ({}, CHATS, "", "25 GiB of GPU memory, and there are 15.0"),
    ],
)
def test_a_downloaded_model_that_would_fail_is_refused(
    tmp_path, config, tokenizer, converter, said
):
    (tmp_path / "base").mkdir()
    (tmp_path / "base/config.json").write_text(json.dumps(config))
    (tmp_path / "base/tokenizer_config.json").write_text(json.dumps(tokenizer))
    with (tmp_path / "base/model.safetensors").open("wb") as sparse:
        sparse.truncate(51 * GIB)
    (tmp_path / "convert_hf_to_gguf.py").write_text(converter)
    folders = dict.fromkeys(["LLAMA_CPP", "TASUKI_SCRATCH"], str(tmp_path))
    run = subprocess.run(
        [sys.executable, "-B", TEMPLATE / "scripts/check_model.py"],
        cwd=tmp_path,
        env={"PATH": str(TESTS / "rig/vm_image/bin"), "STAND_IN_GPU": "T4", **folders},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    (tmp_path / "base/model.safetensors").unlink()
    assert run.returncode == 1 and said in run.stdout
    assert not (tmp_path / "architecture.txt").exists()
