"""pip keeps an installed release that the requirements allow, so they must shut these out."""

from harness import TESTS
from packaging.requirements import Requirement

# They raise ImportError beside torchao below 0.16, and Colab's image has 0.10.
BROKEN_ON_COLAB = ["0.19.0", "0.19.1", "0.20.0", "0.21.2", "0.21.3"]


def test_the_lora_template_takes_no_peft_that_fails_on_colab():
    lines = (TESTS.parent / "resources/templates/lora/requirements.txt").read_text().splitlines()
    (peft,) = [Requirement(line) for line in lines if line.startswith("peft")]
    # 0.18 is the last before them, for a server whose Python is too old for 0.22.
    releases = ["0.18.1", *BROKEN_ON_COLAB, "0.22.0"]
    assert list(peft.specifier.filter(releases)) == ["0.18.1", "0.22.0"]
