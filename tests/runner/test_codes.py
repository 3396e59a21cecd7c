"""Every code that the runner can give has its row, and so its words, in the app."""

import ast
import re

from harness import TESTS

APP = TESTS.parent / "app"
RUNNER = TESTS.parent / "resources/runner"


def rows():
    """Each code, with the text of its row."""
    table = "".join(path.read_text() for path in APP.glob("messages/table/*.inc"))
    parts = re.split(r"^MESSAGE\((\w+),", table, flags=re.M)
    names = (re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower() for name in parts[1::2])
    return dict(zip(names, parts[2::2]))


def reasons():
    """Each call of Reason() in the runner, with its file. from_json() only repeats one."""
    for path in sorted(RUNNER.rglob("*.py")):
        tree = ast.parse(path.read_text())
        functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
        repeats = {n for f in functions if f.name == "from_json" for n in ast.walk(f)}
        for node in ast.walk(tree):
            is_reason = isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Reason")
            if is_reason and node not in repeats:
                yield path.relative_to(RUNNER), node


def test_every_code_is_a_literal_with_a_row():
    table = rows()
    # A handoff package's own command line has a few words more, which the app never shows.
    standalone = set(re.findall(r'u"(bare_\w+)"', (APP / "handoff/Guide.cpp").read_text()))
    calls = list(reasons())
    assert len(calls) > 50
    unknown = []
    for path, call in calls:
        known = table.keys() | (standalone if "standalone" in path.parts else set())
        if getattr(call.args[0], "value", None) not in known:
            unknown.append(f"{path}:{call.lineno}: {ast.unparse(call.args[0])}")
    assert not unknown


def test_every_row_gets_the_arguments_that_it_shows():
    table, short = rows(), []
    for path, call in reasons():
        row = table.get(getattr(call.args[0], "value", None), "")
        wanted = max(map(int, re.findall(r"%(\d)", row)), default=0)
        is_countable = not any(isinstance(arg, ast.Starred) for arg in call.args)
        if is_countable and len(call.args) - 1 < wanted:
            short.append(f"{path}:{call.lineno}: {ast.unparse(call)} needs {wanted}")
    assert not short
