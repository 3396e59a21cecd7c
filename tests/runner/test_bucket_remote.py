"""A bucket's transport: the real huggingface_hub and hf_xet, against the hub's stand-in."""

import array
import os
import random
import shutil
import signal
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from harness import TESTS, processes_with, wait_until
from harness.standin import HF_BUCKET, HF_READ_TOKEN, HF_TOKEN, StandIn
from tasuki_runner.paths import Paths
from tasuki_runner.store.hf import library
from tasuki_runner.store.hf import remote as bucket_remote
from tasuki_runner.store.hf.remote import BucketRemote
from tasuki_runner.store.mirror.pins import Pins
from tasuki_runner.store.mirror.remote import Listed, RemoteError, SourceChangedError, Transfer

# As a float of seconds, times 1,000, this comes out a millisecond short.
WHEN = 1_100_000_000_001
KIND = {
    "hf_token_revoked": False,
    "bucket_is_public": False,
    "bucket_is_down": False,
    "bucket_quota": 0,
    "bucket_refuses": [],
    "bucket_ignores": [],
    "bucket_cuts": 0,
    "bucket_stalls": False,
    "bucket_faults_after": 0,
    "xet_status": 0,
}


def ignore(_count):
    pass


class Stopped(Exception):
    pass


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """One hub, one work folder and one worker: each costs a second to make."""
    folder = tmp_path_factory.mktemp("bucket")
    with StandIn(folder / "hub") as hub, pytest.MonkeyPatch.context() as patch:
        patch.setenv("HF_ENDPOINT", hub.origin)
        patch.setenv("NO_PROXY", "127.0.0.1")
        patch.setenv("PIP_NO_INDEX", "1")
        # A pipeline's own settings must not reach the transport.
        patch.setenv("HF_HUB_OFFLINE", "1")
        patch.setenv("HF_HUB_DISABLE_XET", "1")
        paths = Paths(folder / "root", folder / "work", "job")
        remote = BucketRemote(paths, HF_BUCKET, HF_TOKEN)
        yield hub, paths, remote
        remote.close()


@pytest.fixture
def hub(shared):
    hub = shared[0]
    hub.do("set", **KIND)
    shutil.rmtree(hub.bucket, ignore_errors=True)
    return hub


@pytest.fixture
def remote(shared, hub):
    assert shared[2].list_files(ignore) == {}
    return shared[2]


@pytest.fixture
def another(shared, hub):
    """Makes the remote of a later job."""
    made = []

    def make(token=HF_TOKEN, bucket=HF_BUCKET, paths=shared[1]):
        made.append(BucketRemote(paths, bucket, token))
        return made[-1]

    yield make
    for remote in made:
        remote.close()


@pytest.fixture
def file(tmp_path):
    def make(name, content=None):
        content = os.urandom(300_000) if content is None else content
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return Transfer(name, path, len(content), WHEN)

    return make


def stored(hub):
    files = (path for path in hub.bucket.rglob("*") if path.is_file())
    return {str(path.relative_to(hub.bucket)): path.read_bytes() for path in files}


def contents(files):
    return {file.name: file.path.read_bytes() for file in files}


def failure(call, *arguments):
    with pytest.raises(RemoteError) as raised:
        call(*arguments, ignore)
    error = raised.value
    assert HF_TOKEN not in repr(error.reason) and "signature" not in repr(error.reason)
    return error


def outcome(call, *arguments):
    error = failure(call, *arguments)
    return error.reason.code, error.final


def workers(paths):
    return processes_with(f"HF_HOME={paths.work}/hub-library/home")


