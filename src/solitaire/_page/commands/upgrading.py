"""What is done once with the statistics of version 1.0, when no tap is waiting."""

from __future__ import annotations

from solitaire._page.play.state import State
from solitaire._page.saved.statistics import CATEGORIES


def upgrade_statistics(state: State) -> None:
    if state.statistics.is_from_version_1_0():
        state.statistics.store_migrated()
        add_past_dailies(state)


def add_past_dailies(state: State) -> None:
    """That version had no calendar, and its entries do not say whether the player peeked."""
    for category in CATEGORIES:
        for entry in state.statistics.results(category).recent:
            date = None if "peeked" in entry.notes else entry.notes.get("daily")
            if date and not state.calendar.day(category.mode.key, date):
                state.calendar.note_start(category.mode.key, date, True, entry.moment, 0)
                state.calendar.note_result(category.mode.key, date, entry)
                state.unrated.add(category.name, entry.cards)
