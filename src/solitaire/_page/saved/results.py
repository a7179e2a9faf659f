"""The results of one mode: the latest deals one by one, and older ones as totals.

Totals are kept apart for each origin, which is a device since its last reset, and say up to what
moment they count. Two lists can then be merged in any order, any number of times, and no entry is
counted twice.
"""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING

from solitaire._engine.dates import date_of, day_number
from solitaire._engine.deals import daily_number
from solitaire._engine.modes import DEFAULT_MODE
from solitaire._page.saved.entries import (
    ENTRY_FIELDS,
    TOTALS_FIELDS,
    Entry,
    Totals,
    fingerprint_of,
    row_of,
)
from solitaire._page.saved.keys import unknown_fields

if TYPE_CHECKING:
    from typing import Any

RECENT_DEALS = 250
OLDER_DEALS_NAMED = 4000
LONGEST_MOVES_KEPT = 8000
_DEALS_WITH_MOVES = 10
_SHARED_WITH_MOVES = 30  # A friend may take days to answer, and the two games are then compared.


@dataclass(frozen=False)
class Older:
    """One origin's deals up to a moment: all of them, and those without Undo or Hint."""

    until: int
    every: Totals
    unaided: Totals
    named: str  # The latest of them, to tell one that another origin has counted too.

    def add(self, entry: Entry) -> None:
        self.until = entry.moment
        self.every.count(entry.score, entry.won)
        if not entry.aided:
            self.unaided.count(entry.score, entry.won)
        self.named += f"{entry.cards}{entry.won + 2 * entry.aided}{entry.score} "
        if self.every.deals > OLDER_DEALS_NAMED and self.named.count(" ") > OLDER_DEALS_NAMED:
            self.named = self.named[self.named.index(" ") + 1 :]

    def results(self) -> list[tuple[str, int, bool, bool]]:
        """Each named deal's fingerprint, score, and whether it was won and aided."""
        return [
            (word[:10], int(word[11:]), word[10] in "13", word[10] in "23")
            for word in self.named.split()
        ]


class Results:
    def __init__(self, origin: str) -> None:
        self.origin = origin
        self.recent: list[Entry] = []
        self.older: dict[str, Older] = {}
        self._unknown: dict[str, Any] = {}

    def entry_for(self, cards: str) -> Entry | None:
        for entry in self.recent:
            if entry.cards == cards:
                return entry
        return None

    def has_counted(self, cards: str) -> bool:
        is_older = any(cards in older.named for older in self.older.values())
        return is_older or self.entry_for(cards) is not None

    def entries(self, unaided_only: bool) -> list[Entry]:
        return [entry for entry in self.recent if not (unaided_only and entry.aided)]

    def totals(self, unaided_only: bool) -> Totals:
        totals = Totals()
        for _, origin in sorted((older.until, origin) for origin, older in self.older.items()):
            totals.extend(self.older[origin].unaided if unaided_only else self.older[origin].every)
        for entry in self.entries(unaided_only):
            totals.count(entry.score, entry.won)
        for score, won, aided in self._counted_twice():
            if not (unaided_only and aided):
                totals.discount(score, won)
        return totals

    def add(self, entry: Entry) -> None:
        if self.recent:
            entry.moment = max(entry.moment, self.recent[-1].moment + 1)
        if len(entry.moves) > LONGEST_MOVES_KEPT:
            entry.moves = ""
        self.recent.append(entry)
        self._trim()

    def remove(self, cards: str) -> None:
        self.recent = [entry for entry in self.recent if entry.cards != cards]

    def merge(self, other: Results) -> None:
        for origin, older in other.older.items():
            if origin not in self.older or self.older[origin].until < older.until:
                self.older[origin] = older
        by_cards: dict[str, Entry] = {}
        for entry in self.recent + other.recent:
            folded, rival = self.older.get(entry.origin), by_cards.get(entry.cards)
            if folded and entry.moment <= folded.until:
                continue
            if not rival or _supersedes(entry, rival):
                by_cards[entry.cards] = entry
        self.recent = sorted(by_cards.values(), key=lambda entry: (entry.moment, entry.cards))
        self._trim()

    def to_saved(self) -> dict[str, Any]:
        older = {
            origin: [
                old.until,
                row_of(old.every, TOTALS_FIELDS),
                row_of(old.unaided, TOTALS_FIELDS),
                old.named,
            ]
            for origin, old in self.older.items()
        }
        recent = [row_of(entry, ENTRY_FIELDS) for entry in self.recent]
        return dict(self._unknown, origin=self.origin, older=older, recent=recent)

    def to_json(self) -> str:
        return json.dumps(self.to_saved())

    @staticmethod
    def from_saved(saved: Any) -> Results:
        results = Results(saved["origin"])
        results._take(saved)
        return results

    def _take(self, saved: Any) -> None:
        self._unknown = unknown_fields(saved, ("origin", "older", "recent"))
        self.recent = [Entry(*row) for row in saved["recent"]]
        for origin, (until, every, unaided, named) in saved["older"].items():
            self.older[origin] = Older(until, Totals(*every), Totals(*unaided), named)

    def _counted_twice(self) -> list[tuple[int, bool, bool]]:
        """The lesser results of deals that have more than one."""
        results = [(entry.cards, entry.score, entry.won, entry.aided) for entry in self.recent]
        for older in self.older.values():
            results += older.results()
        best: dict[str, tuple[int, bool, bool]] = {}
        lesser = []
        for cards, score, won, aided in results:
            result = (score, won, aided)
            if cards in best:
                lesser.append(min(result, best[cards]))
            best[cards] = max(result, best.get(cards, result))
        return lesser

    def _trim(self) -> None:
        for entry in self.recent[:-RECENT_DEALS]:
            self.older.setdefault(entry.origin, Older(0, Totals(), Totals(), "")).add(entry)
        self.recent = self.recent[-RECENT_DEALS:]
        shared = [entry.cards for entry in self.recent if "shared" in entry.notes]
        for entry in self.recent[:-_DEALS_WITH_MOVES]:
            if entry.cards not in shared[-_SHARED_WITH_MOVES:]:
                entry.moves = ""
                entry.notes.pop("rival", None)


def _with_fingerprints(saved: Any) -> Any:
    """Version 1 told deals apart by their spelling, and named no older one and no daily."""
    for row in saved["recent"]:
        dates = (row[3], date_of(day_number(row[3]) - 1))  # It may have been left after midnight.
        dailies = [date for date in dates if row[0] == str(daily_number(date))]
        notes = {"daily": dailies[0]} if dailies else {}
        row += [fingerprint_of(DEFAULT_MODE, row[0]), notes]  # Its modes all share their decks.
    for row in saved["older"].values():
        row.append("")
    return saved


MIGRATIONS = (_with_fingerprints,)


def _supersedes(entry: Entry, rival: Entry) -> bool:
    """A deal counts once: as its device last ended it, and on the device that did best."""
    if entry.origin == rival.origin:
        return (entry.moment, len(entry.notes)) > (rival.moment, len(rival.notes))
    return (-entry.score, entry.moment, entry.origin) < (-rival.score, rival.moment, rival.origin)
