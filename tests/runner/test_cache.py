"""A per_vm stage's cache: what a like machine unpacks, and what none may trust."""

import hashlib
import io
import json
import os
import shutil
import stat
import tarfile

import pytest
from runner.late_store import LateStore
from tasuki_runner.cache import archive, likeness, shelf
from tasuki_runner.context import JobOptions

BUILD = """set -e; mkdir "$B"; cd "$B"; mkdir bin empty fixed
printf '#!/bin/sh\\necho built\\n' > bin/tool; chmod 751 bin/tool; ln bin/tool twin
ln -s bin/tool near; ln -s /etc/passwd far; ln -s nowhere dangling; mkfifo pipe
echo 1 > "$(printf 'bad\\377 name')"; echo 2 > fixed/日本語; chmod 400 fixed/*; chmod 555 fixed
touch -h -d '2020-01-02 03:04:05.123456789' bin/tool near bin"""


class Machines:
    """Each run is on a new one, whose disk is empty."""

    def __init__(self, runner, folder, monkeypatch):
        self.runner, self.disk, self._monkeypatch = runner, folder / "content", monkeypatch
        self.built = self.disk / "tool"
        self.shelf = runner.root / ".tasuki/cache/build"
        self._smi = folder / "bin/nvidia-smi"
        self._smi.parent.mkdir()
        self._smi.write_text('#!/bin/sh\ncase "$*" in *driver_version*) echo "$GPU, 550";; esac\n')
        self._smi.chmod(0o755)
        monkeypatch.setenv("PATH", str(self._smi.parent), prepend=os.pathsep)
        monkeypatch.setenv("B", str(self.built))

    def add_build(self, run='mkdir "$B"; echo built > "$B/f"', **more):
        self.runner.add("build", **{"run": run, "per_vm": True, "cache": [str(self.built)]} | more)

    def run(self, gpu="T4", **choices):
        self._monkeypatch.setenv("GPU", gpu)
        archive.remove(self.disk)
        self.disk.mkdir()
        shutil.rmtree(self.runner._work, ignore_errors=True)
        outcome = self.runner.run(**choices)
        assert outcome.result == "ok", (outcome.code, outcome.log)
        return outcome

    def archives(self):
        return sorted(self.shelf.glob("*.tar.gz"))


@pytest.fixture
def vms(on_drive, tmp_path, monkeypatch):
    return Machines(on_drive, tmp_path, monkeypatch)


def tree(top):
    def describe(path):
        seen = path.lstat()
        content = os.readlink(path) if path.is_symlink() else path.is_file() and path.read_bytes()
        return seen.st_mode, seen.st_mtime_ns, seen.st_nlink, content

    kept = (path for path in [top, *top.rglob("*")] if not stat.S_ISFIFO(path.lstat().st_mode))
    return {path: describe(path) for path in kept}


def notices(outcome):
    return [event["reason"]["code"] for event in outcome.events if event["event"] == "notice"]


def test_a_like_machine_unpacks_all_as_it_was_and_says_so(vms):
    vms.add_build(BUILD)
    vms.runner.add("use", run='"$B/near"', per_vm=True)
    first, built = vms.run(), tree(vms.built)
    assert (first.ran, first.warnings) == (["build", "use"], [])
    second = vms.run()
    assert (second.ran, second.log, second.warnings) == (["use"], ["built"], [])
    assert tree(vms.built) == built
    assert list(vms.disk.iterdir()) == [vms.built]
    assert "cache_unpacked" in notices(second)
    assert vms.runner.reasons()[0] == ("done", "from_cache")


def test_it_is_laid_over_an_earlier_stages_clone_without_what_it_deleted(vms):
    vms.runner.add("clone", run='mkdir -p "$B/old"; touch "$B/old/a"; echo 1 >"$B/b"', per_vm=True)
    vms.add_build('rm -r "$B/old"; echo 2 >> "$B/b"')
    vms.run()
    built = tree(vms.built)
    assert vms.run().ran == ["clone"]
    assert tree(vms.built) == built


def test_each_gpu_has_its_archive_and_they_do_not_pile_up(vms):
    vms.add_build('mkdir "$B"; echo "$GPU" > "$B/for"')
    for gpu in ("T4", "L4", "A100", "H100"):
        assert vms.run(gpu).ran == ["build"]
    assert len(vms.archives()) == 3
    assert (vms.run("L4").ran, (vms.built / "for").read_text()) == ([], "L4\n")
    vms.runner.stages[0]["run"] += "; true"
    assert "cache_unlike" in notices(vms.run("L4"))
    assert len(list(vms.shelf.iterdir())) == 2
    del vms.runner.stages[0]["cache"]
    vms.run()
    assert not vms.shelf.exists()


