"""Why something is so, as a code that the app turns into the operator's language."""

from __future__ import annotations

from typing import Any, Literal

Json = dict[str, Any]
# How a job can end. Only a handoff package's own command line gives "bad_input".
Result = Literal[
    "ok", "stopped", "failed", "needs", "decision", "refused", "drive_lost", "bad_input"
]


class Reason:
    """Write the code as a literal where it is raised: a test holds each to the app's table."""

    def __init__(self, code: str, *args: object) -> None:
        self.code = code
        self.args = tuple(str(arg) for arg in args)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reason) and self.to_json() == other.to_json()

    def __repr__(self) -> str:
        return f"Reason{(self.code, *self.args)}"

    def to_json(self) -> Json:
        return {"code": self.code, "args": list(self.args)}

    @staticmethod
    def from_json(data: Json) -> Reason:
        """For a reason that a runner made earlier: in a marker, an event or a child's report."""
        return Reason(data["code"], *data["args"])


class JobEnd(Exception):
    """How a job ends; raised to end it early."""

    def __init__(self, result: Result, reason: Reason | None = None) -> None:
        super().__init__(result, reason)
        self.result = result
        self.reason = reason


def refuse_newer(data: Json, known: int, what: object) -> None:
    if data["format"] > known:
        raise JobEnd("refused", Reason("newer_format", what, data["format"], known))
