"""The statistics as a file. Unlike storage, a file has no checksum, so each value is checked."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from solitaire._engine.deals import is_whole_number
from solitaire._engine.errors import UnreadableError
from solitaire._page.saved.entries import ENTRY_FIELDS, TOTALS_FIELDS, Entry, row_of
from solitaire._page.saved.results import LONGEST_MOVES_KEPT, RECENT_DEALS, Older, Results
from solitaire._page.saved.statistics import CATEGORIES, Category, Statistics
from solitaire._text import tr

if TYPE_CHECKING:
    from typing import Any

FORMAT = 2
MAX_BYTES = 2_000_000
MAX_ORIGINS = 100
_KIND = "solitaire statistics"
_ENTRY_TYPES = (str, str, int, str, int, bool, bool, str, str, dict)


def exported(statistics: Statistics) -> str:
    modes = {category.name: statistics.results(category).to_saved() for category in CATEGORIES}
    return json.dumps({"kind": _KIND, "format": FORMAT, "modes": modes}) + "\n"


def import_into(statistics: Statistics, text: str) -> int:
    """Merges a file in, all of it or none. Returns how many deals were new."""
    export = _read_export(text)
    lists, added = [], 0
    for category in CATEGORIES:
        if category.name in export["modes"]:
            theirs = _checked_results(category, export["modes"][category.name], export["format"])
            merged = statistics.results(category)
            added -= merged.totals(False).deals
            merged.merge(theirs)
            added += merged.totals(False).deals
            if len(merged.older) > MAX_ORIGINS:
                raise UnreadableError(
                    tr("it would merge more than {most} devices", most=MAX_ORIGINS)
                )
            lists.append((category, merged))
    for category, merged in lists:
        statistics.merge(category, merged)
    return added


def _read_export(text: str) -> Any:
    try:
        export = json.loads(text[text.index("{") :])
    except (ValueError, RuntimeError):
        raise UnreadableError(tr("it is not a whole JSON file"))
    version = export["format"] if is_whole_number(export.get("format")) else 0
    if export.get("kind") != _KIND:
        raise UnreadableError(tr("it is not an export of this game's statistics"))
    if version > FORMAT:
        raise UnreadableError(tr("it is from a newer version of the game"))
    if version < 1 or not isinstance(export.get("modes"), dict):
        raise UnreadableError(tr('its "format" or its "modes" are damaged'))
    return export


def _checked_results(category: Category, saved: Any, version: int) -> Results:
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
    if not totals_are_sound:
        raise UnreadableError(tr("the totals of a mode are damaged"))
    return results


def _is_sound_entry(entry: Entry) -> bool:
    return (
        tuple(map(type, row_of(entry, ENTRY_FIELDS))) == _ENTRY_TYPES
        and _are_counts([entry.moment, entry.score])
        and len(entry.deal + entry.origin) <= 230
        and len(entry.cards) == 10
        and all(digit in "0123456789abcdef" for digit in entry.cards)
        and _is_date(entry.date)
    )


def _is_sound_total(origin: str, older: Older) -> bool:
    numbers = row_of(older.every, TOTALS_FIELDS) + row_of(older.unaided, TOTALS_FIELDS)
    return (
        len(origin) <= 20
        and _are_counts([older.until] + numbers + [result[1] for result in older.results()])
        and 0 <= older.unaided.deals <= older.every.deals
    )


def _is_date(text: str) -> bool:
    return len(text) == 10 and text[4] + text[7] == "--" and text.replace("-", "").isdigit()


def _are_counts(values: list[Any]) -> bool:
    return all(is_whole_number(value) and abs(value) < 10**15 for value in values)
