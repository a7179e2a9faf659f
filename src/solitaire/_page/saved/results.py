"""The results of one mode: the latest deals one by one, and older ones as totals.

Totals are kept apart for each origin, which is a device since its last reset, and say up to what
moment they count. Two lists can then be merged in any order, any number of times, and no entry is
counted twice.
"""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

from solitaire._engine.dates import date_of, day_number
from solitaire._engine.deals import daily_number
from solitaire._engine.modes import DEFAULT_MODE, Mode
from solitaire._engine.rules import may_set_a_best, merit
from solitaire._page.saved.entries import (
    ENTRY_FIELDS,
    TOTALS_FIELDS,
    Entry,
    Totals,
    fingerprint_of,
    row_of,
)
from solitaire._page.saved.keys import unknown_fields
from solitaire._page.saved.marks import Marks, best_of, marks_of

RECENT_DEALS = 250
OLDER_DEALS_NAMED = 4000
LONGEST_MOVES_KEPT = 8000
_DEALS_WITH_MOVES = 10  # And as many before them as fit, with them, in so many characters:
_MOVES_KEPT = 20_000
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
        self.named += word_for(entry) + " "
        if self.every.deals > OLDER_DEALS_NAMED and self.named.count(" ") > OLDER_DEALS_NAMED:
            self.named = self.named[self.named.index(" ") + 1 :]


def word_for(entry: Entry) -> str:
    return f"{entry.cards}{entry.won + 2 * entry.aided}{entry.score}"


def result_in(word: str) -> tuple[bool, int, bool]:
    """Whether the deal was won, its score, and whether it was aided."""
    return word[10] in "13", int(word[11:]), word[10] in "23"


