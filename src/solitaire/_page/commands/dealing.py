"""The ways to come by a deal: shuffled, winnable, daily, by number, by link, or again."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from solitaire._engine.deals import daily_number, read_deal
from solitaire._engine.errors import SolitaireError
from solitaire._engine.game import mode_of, new_game, restarted
from solitaire._engine.links import read_link
from solitaire._engine.modes import Mode
from solitaire._page.commands.moving import forget_position
from solitaire._page.families import MODES
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.state import State
from solitaire._page.saved import settings
from solitaire._page.saved.entries import game_of
from solitaire._page.saved.statistics import category_named
from solitaire._text import tr

if TYPE_CHECKING:
    from collections.abc import Callable

_WINNABLE_IN_RESERVE = 3


def deal_next(state: State) -> None:
    mode = state.settings.mode
    if not state.settings.is_on(settings.WINNABLE):
        _deal_shuffled(state, mode, None)
        return
    ready = state.reserve.deals(mode)
    if ready:
        state.reserve.remove(mode, ready[0])
        _deal_shuffled(state, mode, ready[0])
    else:
        state.notices.tell(tr("Finding a winnable deal…"))
        _find_winnable(state, "deal", mode, lambda deal: _deal_when_found(state, mode, deal))
    stock_up(state)


def stock_up(state: State) -> None:
    """Has winnable deals proven ahead of need, those of the chosen mode first."""
    if not state.settings.is_on(settings.WINNABLE) or state.requests.is_open("reserve"):
        return
    modes = (state.settings.mode,) + MODES
    short = [mode for mode in modes if len(state.reserve.deals(mode)) < _WINNABLE_IN_RESERVE]

    def keep(deal: int | None) -> None:
        if deal:
            state.reserve.add(short[0], deal)
            stock_up(state)

    if short:
        _find_winnable(state, "reserve", short[0], keep)


def deal_daily(state: State) -> None:
    date, mode = state.window.date, state.settings.mode
    if (state.deals.current.daily, mode_of(state.game)) == (date, mode):
        _show_the_table(state)
    else:
        play_chosen(state, Attempt(new_game(mode, daily_number(date)), daily=date))


def deal_number(state: State, typed: str) -> None:
    play_chosen(state, Attempt(new_game(state.settings.mode, read_deal(typed))))


def deal_again(state: State, category_name: str, cards: str) -> None:
    category = category_named(category_name)
    entry = state.statistics.results(category).entry_for(cards)
    if entry:
        play_chosen(state, Attempt(game_of(category.mode, entry.deal)))


def restart(state: State) -> None:
    old = state.deals.current
    play_chosen(state, Attempt(restarted(old.game), False, old.winnable, old.daily, old.link))


def open_link(state: State, fragment: str, at_start: bool) -> None:
    name = f"{crc32(fragment.encode()):08x}"
    if at_start and state.deals.current.link == name:
        return  # A reload resumes.
    try:
        game = read_link(fragment)
    except SolitaireError as error:
        state.notices.warn(tr("That link cannot be opened: {fault}.", fault=str(error)))
        return
    state.notices.end_warning()
    play_chosen(state, Attempt(game, practice=bool(game.moves), link=name))


def play_chosen(state: State, attempt: Attempt, animated: bool = True) -> None:
    state.deals.start_chosen(attempt)
    _dealt(state, animated)


def _find_winnable(
    state: State, kind: str, mode: Mode, on_found: Callable[[int | None], None]
) -> None:
    state.requests.ask(kind, {"mode": mode.key, "seed": state.shuffler.draw_number()}, on_found)


def _deal_when_found(state: State, mode: Mode, deal: int | None) -> None:
    _deal_shuffled(state, mode, deal)
    if not deal:
        state.notices.warn(
            tr("This browser cannot run the solver, so this deal may not be winnable.")
        )


def _deal_shuffled(state: State, mode: Mode, winnable_deal: int | None) -> None:
    game = new_game(mode, winnable_deal) if winnable_deal else state.shuffler.shuffled(mode)
    state.deals.start(Attempt(game, winnable=bool(winnable_deal)))
    _dealt(state, True)


def _dealt(state: State, animated: bool) -> None:
    _show_the_table(state)
    forget_position(state)
    if animated:
        state.effects.add("deal")
    state.effects.say(tr("Practice deal") if state.deals.current.practice else tr("New deal"))


def _show_the_table(state: State) -> None:
    state.dialog.close()
    state.analysis.show(None)
