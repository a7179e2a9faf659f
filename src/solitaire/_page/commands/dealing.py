"""The ways to come by a deal: shuffled, by level, daily, by number, by link, or again."""

from collections.abc import Callable

from solitaire._engine.game import Game, new_game, restarted
from solitaire._engine.levels import ANY
from solitaire._engine.modes import Mode
from solitaire._page.commands import levels
from solitaire._page.commands.moving import forget_position
from solitaire._page.play.attempt import Attempt, labels_for
from solitaire._page.play.requests import ABOUT_A_REVIEW
from solitaire._page.play.state import State
from solitaire._page.saved.entries import game_of
from solitaire._page.saved.statistics import category_named
from solitaire._text import tr


def deal_next(state: State) -> None:
    mode = state.deals.next_mode
    level = state.settings.level(mode)
    ready = None if level == ANY else levels.ready_deal(state, mode, level)
    if ready or level == ANY:
        _deal_fresh(state, mode, level, ready)
        return

    def deal(number: int | None) -> None:
        if (mode, level) == (state.deals.next_mode, state.settings.level(mode)):
            _deal_fresh(state, mode, level, number)
        else:
            deal_next(state)  # The choice has changed meanwhile.

    search_then_deal(state, mode, level, state.shuffler.draw_deal(mode), deal)
    levels.find_spare_deals(state)


def deal_again(state: State, category_name: str, cards: str) -> None:
    category = category_named(category_name)
    entry = state.statistics.results(category).entry_for(cards)
    if entry:
        _start_over(state, game_of(category.mode, entry.deal), category.level_of(entry))


def resume(state: State, *id_parts: str) -> None:
    state.deals.resume(":".join(id_parts))
    _dealt(state)


def restart(state: State) -> None:
    """The deal that is shown, which in a review may not be the one in progress."""
    attempt = state.deals.current
    if state.review.line:
        _start_over(state, state.shown_game, ANY)
    elif attempt.game.moves or attempt.touched:
        _start_over(state, attempt.game, attempt.level)
    else:
        show_the_table(state)


def play_practice(state: State, game: Game, **labels: object) -> None:
    state.deals.start_practice(Attempt(game, chosen=True, **labels))
    _dealt(state)


def _start_over(state: State, game: Game, level: str) -> None:
    state.deals.fix_result(game)
    play_practice(state, restarted(game), **labels_for(level))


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
    state: State, mode: Mode, level: str, first: int, deal: Callable[[int | None], None]
) -> None:
    """`deal` is given the first of the level from that one on, or None if there is no solver."""

    def on_found(number: int | None) -> None:
        state.notices.forget_position()
        if state.review.line or state.dialog.name == "can-i-win":  # The player has moved on.
            return
        deal(number)
        if not number:
            state.notices.warn(tr("The solver could not run, so this deal may not be winnable."))

    show_the_table(state)
    state.notices.tell(tr("Finding a winnable deal…"))
    state.requests.ask("deal", {"mode": mode.key, "level": level, "seed": first}, on_found)


def _deal_fresh(state: State, mode: Mode, level: str, deal: int | None) -> None:
    """With no `deal` of the level, it is a plain shuffle."""
    game = new_game(mode, deal) if deal else state.shuffler.shuffled(mode)
    state.deals.start(Attempt(game, **labels_for(level if deal else ANY)))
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
    levels.prepare(state)


def show_the_table(state: State) -> None:
    """Clears away any dialog, review or puzzle."""
    state.dialog.close()
    state.review.begin(None)
    state.hand.put_back()
    state.requests.cancel(*ABOUT_A_REVIEW)
