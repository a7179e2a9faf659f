"""The row of buttons under the cards."""

from solitaire._page.play.attempt import Attempt
from solitaire._page.play.state import State
from solitaire._page.view.buttons import control
from solitaire._page.view.markup import Node, aria
from solitaire._text import tr, trc


def controls(state: State) -> list[Node]:
    """Always five, so that none moves. Finish and Review borrow the place of Daily."""
    if state.review.line:
        from solitaire._page.view.review_bar import line_controls  # Not needed at the start.

        return line_controls(state, state.review.line)
    game, deals = state.game, state.deals
    if game.can_finish:
        # Translators: Plays the remaining cards home.
        fourth = control(trc("control", "Finish"), "finish", "finish.lit")
    elif state.notices.is_stuck:
        fourth = control(_review_name(deals.current), "review", "review.lit")
    else:
        fourth = _daily(state)
    thinking = aria(state.requests.is_open("hint", "plan", "way-back"))
    return [
        control(trc("control", "Undo"), "undo", "undo", game.can_undo or bool(deals.previous)),
        control(trc("control", "Redo"), "redo", "redo", bool(deals.current.redo_steps)),
        control(trc("control", "Hint"), "hint", "hint", not game.won, aria_busy=thinking),
        fourth,
        control(trc("control", "New game"), "new-game", "new"),
    ]


def _review_name(attempt: Attempt) -> str:
    """A review fixes the result of a deal that could still go on, so its button says so."""
    # Translators: Ends the deal and opens its review.
    return trc("control", "End and review") if attempt.is_under_way else trc("control", "Review")


def _daily(state: State) -> Node:
    if state.calendar.has_played(state.deals.next_mode.key, state.window.date):
        # Translators: The daily deal.
        return control(trc("control", "Daily"), "calendar", "calendar")
    return control(
        trc("control", "Daily"), "daily", "daily.waiting", title=tr("Today's deal is waiting")
    )
