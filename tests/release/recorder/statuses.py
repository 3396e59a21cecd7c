"""Every message code of a release's source, with the exit status that it ends a command with."""

import re
import subprocess
import tempfile
from pathlib import Path

from ..table import snake_case, statuses_in_table


def statuses_in(source):
    messages = source / "app/messages"
    return statuses_in_table(messages) if messages.exists() else _by_compiling(source)


def _by_compiling(source):
    """0.1.0 has no table, so its own exitFor() is asked about each enumerator."""

    def cut(file, pattern):
        return re.search(pattern, (source / "app" / file).read_text(), re.DOTALL)[0]

    codes = cut("base/Code.h", r"enum class Code \{.*?\n\};")
    names = re.findall(r"^    (\w+),$", codes, re.MULTILINE)
    program = [
        "#include <cstdio>",
        codes,
        cut("cli/Console.h", r"enum class Exit \{.*?\};"),
        cut("cli/Console.cpp", r"Exit exitFor\(Code code\)\n\{.*?\n\}"),
        f"static_assert(int(Code::{names[-1]}) == {len(names) - 1});",
        "int main() {",
        *(f'std::printf("%d ", int(exitFor(Code::{name})));' for name in names),
        "}",
    ]
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "statuses")
        line = ["g++", "-x", "c++", "-o", built, "-"]
        subprocess.run(line, input="\n".join(program), text=True, check=True)
        statuses = subprocess.check_output([built]).split()
    return dict(zip(map(snake_case, names), map(int, statuses)))
