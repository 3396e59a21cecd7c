"""Shows a job to a person, in the words that the app exported with it."""

from __future__ import annotations

import contextlib
import re
import sys
from collections.abc import Sequence

from ..protocol.reasons import JobEnd, Json, Reason


class Terminal:
    def __init__(self, words: Json, languages: str) -> None:
        self._words = [words[language] for language in languages.split(",")]
        self._states: dict[str, str] = {}

    def show(self, header: Json, payload: bytes) -> int:
        """Takes the follower's frames. A reader that goes away must not end the run."""
        event = header.get("body", {})
        with contextlib.suppress(OSError):
            sys.stdout.buffer.write(payload)
            sys.stdout.flush()
            if event.get("event") == "warning":
                self.say(Reason.from_json(event["reason"]))
            for stage in event.get("stages", []):
                if self._states.setdefault(stage["id"], stage["state"]) != stage["state"]:
                    print(f"== {self._describe(stage)}", flush=True)
                self._states[stage["id"]] = stage["state"]
        return 0

    def list_stages(self, stages: list[Json]) -> None:
        for number, stage in enumerate(stages, 1):
            print(f"{number}. {self._describe(stage)}", flush=True)

    def conclude(self, ending: JobEnd) -> int:
        """Returns the exit status that tasuki-cli would."""
        if ending.result == "ok":
            self.say(Reason("run_finished"))
            return 0
        reason = ending.reason or Reason("run_stopped")
        self.complain(reason)
        if reason.code == "root_missing":
            self.complain(Reason("bare_fresh"))
        elif reason.code == "damage_decision":
            self.complain(Reason("bare_decide", *reason.args))
        return 1 if ending.result == "failed" or reason.code.startswith("need_") else 3

    def say(self, reason: Reason) -> None:
        print(self._word(reason.code, reason.args), flush=True)

    def complain(self, reason: Reason | None) -> None:
        reason = reason or Reason("run_stopped")
        print(self._word(reason.code, reason.args), file=sys.stderr, flush=True)

    def _describe(self, stage: Json) -> str:
        title = self._word(f"title:{stage['id']}", args=None)
        state = self._word(f"state_{stage['state']}")
        reason = stage["reason"]
        why = f" - {self._word(reason['code'], reason['args'], 1)}" if reason else ""
        return f"{title}: {state}{why}"

    def _word(self, key: str, args: Sequence[str] | None = (), sentences: int = 2) -> str:
        """Without `args` the text is a person's own, in which %1 stands for nothing."""
        values = [*(args or ()), *[""] * 9]
        texts = []
        for words in self._words:
            found = words.get(key, key)
            text = found if isinstance(found, str) else " ".join(found[:sentences]).strip()
            texts.append(
                re.sub(r"%([1-9])", lambda m: values[int(m[1]) - 1], text)
                if args is not None
                else text
            )
        return " / ".join(dict.fromkeys(texts))
