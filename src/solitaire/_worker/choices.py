"""The fair players' latest choices, kept so that a hint finds its thinking done ahead."""

import json
from collections.abc import Callable

_MOST_CHOICES = 200  # Those of a game or two.


class Choices:
    def __init__(self, call_core: Callable[[str, str], str]) -> None:
        self._call_core = call_core
        self._replies: dict[str, str] = {}

    def call_core(self, export: str, words: list[int]) -> list[int]:
        """The solvers' replies depend on earlier calls, and a study keeps the evaluators'."""
        request = json.dumps(words)
        reply = self._replies.get(export + request) or self._call_core(export, request)
        if export.rpartition("_")[2] in ("step", "plan"):
            if len(self._replies) > _MOST_CHOICES:
                self._replies.clear()
            self._replies[export + request] = reply
        numbers: list[int] = json.loads(reply)
        return numbers
