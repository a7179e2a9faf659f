"""The daily deal, and its calendar."""

from __future__ import annotations

from solitaire._engine.daily import daily_deal
from solitaire._engine.game import new_game
from solitaire._engine.modes import mode_with_key
from solitaire._page.commands import dealing, upgrading
from solitaire._page.play.state import State


def deal_daily(state: State, mode_key: str = "", date: str = "") -> None:
    mode, date = (
        mode_with_key(mode_key) if mode_key else state.settings.mode,
        date or state.window.date,
    )
    dealing.play_named(state, new_game(mode, daily_deal(mode, date)), date)


def open_calendar(state: State) -> None:
    upgrading.add_past_dailies(state)
    state.hand.put_back()
    state.dialog.open("calendar")