@pytest.mark.parametrize("change", ["image", "processor", "module", "set-up", "data"])
def test_what_the_build_depends_on_is_part_of_the_key(vms, monkeypatch, change):
    runner = vms.runner
    runner.write("helper.py", "x = 1")
    runner.write("build.py", "import helper, os; os.mkdir(os.environ['B'])")
    runner.add("install", run="true", per_vm=True)
    runner.add("prepare", run="echo 1 > data.txt", outputs=["data.txt"])
    vms.add_build("", script="build.py", args=["data.txt"])
    vms.run()
    assert "build" not in vms.run().ran
    if change == "image":
        monkeypatch.setenv("COLAB_RELEASE_TAG", "release-colab_20270101")
    elif change == "processor":
        older = likeness.this_machine()
        assert older["instructions"].pop()
        monkeypatch.setattr(likeness, "this_machine", lambda: older)
    elif change == "module":
        runner.write("helper.py", "x = 2")
    else:
        runner.stages[change == "data"]["run"] = "echo 2 > data.txt"
    assert "build" in vms.run().ran
    assert len(vms.archives()) == 1


def test_forcing_builds_anew_once_in_a_start(vms):
    vms.add_build()
    vms.run()
    assert vms.run(first="build", start="again").ran == ["build"]
    assert vms.run(first="build", start="again").ran == []


@pytest.mark.parametrize("damage", ["empty", "half", "flipped", "lost", "no record", "torn record"])
def test_a_damaged_archive_is_replaced_by_running_the_stage(vms, damage):
    vms.add_build()
    vms.run()
    (packed,), (record,) = vms.archives(), vms.shelf.glob("*.json")
    whole = packed.read_bytes()
    # The flipped byte is in gzip's header, which gzip itself does not check.
    contents = {"empty": b"", "half": whole[:100], "flipped": whole[:9] + b"\1" + whole[10:]}
    if damage in contents:
        packed.write_bytes(contents[damage])
    elif damage == "torn record":
        record.write_text('{"format": 1, "size": 3}')
    else:
        (packed if damage == "lost" else record).unlink()
    again = vms.run()
    assert (again.ran, again.warnings) == (["build"], ["cache_damaged"] * ("record" not in damage))
    assert len(list(vms.shelf.iterdir())) == 2
    assert vms.run().ran == []


def test_a_newer_format_is_left_untouched(vms):
    vms.add_build()
    vms.run()
    (record,) = vms.shelf.glob("*.json")
    record.write_text(json.dumps(json.loads(record.read_text()) | {"format": 2}))
    theirs = {path: path.read_bytes() for path in vms.shelf.iterdir()}
    assert vms.run().ran == ["build"]
    assert {path: path.read_bytes() for path in theirs} == theirs


@pytest.mark.parametrize(
    "members",
    [
        [("0/../escaped", tarfile.REGTYPE, "")],
        [("{disk}/escaped", tarfile.REGTYPE, "")],
        [("1", tarfile.REGTYPE, "")],
        [("0/up", tarfile.SYMTYPE, "{disk}"), ("0/up/escaped", tarfile.REGTYPE, "")],
        [("0/up", tarfile.SYMTYPE, "{root}"), ("0/twin", tarfile.LNKTYPE, "0/up/own.txt")],
        [("0/pipe", tarfile.FIFOTYPE, "")],
    ],
)
def test_unpacking_writes_nowhere_but_the_declared_paths(vms, members):
    vms.runner.write("own.txt", "mine")
    vms.add_build('set -e; mkdir "$B"; echo built > "$B/f"')
    vms.run()
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as tar:
        for name, kind, target in [("0", tarfile.DIRTYPE, ""), *members]:
            member = tarfile.TarInfo(name.format(disk=vms.disk))
            member.type, member.linkname = kind, target.format(disk=vms.disk, root=vms.runner.root)
            tar.addfile(member)
    (packed,), (record,) = vms.archives(), vms.shelf.glob("*.json")
    packed.write_bytes(content.getvalue())
    seal = {"size": packed.stat().st_size, "sha256": hashlib.sha256(content.getvalue()).hexdigest()}
    record.write_text(json.dumps(json.loads(record.read_text()) | seal))
    again = vms.run()
    assert (again.ran, again.warnings) == (["build"], ["cache_unusable"])
    assert sorted(vms.disk.rglob("*")) == [vms.built, vms.built / "f"]


