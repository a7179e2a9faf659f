"""Requests to the Worker. One of each kind is open at a time; a late answer is dropped."""

from collections.abc import Callable
from typing import Any

from solitaire._page.play.effects import Effects
from solitaire._page.saved.language import LanguageChoice

# The kinds of _worker/answers.py, by what makes them stale. The others never are.
ABOUT_THE_POSITION = ("hint", "plan", "dead-end", "deal", "way-back")
ABOUT_A_REVIEW = ("story", "hindsight", "longer-hindsight", "rival", "try", "last-win", "way-back")


class Requests:
    def __init__(self, effects: Effects, language: LanguageChoice) -> None:
        self._effects, self._language = effects, language
        self._tickets = 0
        self._open: dict[str, tuple[int, Callable[[Any], None]]] = {}
        self.has_worker = True  # Until it fails to start.

    def is_open(self, *kinds: str) -> bool:
        return any(kind in self._open for kind in kinds)

    def ask(self, kind: str, question: dict[str, Any], on_answer: Callable[[Any], None]) -> None:
        """`on_answer` is given None, now or later, if the Worker cannot answer."""
        if not self.has_worker:
            on_answer(None)
            return
        self._tickets += 1
        self._open[kind] = (self._tickets, on_answer)
        self.send(kind, question, self._tickets)

    def send(self, kind: str, question: dict[str, Any], ticket: int = 0) -> None:
        """Ticket 0 wants no answer, which saves drawing a scene."""
        if self.has_worker:
            request = {"kind": kind, "ticket": ticket, "question": question}
            request.update(language=self._language.tag, region=self._language.region)
            self._effects.append("requests", request)

    def cancel(self, *kinds: str) -> None:
        for kind in kinds:
            if self._open.pop(kind, None):
                self._effects.append("requests", {"kind": kind})

    def deliver(self, kind: str, ticket: int, answer: Any, more: bool) -> None:
        """With `more`, this is an answer so far, and the request stays open."""
        if kind in self._open and self._open[kind][0] == ticket:
            (self._open[kind] if more else self._open.pop(kind))[1](answer)

    def give_up(self) -> None:
        self.has_worker = False
        for kind in sorted(self._open):
            if kind in self._open:
                self._open.pop(kind)[1](None)
