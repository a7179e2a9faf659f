"""The statistics of one mode: the latest deals one by one, and older ones as totals.

Totals are kept apart for each origin, which is a device since its last reset, and say up to what
moment they count. Two books can then be merged in any order, any number of times, and no entry is
counted twice.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from solitaire._engine.deals import is_whole_number
from solitaire._engine.errors import UnreadableError
from solitaire._engine.rules import is_profit

if TYPE_CHECKING:
    from typing import Any

RECENT_DEALS = 250
MAX_ORIGINS = 100
_DEALS_WITH_MOVES = 10
_LONGEST_MOVES_KEPT = 5000


@dataclass(frozen=False)
class Entry:
    deal: str  # Its number, or its deck.
    origin: str
    moment: int  # When it ended, in milliseconds since 1970; later than its origin's last.
    date: str
    score: int
    won: bool
    aided: bool
    moves: str  # Kept for the latest few, to review them.


_ENTRY_FIELDS = ("deal", "origin", "moment", "date", "score", "won", "aided", "moves")
_ENTRY_TYPES = (str, str, int, str, int, bool, bool, str)
_TOTALS_FIELDS = ("deals", "wins", "in_profit", "total", "best", "streak", "best_streak")


@dataclass(frozen=False)
class Totals:
    deals: int = 0
    wins: int = 0
    in_profit: int = 0
    total: int = 0
    best: int = 0
    streak: int = 0
    best_streak: int = 0

    def count(self, entry: Entry) -> None:
        won, score = int(entry.won), entry.score
        self.extend(Totals(1, won, int(is_profit(score)), score, score, won, won))

    def extend(self, later: Totals) -> None:
        if not later.deals:
            return
        self.best = max(self.best, later.best) if self.deals else later.best
        self.streak = later.streak + (self.streak if later.wins == later.deals else 0)
        self.best_streak = max(self.best_streak, later.best_streak, self.streak)
        self.deals += later.deals
        self.wins += later.wins
        self.in_profit += later.in_profit
        self.total += later.total


@dataclass(frozen=False)
class Older:
    """One origin's deals up to a moment: all of them, and those without Undo or Hint."""

    until: int
    every: Totals
    unaided: Totals


class Book:
    def __init__(self, origin: str) -> None:
        self.origin = origin
        self.recent: list[Entry] = []
        self.older: dict[str, Older] = {}

    def entry_for(self, deal: str) -> Entry | None:
        for entry in self.recent:
            if entry.deal == deal:
                return entry
        return None

    def add(self, entry: Entry) -> None:
        if self.recent:  # The device's clock may have been put back.
            entry.moment = max(entry.moment, self.recent[-1].moment + 1)
        if len(entry.moves) > _LONGEST_MOVES_KEPT:
            entry.moves = ""
        self.recent.append(entry)
        self._trim()

    def remove(self, deal: str) -> None:
        self.recent = [entry for entry in self.recent if entry.deal != deal]

    def merge(self, other: Book) -> None:
        for origin, older in other.older.items():
            if origin not in self.older or self.older[origin].until < older.until:
                self.older[origin] = older
        by_deal: dict[str, Entry] = {}
        for entry in self.recent + other.recent:
            folded, rival = self.older.get(entry.origin), by_deal.get(entry.deal)
            if folded and entry.moment <= folded.until:
                continue
            if not rival or _supersedes(entry, rival):
                by_deal[entry.deal] = entry
        self.recent = sorted(by_deal.values(), key=lambda entry: (entry.moment, entry.deal))
        self._trim()
        if len(self.older) > MAX_ORIGINS:
            raise UnreadableError(f"it would merge more than {MAX_ORIGINS} devices")

    def entries(self, unaided_only: bool) -> list[Entry]:
        return [entry for entry in self.recent if not (unaided_only and entry.aided)]

    def totals(self, unaided_only: bool) -> Totals:
        totals = Totals()
        for _, origin in sorted((older.until, origin) for origin, older in self.older.items()):
            totals.extend(self.older[origin].unaided if unaided_only else self.older[origin].every)
        for entry in self.entries(unaided_only):
            totals.count(entry)
        return totals

    def to_saved(self) -> dict[str, Any]:
        older = {
            origin: [old.until, _row(old.every, _TOTALS_FIELDS), _row(old.unaided, _TOTALS_FIELDS)]
            for origin, old in self.older.items()
        }
        recent = [_row(entry, _ENTRY_FIELDS) for entry in self.recent]
        return {"origin": self.origin, "older": older, "recent": recent}

    @staticmethod
    def from_saved(saved: Any) -> Book:
        book = Book(saved["origin"])
        book.recent = [Entry(*row) for row in saved["recent"]]
        for origin, (until, every, unaided) in saved["older"].items():
            book.older[origin] = Older(until, Totals(*every), Totals(*unaided))
        return book

    def _trim(self) -> None:
        for entry in self.recent[:-RECENT_DEALS]:
            older = self.older.setdefault(entry.origin, Older(0, Totals(), Totals()))
            older.until = entry.moment
            older.every.count(entry)
            if not entry.aided:
                older.unaided.count(entry)
        self.recent = self.recent[-RECENT_DEALS:]
        for entry in self.recent[:-_DEALS_WITH_MOVES]:
            entry.moves = ""


def checked_book(saved: Any) -> Book:
    """A book from a file, which unlike the shelf has no checksum to vouch for it."""
    try:
        book = Book.from_saved(saved)
    except (ValueError, KeyError, TypeError, AttributeError):
        raise UnreadableError("a mode's deals are not laid out as an export lays them out")
    if len(book.recent) > RECENT_DEALS:
        raise UnreadableError(f"a mode lists more than {RECENT_DEALS} deals")
    for number, entry in enumerate(book.recent, 1):
        values = _row(entry, _ENTRY_FIELDS)
        typed = tuple(map(type, values)) == _ENTRY_TYPES and _are_counts(
            [entry.moment, entry.score]
        )
        if not typed or len(entry.deal + entry.origin) > 130 or not _is_date(entry.date):
            raise UnreadableError(f"deal {number} of a mode is damaged")
        if len(entry.moves) > _LONGEST_MOVES_KEPT:
            entry.moves = ""
    for origin, old in book.older.items():
        numbers = [old.until] + _row(old.every, _TOTALS_FIELDS) + _row(old.unaided, _TOTALS_FIELDS)
        if (
            len(origin) > 20
            or not _are_counts(numbers)
            or old.every.deals < 0
            or old.unaided.deals < 0
        ):
            raise UnreadableError("the totals of a mode are damaged")
    return book


def _supersedes(entry: Entry, rival: Entry) -> bool:
    """A deal counts once: as its device last ended it, and on the device that did best."""
    if entry.origin == rival.origin:
        return entry.moment > rival.moment
    return (-entry.score, entry.moment, entry.origin) < (-rival.score, rival.moment, rival.origin)


def _row(item: object, fields: tuple[str, ...]) -> list[Any]:
    return [getattr(item, field) for field in fields]


def _is_date(text: str) -> bool:
    return len(text) == 10 and text[4] + text[7] == "--" and text.replace("-", "").isdigit()


def _are_counts(values: list[Any]) -> bool:
    return all(is_whole_number(value) and abs(value) < 10**15 for value in values)
