"""Keeps the bytecode of modules that come from zips, for one run of the tests.

Python keeps none, and compiling the runner takes most of the time of each of its commands.
"""

import _imp
import marshal
import os
import sys
import zipimport

compile_source = zipimport._compile_source


def compile_once(path, source):
    name = f"{_imp.source_hash(0, source).hex()}.{sys.implementation.cache_tag}"
    kept = os.path.join(os.environ["STAND_IN_PRELOADERS"], name)
    if os.path.exists(kept):
        with open(kept, "rb") as file:
            code = marshal.loads(file.read())
        _imp._fix_co_filename(code, path)
        return code
    code = compile_source(path, source)
    draft = f"{kept}.{os.urandom(8).hex()}"
    with open(draft, "wb") as file:
        marshal.dump(code, file)
    os.replace(draft, kept)
    return code


if os.path.isdir(os.environ.get("STAND_IN_PRELOADERS", "")):
    zipimport._compile_source = compile_once
