"""Joins the build's unity sources into two for clang-tidy, in build/tidy.

clang-tidy spends most of its time on Qt's headers, once for each source that it is given.
"""

import json
import shlex
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build"
KEPT = ("-D", "-I", "-isystem", "-W", "-std=", "-fPIC")


def joined(name: str, entries: list[dict[str, str]]) -> dict[str, object]:
    source = BUILD / "tidy" / f"{name}.cpp"
    source.write_text(
        "".join(
            f'#define main main{number}\n#include "{entry["file"]}"\n#undef main\n'
            for number, entry in enumerate(entries)
        )
    )
    words = shlex.split(" ".join(e["command"] for e in entries).replace("-isystem ", "-isystem"))
    flags = dict.fromkeys(word for word in words if word.startswith(KEPT))
    arguments = ["c++", *flags, "-c", str(source)]
    return {"directory": str(BUILD), "file": str(source), "arguments": arguments}


def main() -> None:
    groups: dict[str, list[dict[str, str]]] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        if "/Unity/" in entry["file"]:
            name = "window" if "-DQT_WIDGETS_LIB" in entry["command"] else "core"
            groups.setdefault(name, []).append(entry)
    (BUILD / "tidy").mkdir(exist_ok=True)
    commands = [joined(name, entries) for name, entries in groups.items()]
    (BUILD / "tidy/compile_commands.json").write_text(json.dumps(commands))


if __name__ == "__main__":
    main()
