"""Asks tasuki-cli a pinned question, and compares its answer with the release's."""

import json
import os
import re

from .fixtures import AS_TYPED, RECORDED_AT, RESPELT


def pinned_in(release):
    return json.loads((release / "answers.json").read_text())


def assert_same_answer(installed, name):
    pinned = pinned_in(installed.release)[name]
    today = ask(installed, pinned["question"])
    if (installed.release.name, name) == ("0.1.0", "import_scripts"):
        # That release did not see the script's os.environ["HF_TOKEN"].
        pinned["answer"]["json"][0]["secrets"] = ["HF_TOKEN"]
    expected = _as_text(pinned["answer"]).replace(RESPELT, AS_TYPED)
    assert _as_text(without_additions(today, pinned["answer"])) == expected


def ask(installed, question):
    """`question` has the command line, and may have a word for the gate and files to spoil."""
    base = str(installed.base)
    installed.gate.write_text(question.get("gate", "open"))
    for name in question.get("spoil", []):
        _spoil(installed.base / name)
    journals = "".join(path.read_text() for path in installed.pc.home.glob("runs/*/journal.jsonl"))
    known = set(re.findall(r'"attempt":"(\w+)"', journals))
    result = installed.pc.call(*(word.format(base) for word in question["line"].split()), "--json")
    lines = [json.loads(line) for line in result.stdout.replace(base, RECORDED_AT).splitlines()]
    return {"status": result.returncode, "json": [_masked(line, known) for line in lines]}


def _spoil(path):
    """Keeps the size and the time, so that only a stored hash can tell."""
    before = path.stat()
    path.write_bytes(b"9" * before.st_size)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def _masked(answer, known_attempts):
    """Hides what the release itself says differently at another time or on another PC."""
    for stage in answer.get("stages", [answer]):
        if stage.get("attempt") and stage["attempt"] not in known_attempts:
            _mask(stage, "attempt", r"[0-9a-f]{12}")
    if answer.get("cached") is False:
        _mask(answer, "confirmed_at", r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ")
    if any(stage.get("state") in ("running", "interrupted") for stage in answer.get("stages", [])):
        _mask(answer, "seconds", r"-?\d+")
        _mask(answer, "units", r"[\d.e-]+")
    for check in answer.get("checks", []):
        if check["id"] == "python":
            _mask(check, "detail", r"3\.\d+\.\d+")
        if check["id"] == "keychain":
            # The brackets quote the system's library.
            check["message"] = re.sub(r"\(.*\)", "(…)", check["message"])
    return answer


def _mask(fields, key, shape):
    """A value of another shape stays, and so shows as a difference."""
    if re.fullmatch(shape, str(fields.get(key))):
        fields[key] = "<text>" if isinstance(fields[key], str) else "<number>"


def without_additions(today, released):
    """Today's value without the keys that were added since, at any depth."""
    if isinstance(today, dict) and isinstance(released, dict):
        return {
            key: without_additions(today[key], released[key]) for key in released if key in today
        }
    if isinstance(today, list) and isinstance(released, list):
        return [*map(without_additions, today, released), *today[len(released) :]]
    return today


def _as_text(value):
    """For comparing: in Python, False equals 0."""
    return json.dumps(value, indent=1, sort_keys=True, ensure_ascii=False)
