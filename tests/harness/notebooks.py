import json
import textwrap


def notebook(*cells):
    """A cell that begins with "md:" is text."""
    entries = [
        {
            "cell_type": "markdown" if cell.startswith("md:") else "code",
            "metadata": {},
            "source": textwrap.dedent(cell).lstrip("\n").splitlines(keepends=True),
        }
        for cell in cells
    ]
    data = {"nbformat": 4, "nbformat_minor": 0, "metadata": {}, "cells": entries}
    return json.dumps(data, ensure_ascii=False, indent=1)
