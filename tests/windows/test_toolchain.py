"""The guards of installer/cross."""

import re
import subprocess

from harness.wine import WINDOWS


def test_mixing_the_two_standard_libraries_does_not_link():
    line = ["cmake", "--build", WINDOWS, "--target", "mismatches"]
    said = subprocess.run(line, capture_output=True, text=True).stdout
    undefined = " ".join(re.findall(r"error: undefined symbol: (.*)", said))
    for name in ("::toStdString(", "::runJavaScript(", "QException::", "std::cin"):
        assert name in undefined, said
    assert "QWebEnginePage::QWebEnginePage(" not in undefined
