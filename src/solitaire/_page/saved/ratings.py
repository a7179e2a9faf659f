"""What the coach has made of the counted deals, and which it has yet to look at.

A rated entry has these notes: `skill`; `vs_par`, the cards home beyond par's; and `costs`, what
each kind of mistake cost. A daily whose player `peeked` has `vs_par` only.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from solitaire._engine.modes import Mode
from solitaire._page.families import page_for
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


def has_ratings(mode: Mode) -> bool:
    return "skill" in page_for(mode).aids.review_parts


def is_ratable(mode: Mode, entry: Entry) -> bool:
    """An entry stored by version 1.0 does not say whether the player peeked, so it is not."""
    return has_ratings(mode) and entry.notes.get("peeked") is False


def rated(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if "skill" in entry.notes]


def costliest_kinds(entries: Sequence[Entry]) -> list[tuple[float, str]]:
    """What each kind of mistake has cost in the mean deal, the most first."""
    totals: dict[str, float] = {}
    for entry in entries:
        for kind, cost in entry.notes["costs"].items():
            totals[kind] = totals.get(kind, 0) + cost
    return sorted(((total / len(entries), kind) for kind, total in totals.items()), reverse=True)
