"""The Worker's one entry: it takes the page's errands, and advances them a step at a time."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from solitaire._table.answers import KINDS

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from solitaire._coach.task import Task


class _Errand:
    def __init__(self, ticket: int, task: Task[Any]) -> None:
        self.ticket, self.task = ticket, task
        self.reply: Any = None  # What the task is sent next; None until it has started.


class Worker:
    """`call_core` takes an export's name and a request, and gives the reply, both as JSON."""

    def __init__(self, call_core: Callable[[str, str], str]) -> None:
        self._call_core = call_core
        self._errands: dict[str, _Errand] = {}

    def take(self, errand_json: str) -> None:
        """An errand replaces the last of its kind; one with no ticket only cancels it."""
        errand = json.loads(errand_json)
        self._errands.pop(errand["kind"], None)
        for kind, start, _ in KINDS:
            if kind == errand["kind"] and "ticket" in errand:
                self._errands[kind] = _Errand(errand["ticket"], start(errand["question"]))

    def is_busy(self) -> bool:
        return bool(self._errands)

    def step(self) -> str:
        """Returns an answer as JSON when an errand ends, and otherwise nothing."""
        kind = self._next_kind()
        errand = self._errands[kind]
        try:
            export, request = errand.task.send(errand.reply)
        except StopIteration as finished:
            del self._errands[kind]
            return json.dumps({"kind": kind, "ticket": errand.ticket, "answer": finished.value})
        errand.reply = json.loads(self._call_core(export, json.dumps(request))) if export else []
        return ""

    def _next_kind(self) -> str:
        waiting = [(kind, solves) for kind, _, solves in KINDS if kind in self._errands]
        kind, solves = waiting[0]
        for other, also_solves in waiting:
            if solves and also_solves and self._errands[other].reply is not None:
                return other
        return kind
