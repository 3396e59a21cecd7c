"""Removes the field check's folder as its job ends, however it ends, and before the flush.

No stage can: the runner writes in the root after the last one.
"""

from __future__ import annotations

import contextlib
import os
import re
import shutil

from ..context import JobContext
from ..protocol.events import Noticed
from ..protocol.reasons import Reason

FOLDER = re.compile(r"tasuki-field-check-[0-9a-f]+")


def remove_if_disposable(context: JobContext) -> None:
    folder = context.paths.root.parent
    is_asked = context.plan.env.get("FIELD_CHECK_REMOVES_FOLDER") == "yes"
    if not is_asked or not FOLDER.fullmatch(folder.name):
        return
    with contextlib.suppress(OSError):
        if not context.store.is_durable():
            return
        # Trash keeps a file as large as it was.
        for file in folder.rglob("*.dat"):
            os.truncate(file, 0)
        if folder.exists():
            shutil.rmtree(folder)
        context.events.emit(Noticed(Reason("field_folder_removed")))
