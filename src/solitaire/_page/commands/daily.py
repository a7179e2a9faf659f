"""The daily deal, and its calendar."""

from solitaire._engine.daily import daily_deal, is_chosen, may_be_daily
from solitaire._engine.game import Game, mode_of, new_game
from solitaire._engine.levels import WINNABLE
from solitaire._engine.modes import Mode, mode_with_key
from solitaire._page.commands import dealing, upgrading
from solitaire._page.play.state import State

_GRACE_AFTER_MIDNIGHT_MS = 3_600_000


def deal_daily(state: State, mode_key: str = "", date: str = "") -> None:
    mode = mode_with_key(mode_key) if mode_key else state.deals.next_mode
    day = date or state.window.date
    known, first = _known_deal(state, mode, day), daily_deal(mode, day)

    def deal(number: int | None) -> None:
        play_named(state, new_game(mode, number or first), day)

    if known:
        deal(known)
    else:
        dealing.search_then_deal(state, mode, WINNABLE, first, deal)


def play_named(state: State, game: Game, date: str | None, **labels: object) -> None:
    """Today's daily is that, however it was named. A day that has been begun keeps its deal."""
    mode, today = mode_of(game), state.window.date

    todays = _known_deal(state, mode, today)
    is_todays = game.deck == mode.family.deck_of(todays or daily_deal(mode, today), mode.variant)
    if is_todays or (not todays and may_be_daily(mode, today, game.deal)):
        date = today
    elif date and _known_deal(state, mode, date) not in (None, game.deal):
        date = None
    if date:
        labels.update(daily=date)
    if date == today:
        labels.update(on_time_until=state.window.moment + _GRACE_AFTER_MIDNIGHT_MS)
    dealing.play_named(state, game, labels)


def open_calendar(state: State) -> None:
    upgrading.add_all_past_dailies(state)
    state.hand.put_back()
    state.dialog.open("calendar")


def _known_deal(state: State, mode: Mode, date: str) -> int | None:
    """Nothing, if it takes a search to find."""
    begun = state.calendar.day(mode.key, date)
    if begun and "deal" in begun:
        return int(begun["deal"])
    return daily_deal(mode, date) if begun or is_chosen(mode, date) else None
