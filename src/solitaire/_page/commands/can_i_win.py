"""Can I still win? The answer tells of hidden cards, so it fixes the result, and asks first."""

from typing import Any

from solitaire._engine.game import move_count
from solitaire._page.commands import dealing, moving
from solitaire._page.play.line import Line
from solitaire._page.play.state import State
from solitaire._text import tr


def offer(state: State) -> None:
    attempt = state.deals.current
    dealing.show_the_table(state)
    state.dialog.open("can-i-win")
    if attempt.is_over:
        find_out(state)


def find_out(state: State) -> None:
    def keep(answer: Any) -> None:
        state.review.keep("last-win", answer)
        state.effects.say(tr("The answer is ready"))

    state.deals.fix_result(state.game)
    state.requests.ask("last-win", {"record": state.game.record()}, keep)


def go_back(state: State) -> None:
    """By Undo where it reaches, so that Redo can return."""
    last = (state.review.answers.get("last-win") or {}).get("last")
    if last is None:
        return
    dealing.show_the_table(state)
    attempt = state.deals.current
    while move_count(attempt.game) > last and attempt.game.can_undo:
        attempt.undo()
    state.deals.save()
    if move_count(attempt.game) > last:
        dealing.play_practice(state, Line("own", attempt.game, attempt.game.moves, last).game)
    moving.forget_position(state)
    state.notices.tell(tr("This position can be won. It is practice from here."))