@pytest.mark.parametrize(
    ("run", "warning"),
    [
        ("true", "cache_path_missing"),
        ('mkdir "$B"; cat absent; true', "cache_doubted"),
        ('mkdir "$B"; echo "https://$TOKEN@host" > "$B/config"', "cache_holds_secret"),
        ('mkdir "$B" "$SITE/left-1.0.dist-info"', "cache_misses_package"),
        ('mkdir "$B"; touch "$TASUKI_ROOT/.tasuki/cache"', "cache_failed"),
    ],
)
def test_what_cannot_be_archived_does_not_fail_the_run(vms, tmp_path, monkeypatch, run, warning):
    (tmp_path / "site").mkdir()
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setenv("SITE", str(tmp_path / "site"))
    secrets = {"TOKEN": "hf_0123456789"}
    monkeypatch.setattr(JobOptions, "__post_init__", lambda self: self.secrets.update(secrets))
    vms.add_build(run)
    vms.runner.add("train", run="echo 1 > model", outputs=["model"])
    outcome = vms.run()
    assert (outcome.ran, outcome.warnings[-1]) == (["build", "train"], warning)
    assert not vms.archives()


def test_the_last_room_in_the_store_is_left_to_checkpoints(vms, monkeypatch):
    monkeypatch.setattr(LateStore, "room", lambda *_: 1_500_000)
    vms.add_build('mkdir "$B"; head -c 1000000 /dev/urandom > "$B/f"')
    assert (vms.run().warnings, vms.archives()) == (["cache_no_room"], [])


@pytest.mark.parametrize("during", ["pack", "add", "unpack"])
def test_stop_ends_the_work_and_leaves_no_half(vms, monkeypatch, during):
    vms.add_build('set -e; mkdir "$B"; head -c 3000000 /dev/urandom > "$B/f"')
    vms.runner.add("next", run="true", per_vm=True)
    if during == "unpack":
        vms.run()
    owner, name = {
        "pack": (archive, "pack"),
        "add": (shelf, "write_whole"),
        "unpack": (archive.Unpacker, "_add_file"),
    }[during]
    real, work = getattr(owner, name), vms.runner._work

    def stopped_meanwhile(*arguments):
        (work / f"{next((work / 'jobs').iterdir()).name}.cancel").touch()
        real(*arguments)
        (work / "went-on").touch()

    monkeypatch.setattr("tasuki_runner.cache.stage_cache.STOP_CHECK_SECONDS", -1)
    monkeypatch.setattr(owner, name, stopped_meanwhile)
    archive.remove(vms.built)
    vms.disk.mkdir(exist_ok=True)
    outcome = vms.runner.run()
    assert (outcome.result, outcome.warnings) == ("stopped", [])
    assert not (work / "went-on").exists()
    assert not vms.built.exists() if during == "unpack" else not list(vms.shelf.glob("*"))


def test_a_persons_later_edit_is_never_overwritten(runner):
    runner.add("build", run="mkdir -p src; echo 1 > src/made", per_vm=True, cache=["src"])

    def after_a_reboot():
        shutil.rmtree(runner._work, ignore_errors=True)
        return runner.run()

    after_a_reboot()
    (runner.root / "src/made").unlink()
    (runner.root / "src/mine").write_text("new")
    assert after_a_reboot().ran == []
    assert sorted(os.listdir(runner.root / "src")) == ["made", "mine"]
    (runner.root / "src/made").write_text("edited")
    again = after_a_reboot()
    assert (again.ran, again.warnings) == (["build"], ["cache_overtaken"])


def test_a_rehearsal_has_a_cache_of_its_own(vms):
    vms.add_build('mkdir "$B"; echo "$@" > "$B/f"', args=["real"])
    vms.run()
    real, kept = vms.runner.root, tree(vms.shelf)
    vms.runner.root = real.with_name("p-rehearsal")
    vms.runner.stages[0]["args"] = ["rehearsed"]
    rehearsal = {"real_root": "p", "written": [], "reached": [str(vms.runner.drive)]}
    assert [vms.run(rehearsal=rehearsal).ran for _ in range(2)] == [["build"], []]
    assert tree(vms.shelf) == kept
    vms.runner.root, vms.runner.stages[0]["args"] = real, ["real"]
    assert (vms.run().ran, (vms.built / "f").read_text()) == ([], "real\n")
