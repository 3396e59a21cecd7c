"""import_libraries.py ROOT LAYOUTS MODULE...: makes import libraries for the DLLs in ROOT/bin.

Qt's DLLs were built with Microsoft's standard library and Tasuki is built with libc++. The two
have the same names and mostly other layouts. An export that could pass such a type is left out,
so that calling it is a link error and not a corrupted stack.
"""

import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

# Laid out alike in both libraries; runtime/Layouts.cpp asserts libc++'s side.
SAME_LAYOUT = {
    "atomic",
    "byte",
    "chrono::duration",
    "initializer_list",
    "nullptr_t",
    "pair",
    "ratio",
}
SAME_AS_MEMBERS = SAME_LAYOUT | {"unique_ptr"}
SCALAR_OPTIONAL = re.compile(r"std::optional<(enum |class QFlags<|(unsigned )?__int64>)")
# ./prepare gives it room for Microsoft's engine, which only Qt's DLL touches.
PADDED = "QRandomGenerator"
# Any more, and std::cin, for one, would bind to Microsoft's.
FROM_MSVCP = re.compile(r"\?(__ExceptionPtr|uncaught_exception)")


def output_of(*command: object, given: str = "") -> str:
    line = [str(word) for word in command]
    return subprocess.run(line, input=given, stdout=subprocess.PIPE, text=True, check=True).stdout


def exports_of(dll: Path) -> list[str]:
    return re.findall(r"Name: (\S+)", output_of("llvm-readobj-19", "--coff-exports", dll))


def standard_members(layout: list[str]) -> Iterator[str]:
    """The outermost standard types among a record's members and bases, however deep."""
    inside = sys.maxsize
    for row in layout:
        depth = len(row) - len(row.lstrip())
        if depth <= inside:
            member = re.match(r"\s*(?:class|struct|union) std::([\w:]+)", row)
            inside = depth if member else sys.maxsize
            yield from member.groups() if member else ()


def mismatched_classes(layouts: str) -> set[str]:
    """Qt's classes that hold a type of another layout, from clang's dump of its headers."""
    found = set()
    for record in layouts.split("*** Dumping AST Record Layout"):
        head, *members = re.findall(r"^ +[\d:-]+ \| (.*)", record, re.MULTILINE) or [""]
        name = re.fullmatch(r"\w+ (Q[\w:]+)", head)
        if name and set(standard_members(members)) - SAME_AS_MEMBERS:
            found.add(name[1])
    return {name for name in found if not name.startswith(PADDED)}


def is_safe(declaration: str, classes: set[str]) -> bool:
    standard = re.findall(r"std::((?:chrono::)?\w+)", SCALAR_OPTIONAL.sub("", declaration))
    scopes = re.findall(r"\bQ\w+(?:::\w+)?", declaration)
    named = {*scopes, *(scope.partition("::")[0] for scope in scopes)}
    return SAME_LAYOUT.issuperset(standard) and classes.isdisjoint(named)


def safe_exports(dll: Path, classes: set[str]) -> Iterator[str]:
    exports = exports_of(dll)
    mangled = [name for name in exports if name.startswith("?")]
    yield from (name for name in exports if not name.startswith("?"))
    for pair in output_of("llvm-undname-19", given="\n".join(mangled)).strip().split("\n\n"):
        name, declaration = pair.split("\n")
        if is_safe(declaration, classes):
            yield name


def write_library(dll: Path, exports: Iterable[str]) -> None:
    library = dll.parent.parent / f"lib/lib{dll.stem}.a"
    definition = library.with_suffix(".def")
    definition.write_text("\n".join([f"LIBRARY {dll.name}", "EXPORTS", *exports]))
    output_of("llvm-dlltool-19", "-m", "i386:x86-64", "-d", definition, "-l", library)


def main() -> None:
    root, layouts, *modules = sys.argv[1:]
    classes = mismatched_classes(Path(layouts).read_text())
    for module in modules:
        dll = Path(root, f"bin/Qt6{module}.dll")
        write_library(dll, safe_exports(dll, classes))
    vcruntime, msvcp = Path(root, "bin/vcruntime140.dll"), Path(root, "bin/msvcp140.dll")
    write_library(vcruntime, exports_of(vcruntime))
    write_library(msvcp, filter(FROM_MSVCP.match, exports_of(msvcp)))


if __name__ == "__main__":
    main()
