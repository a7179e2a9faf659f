"""What the coach has made of the counted deals, and which it has yet to look at.

A rated entry has these notes: `vs_par`, the cards home beyond par's; `costs`, what each kind of
mistake cost; `skill`, if its game has that and no question broke it off; and `accuracy`, unless it
had no real choice or was rated by version 1.1. A daily whose player `peeked` has `vs_par` only.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from solitaire._page.saved.entries import Entry
from solitaire._page.saved.keys import Key
from solitaire._page.saved.storage import Storage
from solitaire._text import deferred

ENOUGH_DEALS = 10  # Fewer say nothing about a player.
_MOST_WAITING = 100
_KEY = Key(
    "unrated", deferred("The list of deals to rate was damaged, and has been set aside."), list
)


class Unrated:
    """Each is a category's name and a deck's fingerprint."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def waiting(self) -> list[list[str]]:
        return self._storage.load(_KEY) or []

    def cards_waiting(self, category: str) -> list[str]:
        return [cards for name, cards in self.waiting() if name == category]

    def add(self, category: str, cards: str) -> None:
        self.remove(category, cards)
        self._storage.update(
            _KEY, lambda rows: ((rows or []) + [[category, cards]])[-_MOST_WAITING:]
        )

    def remove(self, category: str, cards: str) -> None:
        row = [category, cards]
        self._storage.update(_KEY, lambda rows: [other for other in rows or () if other != row])


@dataclass(frozen=True)
class Rating:
    deals: int
    skill: float  # The mean.
    error: float  # Its standard error.
    above_par: int
    level_with_par: int


def rating_of(entries: Sequence[Entry]) -> Rating:
    """`entries` are rated, and there are at least two."""
    skills, leads = (
        [entry.notes["skill"] for entry in entries],
        [entry.notes["vs_par"] for entry in entries],
    )
    deals = len(skills)
    mean = sum(skills) / deals
    error = (sum((skill - mean) ** 2 for skill in skills) / (deals - 1) / deals) ** 0.5
    return Rating(deals, mean, error, sum(lead > 0 for lead in leads), leads.count(0))


def is_ratable(entry: Entry) -> bool:
    """An entry stored by version 1.0 does not say whether the player peeked, so it is not."""
    return entry.notes.get("peeked") is False


def noted(entries: Sequence[Entry], note: str) -> list[Entry]:
    return [entry for entry in entries if note in entry.notes]


def costliest_kinds(entries: Sequence[Entry]) -> list[tuple[float, str]]:
    """What each kind of mistake has cost in the mean deal, the most first."""
    totals: dict[str, float] = {}
    for entry in entries:
        for kind, cost in entry.notes["costs"].items():
            totals[kind] = totals.get(kind, 0) + cost
    return sorted(((total / len(entries), kind) for kind, total in totals.items()), reverse=True)


@dataclass(frozen=True)
class Lesson:
    """A `kind` of mistake made so many `times` in a deal, and in so many `deals` of the `last`."""

    kind: str
    times: int
    deals: int
    last: int


def lesson_from(decisions: Sequence[Any], others: Sequence[Entry]) -> Lesson | None:
    """A deal's costliest kind that came up twice in it, or also in the latest of the `others`."""
    recent, lessons = noted(others, "costs")[1 - ENOUGH_DEALS :], []
    for kind in {one["kind"] for one in decisions} - {"odds"}:  # That one has no rule of thumb.
        costs = [one["cost"] for one in decisions if one["kind"] == kind]
        before = sum(kind in entry.notes["costs"] for entry in recent)
        if len(costs) + before > 1:
            lessons.append(
                (sum(costs), kind, Lesson(kind, len(costs), before + 1, len(recent) + 1))
            )
    return max(lessons)[2] if lessons else None
