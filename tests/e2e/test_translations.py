"""Every visible string is translated, with the same placeholders."""

import re
import subprocess
from xml.etree import ElementTree

import pytest
from harness import TESTS

PROJECT = TESTS.parent
LUPDATE = "/usr/lib/qt6/bin/lupdate"


def placeholders(text):
    return set(re.findall(r"%[1-9n]", text or ""))


@pytest.mark.parametrize(("language", "options"), [("ja", []), ("en", ["-pluralonly"])])
def test_nothing_is_untranslated(tmp_path, language, options):
    updated = tmp_path / "updated.ts"
    updated.write_bytes((PROJECT / f"translations/tasuki_{language}.ts").read_bytes())
    sources = ["-I", "app", "app", *PROJECT.glob("app/messages/table/*.inc"), "tests/demo"]
    subprocess.run(
        [LUPDATE, "-silent", *options, *sources, "-ts", updated], cwd=PROJECT, check=True
    )
    messages = list(ElementTree.parse(updated).iter("message"))
    assert messages
    for message in messages:
        source, translation = message.findtext("source"), message.find("translation")
        assert translation.get("type") is None, f"run ./dev translate, and translate: {source}"
        for form in translation.findall("numerusform") or [translation]:
            assert form.text and placeholders(form.text) == placeholders(source), source