def test_files_go_there_and_back_with_their_times(remote, hub, file):
    floats = array.array("f", (random.gauss(0, 1) // 0.01 for _ in range(100_001))).tobytes()
    files = [
        file("run/noise.bin", os.urandom(17_000_000)),
        file("run/floats.bin", floats),
        file("run/.tasuki/log.txt", b"a line\n" * 50_000),
        file("結果/a b#?%20&'\n.txt", b"x"),
        file("empty", b""),
        *(file(f"many/{n}", b"%d" % n) for n in range(60)),
    ]
    expected, counts = contents(files), []
    remote.put(files, counts.append)
    assert stored(hub) == expected
    assert sum(counts) == sum(f.size for f in files)
    assert remote.list_files(ignore) == {f.name: Listed(f.size, WHEN) for f in files}

    for each in files:
        each.path.write_bytes(b"something longer than the short ones")
    counts.clear()
    remote.get(files, counts.append)
    assert contents(files) == expected
    assert sum(counts) == sum(f.size for f in files)


def test_a_pinned_file_goes_though_it_has_been_deleted(remote, hub, file, tmp_path):
    sent, pins = file("a"), Pins()
    expected = contents([sent])
    pins.pin(sent.path, tmp_path / "pin")
    sent.path.unlink()
    remote.put([replace(sent, path=tmp_path / "pin")], ignore)
    pins.release_all()
    assert stored(hub) == expected


def test_a_copy_keeps_the_time_and_moves_nothing(remote, hub, file):
    sent = file("a")
    remote.put([sent], ignore)
    received = hub.state()["bucket"]["received"]
    remote.copy({"aside/a": "a"}, ignore)
    remote.delete(["a", "never there"], ignore)
    remote.delete(["a"], ignore)
    assert remote.list_files(ignore) == {"aside/a": Listed(sent.size, WHEN)}
    assert stored(hub) == {"aside/a": sent.path.read_bytes()}
    assert hub.state()["bucket"]["received"] == received
    assert outcome(remote.copy, {"b": "a"}) == ("bucket_file_changed", True)


def test_a_file_changed_in_the_bucket_is_not_fetched(remote, hub, file):
    sent = file("a")
    remote.put([sent], ignore)
    (hub.bucket / "a").write_text("edited")
    assert outcome(remote.get, [sent]) == ("bucket_file_changed", True)
    (hub.bucket / "a").unlink()
    assert outcome(remote.get, [sent]) == ("bucket_file_changed", True)


def test_a_wrong_bit_in_a_download_is_noticed(remote, hub, file):
    sent = file("a")
    remote.put([sent], ignore)
    hub.do("set", bucket_flips=1)
    assert outcome(remote.get, [sent]) == ("bucket_file_damaged", False)
    remote.get([sent], ignore)
    assert contents([sent]) == stored(hub)


def test_a_public_bucket_gets_nothing(remote, hub, file, monkeypatch):
    monkeypatch.setattr(bucket_remote, "PRIVATE_FOR_SECONDS", 0)
    remote.list_files(ignore)
    remote.put([file("a")], ignore)
    before = hub.do("set", bucket_is_public=True)["bucket"]
    assert outcome(remote.list_files) == ("bucket_public", True)
    assert outcome(remote.put, [file("b")]) == ("bucket_turned_public", False)
    assert outcome(remote.copy, {"b": "a"}) == ("bucket_turned_public", False)
    assert hub.do("set", bucket_is_public=False)["bucket"]["received"] == before["received"]
    assert set(stored(hub)) == {"a"}
    remote.put([file("b")], ignore)
    assert set(stored(hub)) == {"a", "b"}


def test_each_bad_token_is_named(remote, another, hub, file):
    assert outcome(another("").list_files) == ("bucket_token_missing", True)
    assert outcome(another("ｈｆ＿token").list_files) == ("bucket_token_refused", True)
    reader = another(f" {HF_READ_TOKEN}\n")
    assert outcome(reader.list_files) == ("bucket_not_allowed", True)
    shutil.rmtree(hub.bucket)
    assert outcome(reader.list_files) == ("bucket_not_allowed", True)
    assert outcome(remote.put, [file("a")]) == ("bucket_gone", True)
    hub.do("set", hf_token_revoked=True)
    assert outcome(remote.list_files) == ("bucket_token_refused", True)
    assert outcome(remote.put, [file("a")]) == ("bucket_token_refused", True)


def test_a_full_bucket_keeps_what_it_has_and_can_be_emptied(remote, another, hub, file):
    old, new = file("old"), file("new")
    remote.put([old], ignore)
    hub.do("set", bucket_quota=old.size)
    assert outcome(remote.put, [new]) == ("bucket_full", False)
    # This one has no token for Xet yet, and is refused one.
    later = another()
    assert set(later.list_files(ignore)) == {"old"}
    assert outcome(later.put, [new]) == ("bucket_full", False)
    assert stored(hub) == contents([old])
    later.delete(["old"], ignore)
    later.put([new], ignore)
    assert stored(hub) == contents([new])


def test_sending_the_same_bytes_again_is_no_progress(remote, hub, file):
    """Or a flush to a full bucket would never count as stalled, and would keep its VM."""
    sent, counts = file("a", os.urandom(2_000_000)), []
    hub.do("set", bucket_quota=1)
    for _ in range(3):
        with pytest.raises(RemoteError, match="bucket_full"):
            remote.put([sent], counts.append)
    hub.do("set", bucket_quota=0)
    remote.put([sent], counts.append)
    assert sum(counts) == sent.size


def test_a_rate_limit_gives_the_wait_that_the_hub_names(another, hub, file):
    remote = another()
    remote.list_files(ignore)
    before = hub.do("set", bucket_limit_seconds=200.9)["bucket"]["limited"]
    try:
        error = failure(remote.put, [file("a")])
    finally:
        limited = hub.do("set", bucket_limit_seconds=-1)["bucket"]["limited"]
    assert (error.reason.code, error.final, error.wait_seconds) == (
        "bucket_rate_limited",
        False,
        201,
    )
    assert limited == before + 1
    hub.do("set", xet_status=429)
    assert outcome(remote.put, [file("a")]) == ("bucket_rate_limited", False)


@pytest.mark.parametrize("knob", ["bucket_refuses", "bucket_ignores"])
def test_a_batch_applied_in_part_is_an_error(remote, hub, file, knob):
    remote.put([file("b", b"old")], ignore)
    hub.do("set", **{knob: ["b"]})
    error = failure(remote.put, [file("a", b"new"), file("b", b"new")])
    assert (error.reason.code, error.reason.args[1]) == ("bucket_file_refused", "b")
    assert outcome(remote.delete, ["b"]) == ("bucket_file_refused", False)
    assert stored(hub) == {"a": b"new", "b": b"old"}


def test_a_cut_transfer_leaves_the_old_content(remote, hub, file):
    old = file("a")
    remote.put([old], ignore)
    before = stored(hub)
    hub.do("set", bucket_cuts=100, bucket_faults_after=100_000)
    assert outcome(remote.get, [old]) == ("bucket_transfer_cut", False)
    new = file("a")
    assert outcome(remote.put, [new]) == ("bucket_transfer_cut", False)
    hub.do("set", bucket_cuts=0, bucket_is_down=True)
    assert outcome(remote.put, [new]) == ("bucket_transfer_cut", False)
    assert stored(hub) == before
    hub.do("set", bucket_is_down=False)
    remote.put([new], ignore)
    assert stored(hub) == contents([new])


def test_content_that_the_hub_has_dropped_is_sent_again(remote, hub, file):
    sent = file("a")
    remote.put([sent], ignore)
    remote.delete(["a"], ignore)
    hub.do("collect_garbage")
    assert outcome(remote.put, [sent]) == ("bucket_transfer_cut", False)
    remote.put([sent], ignore)
    assert stored(hub) == contents([sent])


def when_stalled(hub, action):
    """A `moved` that acts once, in the middle of a transfer."""
    before = hub.do("set", bucket_stalls=True, bucket_faults_after=100_000)["bucket"]["stalled"]
    waiting = [action]

    def moved(_count):
        if waiting and hub.state()["bucket"]["stalled"] > before:
            waiting.pop()()

    return moved


def test_a_file_written_while_it_is_sent_is_not_stored(remote, hub, file):
    sent = file("a")

    def overwrite():
        sent.path.write_bytes(os.urandom(sent.size))
        hub.do("set", bucket_stalls=False)

    with pytest.raises(SourceChangedError):
        remote.put([sent], when_stalled(hub, overwrite))
    sent.path.write_text("short")
    with pytest.raises(SourceChangedError):
        remote.put([sent], ignore)
    assert stored(hub) == {}


def test_a_stalled_put_ends_when_told_and_holds_up_no_get(shared, remote, hub, file):
    small = file("small", b"content")
    remote.put([small], ignore)
    small.path.unlink()
    stalled = workers(shared[1])

    def fetch_and_stop():
        thread = threading.Thread(target=remote.get, args=([small], ignore))
        thread.start()
        thread.join()
        raise Stopped

    with pytest.raises(Stopped):
        remote.put([file("large")], when_stalled(hub, fetch_and_stop))
    assert len(set(stalled) - set(workers(shared[1]))) == 1
    assert stored(hub) == contents([small])


def test_a_killed_worker_is_replaced_and_none_shows_the_token(shared, remote, hub, file):
    sent = file("a")

    def kill():
        for pid in workers(shared[1]):
            for part in ("cmdline", "environ"):
                assert HF_TOKEN.encode() not in Path(f"/proc/{pid}/{part}").read_bytes()
            os.kill(pid, signal.SIGKILL)

    with pytest.raises(RemoteError, match="bucket_transfer_cut"):
        remote.put([sent], when_stalled(hub, kill))
    hub.do("set", bucket_stalls=False)
    remote.put([sent], ignore)
    assert stored(hub) == contents([sent])
    kept = [path for path in (shared[1].work / "hub-library/home").rglob("*") if path.is_file()]
    assert kept and not [path for path in kept if HF_TOKEN.encode() in path.read_bytes()]
    remote.close()
    wait_until(lambda: not workers(shared[1]))


@pytest.fixture
def old_library(tmp_path, monkeypatch):
    """What a stage leaves that installs a version with no buckets."""
    site = tmp_path / "site"
    (site / "huggingface_hub-0.36.0.dist-info").mkdir(parents=True)
    (site / "huggingface_hub-0.36.0.dist-info/METADATA").write_text("Name: huggingface_hub\n")
    (site / "huggingface_hub-0.36.0.dist-info/RECORD").write_text("huggingface_hub.py,,\n")
    (site / "huggingface_hub.py").touch()
    monkeypatch.setenv("PYTHONPATH", str(site))
    return site


def test_a_later_job_outlasts_what_a_stage_installs(remote, another, old_library, hub, file):
    sent = file("a")
    another().put([sent], ignore)
    assert stored(hub) == contents([sent])


def test_pip_is_asked_only_where_the_machine_has_no_buckets(
    shared, remote, another, old_library, tmp_path
):
    paths = Paths(tmp_path / "root", tmp_path / "work", "job")
    pip = old_library / "pip.py"
    pip.write_text("raise SystemExit('ERROR: no network')")
    error = failure(another(paths=paths).list_files)
    assert (error.reason.code, error.reason.args) == (
        "bucket_library_missing",
        ("ERROR: no network",),
    )
    pip.write_text(
        f"import os, shutil, sys\nassert {library.FALLBACK!r} in sys.argv\n"
        f"packages = {str(shared[1].work / 'hub-library/packages')!r}\n"
        "shutil.copytree(packages, sys.argv[-1], copy_function=os.link)"
    )
    assert another(paths=paths).list_files(ignore) == {}
    assert library.FALLBACK in (TESTS / "requirements.txt").read_text().split()
