"""The daily deal, and its calendar."""

from __future__ import annotations

from solitaire._engine.daily import daily_deal
from solitaire._engine.dates import date_of, day_number
from solitaire._engine.game import new_game
from solitaire._engine.modes import Mode, mode_with_key
from solitaire._page.commands import dealing
from solitaire._page.play.state import State
from solitaire._page.saved.entries import Entry
from solitaire._page.saved.statistics import CATEGORIES


def deal_daily(state: State, mode_key: str = "", date: str = "") -> None:
    mode, date = (
        mode_with_key(mode_key) if mode_key else state.settings.mode,
        date or state.window.date,
    )
    dealing.play_named(state, new_game(mode, daily_deal(mode, date)), date)


def open_calendar(state: State) -> None:
    add_past_dailies(state)
    state.hand.put_back()
    state.dialog.open("calendar")


def add_past_dailies(state: State) -> None:
    """Version 1.0 had no calendar, so its dailies are only in the statistics."""
    for category in CATEGORIES:
        if category.winnable:
            continue
        for entry in state.statistics.results(category).recent:
            date = None if "peeked" in entry.notes else _date_if_daily(category.mode, entry)
            if date and not state.calendar.day(category.mode.key, date):
                state.calendar.note_start(category.mode.key, date, True, entry.moment, 0)
                state.calendar.note_result(category.mode.key, date, entry)
                state.unrated.add(category.name, entry.cards)


def _date_if_daily(mode: Mode, entry: Entry) -> str | None:
    """It may have been left after midnight."""
    dates = (entry.date, date_of(day_number(entry.date) - 1))
    return next((date for date in dates if str(daily_deal(mode, date)) == entry.deal), None)
