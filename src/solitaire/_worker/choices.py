"""The fair players' latest choices, kept so that a hint finds its thinking done ahead."""

import json
from collections.abc import Callable

_FEWEST_KEPT = 200  # Those of a game and its review.
_CHOOSING = ("step", "plan")  # How their exports' names end. Those keep nothing between calls.


class Choices:
    def __init__(self, call_core: Callable[[str, str], str]) -> None:
        self._call_core = call_core
        self._latest: dict[str, str] = {}
        self._older: dict[str, str] = {}

    def call_core(self, export: str, words: list[int]) -> list[int]:
        request = json.dumps(words)
        key = export + request
        reply = self._latest.get(key) or self._older.get(key) or self._call_core(export, request)
        if export.rpartition("_")[2] in _CHOOSING:
            if len(self._latest) == _FEWEST_KEPT:
                self._latest, self._older = {}, self._latest
            self._latest[key] = reply
        numbers: list[int] = json.loads(reply)
        return numbers
