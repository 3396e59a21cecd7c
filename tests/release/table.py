"""Reads exit statuses from the table of messages, since no command can be made to say them all."""

import re


def snake_case(name):
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


def statuses_in_table(folder):
    """`folder` is app/messages. The numbers are the source's too, so that a changed one shows."""
    enum = re.search(r"enum class Exit \{(.*?)\}", (folder / "Code.h").read_text(), re.DOTALL)[1]
    numbers = {name: int(number) for name, number in re.findall(r"(\w+) = (\d+)", enum)}
    table = "".join(path.read_text() for path in folder.rglob("*.inc"))
    rows = re.findall(r"^MESSAGE\(\s*(\w+),\s*\w+,\s*(\w+),", table, re.MULTILINE)
    return {snake_case(code): numbers[status] for code, status in rows}
