"""Secrets, logins and files that cannot be sent, as a person meets them."""

import os
import zipfile

import pytest

TOKEN = "hf_" + "MadeUpForThisTest0123456789abcdefg"
SHIFT_JIS = "学習".encode("cp932")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "p/data").mkdir(parents=True)
    return tmp_path / "p"


def write(folder, stage, top=""):
    text = f"name = 'p'\n{top}\n[target]\nkind = 'local'\n[[stage]]\nid = 'a'\n{stage}\n"
    (folder / "pipeline.toml").write_text(text)
    return folder


def found(answer):
    return [(finding["level"], finding["code"]) for finding in answer["findings"]]


def test_a_secret_with_a_line_end_arrives_trimmed_and_is_stored_nowhere(pc, folder):
    pc.env |= {"HF_TOKEN": TOKEN + "\r", "PIN": "123"}
    (folder / "a.py").write_text(
        "import os\nprint(len(os.environ['HF_TOKEN']), os.environ['LR'])\n"
        "raise ValueError(os.environ['HF_TOKEN'].encode())\n"
    )
    run = pc.run(write(folder, "script = 'a.py'", "secrets = ['HF_TOKEN', 'PIN']\nenv.LR = 1e-4"))
    assert f"{len(TOKEN)} 1e-4" in run.log
    assert "ValueError: b'***'" in run.log
    assert "secret_too_short" in run.warnings
    files = [path for path in pc.home.rglob("*") if path.is_file()]
    assert [path for path in files if TOKEN.encode() in path.read_bytes()] == []


def test_a_secret_of_white_space_is_missing(pc, folder):
    pc.env["HF_TOKEN"] = "\r"
    run = pc.run(write(folder, "run = 'true'", "secrets = ['HF_TOKEN']"))
    assert run.ending["code"] == "missing_secret"


def test_a_login_file_reaches_the_stage_but_not_the_zip(pc, folder, tmp_path):
    (folder / "kaggle.json").write_text('{"key": "made-up"}')
    (folder / "train.env").write_text("MAX_TOKENS=512\n")
    run = pc.run(write(folder, "run = 'cat kaggle.json > copy'"))
    assert run.status == 0
    assert "credential_sent" in run.warnings

    package = tmp_path / "p.zip"
    exported = pc.json("export", folder, "-o", package)
    assert exported["ok"]
    assert [code for _, code in found(exported)] == ["credential_left_out", "credential_was_input"]
    with zipfile.ZipFile(package) as archive:
        assert {"kaggle.json", "train.env"} & set(archive.namelist()) == {"train.env"}
        assert "kaggle.json. If a stage" in archive.read("README.md").decode().replace("\\", "")
    imported = pc.json("import", package, "-o", tmp_path / "theirs")
    assert found(imported) == [("warning", "credential_wanted")]

    with zipfile.ZipFile(package, "a") as archive:
        archive.writestr(".netrc", "machine example.com password made-up")
    assert ("error", "credential_in_package") in found(pc.json("verify", package))


def test_an_export_looks_for_an_escaped_value_and_admits_a_short_one(pc, folder, tmp_path):
    pc.env |= {"PASSWORD": 'made"up horse\r', "PIN": "1234"}
    (folder / "data/address.txt").write_text("pg://me:made%22up%20horse@db")
    write(folder, "run = 'true'", "secrets = ['PASSWORD', 'PIN']")
    assert found(pc.json("export", folder, "-o", tmp_path / "p.zip")) == [
        ("error", "secret_value_in_package"),
        ("warning", "secret_not_sought"),
    ]


def test_what_cannot_be_sent_is_named_and_stops_a_stage_that_needs_it(pc, folder):
    (folder / "data" / os.fsdecode(SHIFT_JIS + b".txt")).touch()
    os.mkfifo(folder / "data/pipe")
    skipped = [("warning", "special_file_skipped"), ("warning", "name_not_utf8")]
    assert found(pc.json("check", write(folder, "run = 'true'"))) == skipped
    needs = "run = 'true'\ninputs = ['data']"
    assert found(pc.json("check", write(folder, needs)))[0] == ("error", "name_not_utf8")
    assert found(pc.json("check", write(folder, "run = 'true'", "exclude = ['data/*']"))) == []


def test_a_folder_that_cannot_be_opened_is_named(pc, folder):
    # Unlike a folder's permissions, too long a path stops the superuser too.
    inside = os.open(folder, os.O_RDONLY)
    for _ in range(18):
        os.mkdir("d" * 250, dir_fd=inside)
        above, inside = inside, os.open("d" * 250, os.O_RDONLY, dir_fd=inside)
        os.close(above)
    os.close(inside)
    checked = pc.json("check", write(folder, "run = 'true'"))
    assert found(checked) == [("warning", "unreadable_skipped")]


def test_a_numbered_script_with_an_odd_name_is_not_passed_over(pc, folder):
    (folder / "01_a.py").touch()
    (folder / os.fsdecode(b"02_" + SHIFT_JIS + b".py")).touch()
    assert found(pc.json("check", folder)) == [("error", "name_not_utf8")]


def test_a_misnamed_manifest_is_named_beside_scripts_or_an_older_manifest(pc, folder):
    (folder / "01_a.py").touch()
    (write(folder, "run = 'true'") / "pipeline.toml").rename(folder / "Pipeline.toml")
    assert found(pc.json("check", folder)) == [("warning", "misnamed_manifest")]
    assert found(pc.json("check", write(folder, "run = 'true'"))) == []
    os.utime(folder / "pipeline.toml", (0, 0))
    assert found(pc.json("check", folder)) == [("warning", "misnamed_manifest")]


def test_a_pipe_is_never_read(pc, folder, tmp_path):
    (folder / "01_a.py").touch()
    os.mkfifo(folder / ".env")
    assert pc.call("import", folder, "-o", tmp_path / "imported").returncode == 0
    os.mkfifo(folder / "pipeline.toml")
    assert pc.call("check", folder).returncode == 2
