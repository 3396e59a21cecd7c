"""pip keeps an installed release that the requirements allow, so they must shut these out."""

import pytest
from harness import TESTS
from packaging.requirements import Requirement

# They raise ImportError beside torchao below 0.16, and Colab's image has 0.10.
BROKEN_ON_COLAB = ["0.19.0", "0.19.1", "0.20.0", "0.21.2", "0.21.3"]


def requirements_in(path):
    lines = (TESTS.parent / path).read_text().splitlines()
    found = (Requirement(line) for line in lines if not line.startswith("#"))
    return {requirement.name: requirement for requirement in found}


@pytest.mark.parametrize("template", ["lora", "gguf"])
def test_a_template_takes_no_peft_that_fails_on_colab(template):
    peft = requirements_in(f"resources/templates/{template}/requirements.txt")["peft"]
    # 0.18 is the last before them, for a server whose Python is too old for 0.22.
    releases = ["0.18.1", *BROKEN_ON_COLAB, "0.22.0"]
    assert list(peft.specifier.filter(releases)) == ["0.18.1", "0.22.0"]


def test_the_gguf_template_replaces_no_package_of_colabs_but_peft():
    image = requirements_in("tests/bench/colab-image.txt")
    versions = {name: str(pin.specifier).removeprefix("==") for name, pin in image.items()}
    wanted = requirements_in("resources/templates/gguf/requirements.txt")
    unmet = {n for n, r in wanted.items() if n not in versions or versions[n] not in r.specifier}
    assert unmet == {"bitsandbytes", "peft"}
