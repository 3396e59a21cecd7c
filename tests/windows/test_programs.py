"""The unit and GUI tests that need no WebEngine, as Windows programs."""

import os

import pytest
from harness import BUILD, TESTS

CLASSES = [
    (folder, path.stem)
    for folder in ("unit", "gui")
    for path in sorted(TESTS.glob(f"{folder}/*Test.cpp"))
]


@pytest.mark.parametrize(("folder", "name"), CLASSES)
def test_under_wine(wine, folder, name):
    prefix = os.environ["TASUKI_MINGW_PREFIX"]
    (pictures := BUILD / "mingw/screenshots").mkdir(exist_ok=True)
    variables = {"WINEPATH": f"Z:{prefix}/bin", "TASUKI_SCREENSHOTS": f"Z:{pictures}"}
    result = wine.call(BUILD / f"mingw/bin/{folder}_tests.exe", name, patience=900, **variables)
    said = "\n".join(
        line for line in result.stdout.splitlines() if not line.startswith(("PASS", "QCRIT"))
    )
    assert result.returncode == 0 and " 0 failed, 0 skipped" in said, said
