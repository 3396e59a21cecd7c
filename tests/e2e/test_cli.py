"""tasuki-cli's surface: commands, JSON, exit statuses and languages."""

import json
import re
import shutil

import pytest
from harness import TESTS


def test_the_sample_learns(pc, tmp_path):
    sample = shutil.copytree(TESTS.parent / "resources/templates/sample", tmp_path / "sample")
    manifest = sample / "pipeline.toml"
    manifest.write_text(re.sub(r'"--steps", "\d+"', '"--steps", "900"', manifest.read_text()))
    run = pc.run(sample)
    losses = [float(line.split()[-1]) for line in run.log if line.startswith("step ")]
    root = pc.home / "roots/spiral-sample"
    assert run.status == 0
    assert losses[-1] < losses[0] / 2
    assert len(list(root.glob("checkpoints/checkpoint-*"))) == 10
    assert json.loads((root / "report.json").read_text())["accuracy"] > 0.85


@pytest.mark.parametrize("template", ["lora", "gguf"])
def test_a_template_passes_the_check_as_it_is(pc, template):
    assert pc.json("check", TESTS.parent / "resources/templates" / template)["findings"] == []


def test_check_reports_the_same_codes_in_each_language(pc, folder):
    folder.manifest('[[stage]]\nid = "a"\nscript = "absent.py"\nper_vm = true')
    english, japanese = (pc.json("check", folder, "--lang", lang) for lang in ("en", "ja"))
    assert english["name"] == "p"
    assert english["stages"] == [{"id": "a", "script": "absent.py", "per_vm": True}]
    assert "がありません" in japanese["findings"][0].pop("message")
    assert "absent.py is not in" in english["findings"][0].pop("message")
    expected = [{"level": "error", "code": "missing_file", "file": "pipeline.toml", "line": 7}]
    assert english["findings"] == japanese["findings"] == expected
    assert pc.call("check", folder).returncode == 2


def test_the_language_follows_the_system(pc):
    pc.env |= {"LANGUAGE": "ja", "LC_ALL": "ja_JP.UTF-8"}
    assert "使い方" in pc.call("--help").stdout


def test_a_folder_of_numbered_scripts_runs_in_natural_order(pc, folder, tmp_path):
    for name in ("10_last.py", "scripts/stage2_middle.py", "helper.py"):
        folder.write(name, "")
    (folder.path / "01_first.sh").write_bytes(
        b"\xef\xbb\xbfif true; then\r\n  echo hello\r\nfi\r\n"
    )
    run = pc.run(folder, "--target", "local", "--root", tmp_path / "root")
    assert (run.ran, run.log) == (["01_first", "stage2_middle", "10_last"], ["hello"])


def test_a_stage_gets_its_variables_and_its_last_words_are_kept(pc, folder):
    shows = "echo $PWD $TASUKI_ROOT $TASUKI_STAGE; test -d $TASUKI_SCRATCH && printf unfinished"
    folder.stages(f'id = "a", run = "{shows}"')
    assert pc.run(folder).log == [f"{folder.root} {folder.root} a", "unfinished"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["rnu", "."], "Did you mean “run”?"),
        (["run"], "takes one path"),
        (["run", "{}", "--bogus"], "bogus"),
        (["run", "{}", "--from", "9"], "from 1 to 1"),
        (["run", "{}", "--from", "1", "--only", "1"], "either"),
        (["run", "{}", "--target", "locl"], "“local”"),
        (["run", "{}", "--root", "{}/out"], "inside the pipeline's own folder"),
        (["status", "{}", "--only", "1"], "does not take --only"),
        (["status", "{}/absent"], "no pipeline"),
        (["stop", "{}/absent"], "no pipeline"),
    ],
)
def test_bad_arguments_exit_2_with_the_cause(pc, folder, arguments, words):
    folder.stages('id = "a", run = "true"')
    result = pc.call(*(argument.format(folder) for argument in arguments), "--json")
    assert result.returncode == 2
    assert words in result.stderr
    assert all(json.loads(line) for line in result.stdout.splitlines())
    assert not folder.root.exists()


def test_stop_with_nothing_running_succeeds(pc, folder):
    folder.stages('id = "a", run = "true"')
    assert pc.call("stop", folder).stdout == "Nothing is running.\n"


def test_newer_settings_are_refused_untouched(pc, folder):
    folder.stages('id = "a", run = "true"')
    pc.configure(format=2)
    before = (pc.home / "settings.ini").read_bytes()
    assert pc.json("run", folder)["error"]["code"] == "newer_format"
    assert (pc.home / "settings.ini").read_bytes() == before
