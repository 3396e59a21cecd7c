"""A secret is hidden however a program spells it."""

import base64
import json
import random
import subprocess
from urllib.parse import quote, urlencode

import pytest
from tasuki_runner.context import JobOptions
from tasuki_runner.stage.masking import Masker, masked, too_short

# Its letters survive every escaping, so that a leak shows whatever the spelling.
ODD = "Zq1'Zq2\"Zq3\\Zq4 Zq5/Zq6+Zq7&Zq8$Zq9<鍵>Zq0"
KEY = "-----BEGIN KEY-----\nZq1AAAAAAAAAAAA/+\nZq2BBBBBBBBBBBB==\n-----END KEY-----\n"


def bash(line, value):
    env = {"V": value, "LC_ALL": "C.UTF-8"}
    done = subprocess.run(["/bin/bash", "-c", line], env=env, capture_output=True, check=True)
    return (done.stdout + done.stderr).decode()


SPELLINGS = {
    "plain": str,
    "stripped": str.strip,
    "repr": lambda value: repr(f"Bearer {value}"),
    "ascii": ascii,
    "csv": lambda value: value.replace('"', '""'),
    "bytes": lambda value: repr(f"Bearer {value}".encode()),
    "json": lambda value: json.dumps({"key": value}),
    "json as typed": lambda value: json.dumps(value, ensure_ascii=False),
    "json in an error": lambda value: repr(ValueError(json.dumps(value))),
    "url": lambda value: f"https://me:{quote(value, safe='')}@host/{quote(value)}",
    "form": lambda value: urlencode({"key": value}),
    "set -x": lambda value: bash('set -x; : "$V"', value),
    "printf %q": lambda value: bash('printf %q "$V"', value),
    "declare -p": lambda value: bash("declare -p V", value),
    "other line ends": lambda value: value.replace("\n", "\r\n"),
    "indented": lambda value: value.replace("\n", "\n    "),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("value", ["Zq_token\r", " Zq_token \n", "it'sZq", ODD, KEY], ids=range(5))
def test_a_secret_is_masked_in_every_spelling(value, spelling):
    text = SPELLINGS[spelling](value)
    assert "Zq" in text
    assert "Zq" not in masked(text, [value])


@pytest.mark.parametrize("user", ["a", "ab", "abc"])
def test_a_secret_is_masked_in_a_basic_authorization_header(user):
    header = base64.b64encode(f"{user}:0123456789abcdefghij".encode()).decode()
    before, after = masked(header, ["0123456789abcdefghij"]).split("***")
    assert len(before) <= 6
    assert len(after.rstrip("=")) <= 1


def test_the_keys_within_a_json_secret_are_masked():
    account = {"type": "service_account", "web": {"client_secret": "Zq_secret"}, "private_key": KEY}
    shown = masked(f"{account} {KEY}", [json.dumps(account)])
    assert "Zq" not in shown and "service_account" in shown


def test_other_text_is_left_alone():
    text = "{\n  step 1\n}\nloss=1"
    assert masked(text, ['{\n  "key": "0123456789"\n}', "1"]) == text
    assert too_short({"PIN": "123 ", "KEY": "1234"}) == ["PIN"]


def test_secrets_that_overlap_leave_no_end_showing():
    assert masked("<abcdefgh>", ["abcdef", "cdefgh"]) == "<***>"


def test_a_secret_that_is_not_utf8_is_masked():
    masker = Masker([b"pass\xffword".decode(errors="surrogateescape")])
    assert masker.feed(b"<pass\xffword>") == b"<***>"


def test_a_run_of_one_letter_is_not_held_back_without_end():
    masker = Masker(["aaaa"])
    assert [masker.feed(b"a" * 100) for _ in range(3)] == [b"***", b"", b""]
    assert masker.feed(b"\n") == b"\n"


def test_escaped_secrets_are_masked_wherever_chunks_end():
    chance = random.Random(5)
    text = " ".join(spell(value) for spell in (repr, json.dumps, quote) for value in (ODD, KEY))
    whole, masker = masked(text, [ODD, KEY]).encode(), Masker([ODD, KEY])
    for _ in range(30):
        data, shown = text.encode(), b""
        while data:
            size = chance.randint(1, 40)
            shown, data = shown + masker.feed(data[:size]), data[size:]
        assert shown + masker.finish() == whole


def test_a_stage_gets_a_token_trimmed_and_a_key_whole():
    given = {"TOKEN": "\ufeff\u3000a b\r\n", "KEY": KEY}
    assert JobOptions(given).secrets == {"TOKEN": "a b", "KEY": KEY}