class Results:
    def __init__(self, mode: Mode, origin: str) -> None:
        self.mode, self.origin = mode, origin
        self.recent: list[Entry] = []
        self.older: dict[str, Older] = {}
        # Where the best game need not have the best score: the merit of the best older one, of all
        # and of the unaided.
        self._older_bests = [(0, 0), (0, 0)]
        self.older_marks: list[Marks] = [{}, {}]  # Likewise of all, and of the unaided.
        self._unknown: dict[str, Any] = {}

    def merit(self, entry: Entry) -> tuple[int, int]:
        return merit(self.mode.rules, entry.notes.get("cards_home", 0), entry.score)

    def best_score(self, totals: Totals, unaided_only: bool) -> int | None:
        """The score of the best game, if any has set a best."""
        if not self.mode.rules.cards_first:
            return totals.best
        merits = [self.merit(entry) for entry in self.entries(unaided_only)]
        cards_home, score = max(merits + [self._older_bests[unaided_only]])
        return score if may_set_a_best(self.mode.rules, cards_home) else None

    def best_marks(self, unaided_only: bool, without: Entry | None = None) -> Marks:
        entries = [entry for entry in self.entries(unaided_only) if entry is not without]
        return best_of([self.older_marks[unaided_only]] + [marks_of(one) for one in entries])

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

    def streak(self) -> int:
        return self._in_order(False).streak

    def totals(self, unaided_only: bool) -> Totals:
        totals = self._in_order(unaided_only)
        for won, score, aided in self._counted_twice():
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
        self._older_bests = [max(pair) for pair in zip(self._older_bests, other._older_bests)]
        self.older_marks = [best_of(list(two)) for two in zip(self.older_marks, other.older_marks)]
        by_cards: dict[str, Entry] = {}
        for entry in self.recent + other.recent:
            folded, rival = self.older.get(entry.origin), by_cards.get(entry.cards)
            if folded and entry.moment <= folded.until:
                continue
            if rival and (rival.origin, rival.moment) == (entry.origin, entry.moment):
                rival.notes = dict(entry.notes, **rival.notes)  # Each device may have added some.
                rival.moves = rival.moves or entry.moves
            elif not rival or self.supersedes(entry, rival):
                by_cards[entry.cards] = entry
        self.recent = sorted(by_cards.values(), key=lambda entry: (entry.moment, entry.cards))
        self._trim()

    def supersedes(self, entry: Entry, rival: Entry) -> bool:
        """A deal counts once: at its win, as its device last ended it, and where it went best."""
        if entry.won != rival.won:
            return entry.won
        if entry.origin == rival.origin:
            return entry.moment > rival.moment
        if self.merit(entry) != self.merit(rival):
            return self.merit(entry) > self.merit(rival)
        return (entry.moment, entry.origin) < (rival.moment, rival.origin)

    def rename_origin(self, name: str) -> None:
        for entry in self.recent:
            entry.origin = name if entry.origin == self.origin else entry.origin
        if self.origin in self.older:
            self.older[name] = self.older.pop(self.origin)
        self.origin = name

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
        saved = dict(self._unknown, origin=self.origin, older=older, recent=recent)
        if self.older_marks[0]:
            saved["older_marks"] = self.older_marks
        return dict(saved, older_bests=self._older_bests) if self.mode.rules.cards_first else saved

    def to_json(self) -> str:
        return json.dumps(self.to_saved())

    @staticmethod
    def from_saved(mode: Mode, saved: Any) -> Results:
        results = Results(mode, saved["origin"])
        results._take(saved)
        return results

    def _take(self, saved: Any) -> None:
        known = ("origin", "older", "recent", "older_bests", "older_marks")
        self._unknown = unknown_fields(saved, known)
        self.older_marks = saved.get("older_marks", self.older_marks)
        self.recent = [Entry(*row) for row in saved["recent"]]
        for origin, (until, every, unaided, named) in saved["older"].items():
            self.older[origin] = Older(until, Totals(*every), Totals(*unaided), named)
        if self.mode.rules.cards_first:
            self._take_cards_home(saved.get("older_bests"))

    def _take_cards_home(self, older_bests: Any) -> None:
        """A result that was stored without them has at least as many as its score shows."""
        least = self.mode.family.least_cards_home
        for entry in self.recent:
            if "cards_home" not in entry.notes:
                entry.notes["cards_home"] = least(entry.score, entry.won, len(entry.moves.split()))
        if older_bests:
            self._older_bests = [(int(cards), int(score)) for cards, score in older_bests]
        for older in () if older_bests else self.older.values():
            for unaided, totals in enumerate((older.every, older.unaided)):
                self._note_older(unaided, least(totals.best, totals.wins > 0, 0), totals.best)

    def _note_older(self, unaided: int, cards_home: int, score: int) -> None:
        best = merit(self.mode.rules, cards_home, score)
        self._older_bests[unaided] = max(self._older_bests[unaided], best)

    def _in_order(self, unaided_only: bool) -> Totals:
        totals = Totals()
        for _, origin in sorted((older.until, origin) for origin, older in self.older.items()):
            totals.extend(self.older[origin].unaided if unaided_only else self.older[origin].every)
        for entry in self.entries(unaided_only):
            totals.count(entry.score, entry.won)
        return totals

    def _counted_twice(self) -> list[tuple[bool, int, bool]]:
        """The lesser results of deals that have more than one."""
        words = [word_for(entry) for entry in self.recent]
        for older in self.older.values():
            words += older.named.split()
        best: dict[str, str] = {}
        lesser = []
        for word in words:
            cards = word[:10]
            if cards in best:
                worse, word = sorted((word, best[cards]), key=result_in)
                lesser.append(result_in(worse))
            best[cards] = word
        return lesser

    def _trim(self) -> None:
        for entry in self.recent[:-RECENT_DEALS]:
            self.older.setdefault(entry.origin, Older(0, Totals(), Totals(), "")).add(entry)
            for unaided in range(1 if entry.aided else 2):
                self._note_older(unaided, entry.notes.get("cards_home", 0), entry.score)
                self.older_marks[unaided] = best_of([self.older_marks[unaided], marks_of(entry)])
        self.recent = self.recent[-RECENT_DEALS:]
        shared = [entry.cards for entry in self.recent if _is_a_challenge(entry)]
        length = 0
        for age, entry in enumerate(reversed(self.recent)):
            length += len(entry.moves)
            is_old = age >= _DEALS_WITH_MOVES and length > _MOVES_KEPT
            if is_old and entry.cards not in shared[-_SHARED_WITH_MOVES:]:
                entry.moves = ""
                entry.notes.pop("rival", None)


def _is_a_challenge(entry: Entry) -> bool:
    return "shared" in entry.notes or "rival" in entry.notes


def _with_fingerprints(saved: Any) -> Any:
    """Format 1 tells deals apart by their spelling, and names no older one and no daily."""
    for row in saved["recent"]:
        dates = (row[3], date_of(day_number(row[3]) - 1))  # It may have been left after midnight.
        dailies = [date for date in dates if row[0] == str(daily_number(date))]
        notes = {"daily": dailies[0]} if dailies else {}
        row += [fingerprint_of(DEFAULT_MODE, row[0]), notes]  # Its modes all share their decks.
    for row in saved["older"].values():
        row.append("")
    return saved


MIGRATIONS = (_with_fingerprints,)
