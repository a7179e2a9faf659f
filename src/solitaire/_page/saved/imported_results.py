"""Statistics from a backup file. Unlike storage it has no checksum, so each value is checked."""

from typing import Any

from solitaire._engine.errors import UnreadableError
from solitaire._page.saved.entries import ENTRY_FIELDS, TOTALS_FIELDS, Entry, row_of
from solitaire._page.saved.results import (
    LONGEST_MOVES_KEPT,
    RECENT_DEALS,
    Older,
    Results,
    result_in,
)
from solitaire._page.saved.shapes import NOTES, fits, is_date
from solitaire._page.saved.statistics import Category
from solitaire._text import tr

_ENTRY_SHAPES = (str, str, int, is_date, int, bool, bool, str, str, NOTES)


def checked_results(category: Category, saved: Any, version: int) -> Results:
    try:
        if len(saved["recent"]) > RECENT_DEALS:
            raise UnreadableError(tr("a mode lists more than {most} deals", most=RECENT_DEALS))
        results: Results = category.key.migrated(saved, version)
        totals_are_sound = all(_is_sound_total(*pair) for pair in results.older.items())
    except UnreadableError:
        raise
    except (ValueError, KeyError, TypeError, IndexError, AttributeError):
        raise UnreadableError(tr("a mode's deals are not laid out as an export lays them out"))
    for number, entry in enumerate(results.recent, 1):
        if not _is_sound_entry(entry):
            raise UnreadableError(tr("deal {number} of a mode is damaged", number=number))
        if len(entry.moves) > LONGEST_MOVES_KEPT:
            entry.moves = ""
    if not (totals_are_sound and fits(results.older_marks, [{str: int}])) or (
        len(results.older_marks) != 2
    ):
        raise UnreadableError(tr("the totals of a mode are damaged"))
    return results


def _is_sound_entry(entry: Entry) -> bool:
    return (
        all(fits(*pair) for pair in zip(row_of(entry, ENTRY_FIELDS), _ENTRY_SHAPES))
        and ("skill" not in entry.notes or "vs_par" in entry.notes)
        and len(entry.deal + entry.origin) <= 230
        and len(entry.cards) == 10
        and all(digit in "0123456789abcdef" for digit in entry.cards)
    )


def _is_sound_total(origin: str, older: Older) -> bool:
    numbers = row_of(older.every, TOTALS_FIELDS) + row_of(older.unaided, TOTALS_FIELDS)
    return (
        len(origin) <= 20
        and fits(
            [older.until] + numbers + [result_in(word)[1] for word in older.named.split()], [int]
        )
        and 0 <= older.unaided.deals <= older.every.deals
    )
