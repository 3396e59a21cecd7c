"""After a drop, on each store, a new VM unpacks the build and installs the same packages."""

import pytest
from harness import wait_until
from harness.package_index import write_wheel
from harness.stores import STORES, Store

STAGES = """
    [[stage]]
    id = "install"
    run = '''
        echo waiting; until [ -e /content/released ]; do sleep 0.1; done
        pip install -q --no-index -f /content/index --target /content/lib core other'''
    per_vm = true
    [[stage]]
    id = "build"
    run = "mkdir /content/tool; head -c 2000000 /dev/urandom | tee /content/tool/bin | sha256sum"
    per_vm = true
    cache = ["/content/tool"]
    [[stage]]
    id = "train"
    run = '''
        PYTHONPATH=/content/lib python3 -c 'import core; print("core", core.V)'
        sha256sum < /content/tool/bin
        [ -e /content/index/second ] || sleep 600'''
"""


def release(rig, run, *versions):
    run.until("log", text="waiting")
    for name, version in versions:
        write_wheel(rig.content() / "index", name, version)


@pytest.mark.parametrize("kind", STORES)
def test_a_new_vm_is_set_up_as_the_first_was(pc, rig, folder, kind):
    rig.do("set", ask_consent=False)
    store = Store(kind, pc, rig)
    folder.manifest(STAGES, target=store.table)
    run = pc.start(folder)
    release(rig, run, ("core", "1.0"), ("other", "1.0"))
    (rig.content() / "released").touch()
    run.until("log", text="core 1.0")

    def is_stored():
        records = store.top / "tasuki/p/.tasuki"
        sizes = [path.stat().st_size for path in records.glob("cache/build/*")]
        has_archive = len(sizes) == 2 and min(sizes) > 0 and max(sizes) > 2_000_000
        return has_archive and any(b"core" in p.read_bytes() for p in records.glob("packages.json"))

    wait_until(is_stored)
    rig.do("drop")
    release(rig, run, ("core", "1.0"), ("core", "2.0"), ("other", "0.9"))
    (rig.content() / "index/second").touch()
    (rig.content() / "released").touch()
    assert run.finish().status == 0, run.ending

    assert run.ran == ["install", "build", "train", "install", "train"]
    assert [line for line in run.log if line.startswith("core ")] == ["core 1.0"] * 2
    built, *used = (line for line in run.log if line.endswith("  -"))
    assert used[-1] == built
    (told,) = (event for event in run.events if event.get("code") == "packages_differ")
    assert "other 1.0 → 0.9" in told["message"]
