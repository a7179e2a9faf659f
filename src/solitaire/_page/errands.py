"""Questions for the Worker. One of each kind is open at a time; a late answer is dropped."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Errands:
    def __init__(self) -> None:
        self.possible = True  # Until the Worker fails to start.
        self.outbox: list[dict[str, Any]] = []
        self._tickets = 0
        self._open: dict[str, tuple[int, Callable[[Any], None]]] = {}

    def ask(self, kind: str, question: dict[str, Any], on_answer: Callable[[Any], None]) -> None:
        """`on_answer` is given None, now or later, if there is no Worker to answer."""
        if not self.possible:
            on_answer(None)
            return
        self._tickets += 1
        self._open[kind] = (self._tickets, on_answer)
        self.outbox.append({"kind": kind, "ticket": self._tickets, "question": question})

    def is_open(self, kind: str) -> bool:
        return kind in self._open

    def cancel(self, kind: str) -> None:
        if self._open.pop(kind, None):
            self.outbox.append({"kind": kind})

    def deliver(self, kind: str, ticket: int, answer: Any) -> None:
        if kind in self._open and self._open[kind][0] == ticket:
            self._open.pop(kind)[1](answer)

    def give_up(self) -> None:
        self.possible = False
        for kind in sorted(self._open):
            if kind in self._open:
                self._open.pop(kind)[1](None)
