"""The Worker's one entry: it takes the page's requests, and advances them a step at a time."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from solitaire._coach.driver import Driver
from solitaire._worker.answers import KINDS

if TYPE_CHECKING:
    from collections.abc import Callable


class _Job:
    def __init__(self, ticket: int, driver: Driver) -> None:
        self.ticket, self.driver = ticket, driver


class Worker:
    """`call_core` takes an export's name and a request, and gives the reply, both as JSON."""

    def __init__(self, call_core: Callable[[str, str], str]) -> None:
        self._call_core = lambda export, words: json.loads(call_core(export, json.dumps(words)))
        self._jobs: dict[str, _Job] = {}

    def take(self, request_json: str) -> None:
        """A request replaces the last of its kind; one with no ticket only cancels it."""
        job = json.loads(request_json)
        self._jobs.pop(job["kind"], None)
        for kind, start, _ in KINDS:
            if kind == job["kind"] and "ticket" in job:
                driver = Driver(start(job["question"]), self._call_core)
                self._jobs[kind] = _Job(job["ticket"], driver)

    def is_busy(self) -> bool:
        return bool(self._jobs)

    def step(self) -> str:
        """Returns an answer as JSON when a request ends, and otherwise nothing."""
        kind = self._next_kind()
        job = self._jobs[kind]
        if not job.driver.step():
            return ""
        del self._jobs[kind]
        return json.dumps({"kind": kind, "ticket": job.ticket, "answer": job.driver.result})

    def _next_kind(self) -> str:
        waiting = [(kind, solves) for kind, _, solves in KINDS if kind in self._jobs]
        kind, solves = waiting[0]
        for other, also_solves in waiting:
            if solves and also_solves and self._jobs[other].driver.started:
                return other
        return kind
