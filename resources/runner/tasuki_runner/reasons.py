"""Why something is so, as a code that the app turns into the operator's language."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Reason:
    code: str
    args: tuple[str, ...] = ()

    def to_json(self) -> Json:
        return {"code": self.code, "args": list(self.args)}

    @staticmethod
    def from_json(data: Json) -> Reason:
        return Reason(data["code"], tuple(data["args"]))


def because(code: str, *args: object) -> Reason:
    return Reason(code, tuple(str(arg) for arg in args))


class Halt(Exception):
    """Ends the job early with one of the results that the app knows."""

    def __init__(self, result: str, reason: Reason | None = None) -> None:
        super().__init__(result, reason)
        self.result = result
        self.reason = reason


def refuse_newer(data: Json, known: int, what: object) -> None:
    if data["format"] > known:
        raise Halt("refused", because("newer_format", what, data["format"], known))
