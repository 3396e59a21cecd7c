"""Every Qt test class, as a Windows program."""

import os
import shutil

import pytest
from harness import ENVIRONMENTS, TESTS
from harness.wine import WINDOWS

# The longest first, so that none is left to run alone at the end.
CLASSES = [
    (folder.split("/")[0], path.stem)
    for folder in ("gui/colab", "gui", "unit")
    for path in sorted(TESTS.glob(f"{folder}/*Test.cpp"))
]


@pytest.fixture(scope="module")
def programs(wine):
    """Beside Qt, as Tasuki is when installed."""
    for folder in (ENVIRONMENTS / "windows/bin", WINDOWS / "bin"):
        shutil.copytree(folder, wine.drive / "tests", copy_function=os.symlink, dirs_exist_ok=True)
    return wine.drive / "tests"


@pytest.mark.parametrize(("folder", "name"), CLASSES)
def test_under_wine(wine, programs, folder, name):
    result = wine.call(programs / f"{folder}_tests.exe", name, patience=900, STAND_IN_PRELOAD="1")
    said = "\n".join(
        line
        for line in result.stdout.splitlines()
        if not line.startswith(("PASS", "QCRIT", "QINFO"))
    )
    assert result.returncode == 0 and " 0 failed, 0 skipped" in said, said
