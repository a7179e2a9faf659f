"""The ways to come by a deal: shuffled, winnable, daily, by number, by link, or again."""

from collections.abc import Callable

from solitaire._engine.game import Game, new_game, restarted
from solitaire._engine.modes import MODES, Mode
from solitaire._page.commands.moving import forget_position
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.requests import ABOUT_A_REVIEW
from solitaire._page.play.state import State
from solitaire._page.saved import settings
from solitaire._page.saved.entries import game_of
from solitaire._page.saved.statistics import category_named
from solitaire._text import tr

_SPARE_DEALS = 3


def deal_next(state: State) -> None:
    mode = state.deals.next_mode
    if not state.settings.is_on(settings.WINNABLE):
        _deal_shuffled(state, mode, None)
        return
    ready = state.spare_deals.deals(mode)
    if ready:
        state.spare_deals.remove(mode, ready[0])
        _deal_shuffled(state, mode, ready[0])
    else:
        first = state.shuffler.draw_deal(mode)
        search_then_deal(state, mode, first, lambda deal: _deal_when_found(state, mode, deal))
        find_spare_deals(state)


def find_spare_deals(state: State) -> None:
    """Has winnable deals proven ahead of need, for the chosen mode and then its family."""
    if not state.settings.is_on(settings.WINNABLE) or state.requests.is_open("spare-deal"):
        return
    chosen = state.deals.next_mode
    modes = [chosen] + [mode for mode in MODES if mode.family is chosen.family]
    short = [mode for mode in modes if len(state.spare_deals.deals(mode)) < _SPARE_DEALS]

    def keep(deal: int | None) -> None:
        if deal:
            state.spare_deals.add(short[0], deal)
            find_spare_deals(state)

    if short:
        question = {"mode": short[0].key, "seed": state.shuffler.draw_deal(short[0])}
        state.requests.ask("spare-deal", question, keep)


def deal_again(state: State, category_name: str, cards: str) -> None:
    category = category_named(category_name)
    entry = state.statistics.results(category).entry_for(cards)
    if entry:
        _start_over(state, game_of(category.mode, entry.deal), category.winnable)


def resume(state: State, *id_parts: str) -> None:
    state.deals.resume(":".join(id_parts))
    _dealt(state)


def restart(state: State) -> None:
    """The deal that is shown, which in a review may not be the one in progress."""
    attempt = state.deals.current
    if state.review.line:
        _start_over(state, state.shown_game, False)
    elif attempt.game.moves or attempt.touched:
        _start_over(state, attempt.game, attempt.winnable)
    else:
        show_the_table(state)


def play_practice(state: State, game: Game, **labels: object) -> None:
    state.deals.start_practice(Attempt(game, chosen=True, **labels))
    _dealt(state)


def _start_over(state: State, game: Game, winnable: bool) -> None:
    state.deals.fix_result(game)
    play_practice(state, restarted(game), winnable=winnable)


def play_named(state: State, game: Game, labels: dict[str, object]) -> None:
    on_the_table = state.deals.current
    if state.requests.is_open("deal"):
        forget_position(state)
    state.deals.start_named(Attempt(game, chosen=True, **labels))
    if state.deals.current is on_the_table:
        show_the_table(state)
    else:
        _dealt(state)


def search_then_deal(
    state: State, mode: Mode, first: int, deal: Callable[[int | None], None]
) -> None:
    """`deal` is given the first winnable deal from that one on, or None if there is no solver."""

    def on_found(number: int | None) -> None:
        state.notices.forget_position()
        if state.review.line or state.dialog.name == "can-i-win":  # The player has moved on.
            return
        deal(number)
        if not number:
            state.notices.warn(tr("The solver could not run, so this deal may not be winnable."))

    show_the_table(state)
    state.notices.tell(tr("Finding a winnable deal…"))
    state.requests.ask("deal", {"mode": mode.key, "seed": first}, on_found)


def _deal_when_found(state: State, mode: Mode, deal: int | None) -> None:
    if mode == state.deals.next_mode and state.settings.is_on(settings.WINNABLE):
        _deal_shuffled(state, mode, deal)
    else:
        deal_next(state)  # The choice has changed meanwhile, and the proof holds only for `mode`.


def _deal_shuffled(state: State, mode: Mode, winnable_deal: int | None) -> None:
    game = new_game(mode, winnable_deal) if winnable_deal else state.shuffler.shuffled(mode)
    state.deals.start(Attempt(game, winnable=bool(winnable_deal)))
    _dealt(state)


def _dealt(state: State) -> None:
    attempt = state.deals.current
    show_the_table(state)
    forget_position(state)
    if not attempt.game.moves:
        state.effects.add("deal")
    if attempt.touched:
        state.notices.tell(tr("Back to the deal that you left."))
    else:
        state.effects.say(tr("Practice deal") if attempt.practice else tr("New deal"))
    find_spare_deals(state)


def show_the_table(state: State) -> None:
    """Clears away any dialog, review or puzzle."""
    state.dialog.close()
    state.review.begin(None)
    state.hand.put_back()
    state.requests.cancel(*ABOUT_A_REVIEW)
