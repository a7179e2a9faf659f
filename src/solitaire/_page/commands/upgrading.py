"""What earlier releases have left behind: statistics of version 1.0, and values set aside."""

from collections.abc import Callable
from typing import Any

from solitaire._page.play.kept import attempt_key
from solitaire._page.play.state import State
from solitaire._page.saved import calendar, puzzles, settings
from solitaire._page.saved.keys import Key
from solitaire._page.saved.results import Results
from solitaire._page.saved.statistics import CATEGORIES, FIXED_DEALS, Category
from solitaire._page.saved.storage import name_set_aside


def upgrade_statistics(state: State) -> None:
    if state.statistics.is_from_version_1_0():
        state.statistics.store_migrated()
        add_all_past_dailies(state)


def add_all_past_dailies(state: State) -> None:
    for category in CATEGORIES:
        add_past_dailies(state, category, state.statistics.results(category))


def add_past_dailies(state: State, category: Category, results: Results) -> None:
    """Entries stored by version 1.0 are in no calendar, and do not say if the player peeked."""
    for entry in results.recent:
        date = None if "peeked" in entry.notes else entry.notes.get("daily")
        if date and not state.calendar.day(category.mode.key, date):
            start = {"on_time": True, "moment": entry.moment, "zone": 0}
            state.calendar.note_start(category.mode.key, date, start)
            state.calendar.note_result(category.mode.key, date, entry)
            state.unrated.add(category.name, entry.cards)


def take_back_set_aside(state: State, copies: list[str]) -> None:
    """A tab of version 1.0 sets aside each newer value that it meets, and begins it afresh."""
    for copy in sorted(copies):
        way = _way_back(state, name_set_aside(copy), copy[-8:])
        if way and state.storage.take_back(copy, *way):
            for name in state.deals.ids():
                state.deals.follow_statistics(name)


def _way_back(state: State, name: str, mark: str) -> tuple[Key, Callable[[Any], None]] | None:
    kind, _, which = name.partition(":")
    found = [category for category in CATEGORIES if category.key.name == name]
    if found:
        return found[0].key, lambda old: _merge_results(state, found[0], old, mark)
    ways: dict[str, tuple[Key, Callable[[Any], None]]] = {
        "settings": (
            settings.KEY,
            lambda old: state.deals.merge_settings(settings.stamped_values(old)),
        ),
        "reviewed": (FIXED_DEALS, state.statistics.merge_fixed),
        "puzzles": (puzzles.KEY, lambda old: state.puzzles.merge(old, state.window.moment)),
        "calendar": (calendar.month_key(which), lambda old: state.calendar.merge(which, old)),
        "deal": (attempt_key(which), state.deals.merge_in),
    }
    return ways.get(kind) if bool(which) == (kind in ("calendar", "deal")) else None


def _merge_results(state: State, category: Category, results: Results, mark: str) -> None:
    afresh = state.statistics.results(category)
    if results.origin == afresh.origin and afresh.origin in afresh.older:
        results.rename_origin(results.origin + mark)  # Or its deals would pass for those totalled.
    upgrade_statistics(state)
    state.statistics.merge(category, results)
    for one in (afresh, results):
        add_past_dailies(state, category, one)
