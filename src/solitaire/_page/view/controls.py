"""The row of buttons under the cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._page.play.analysis import Line
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.state import State
from solitaire._page.view.icons import icon
from solitaire._page.view.markup import aria, tag
from solitaire._text import tr

if TYPE_CHECKING:
    from solitaire._page.view.markup import Node


def controls(state: State) -> list[Node]:
    """Always five, so that none moves. Finish and Review borrow the place of Daily."""
    if state.analysis.line:
        return _line_controls(state.analysis.line)
    game, deals = state.game, state.deals
    if game.can_finish:
        fourth = _control(tr("Finish"), "finish", "finish.lit")
    elif state.notices.is_stuck:
        fourth = _control(review_name(deals.current), "review", "review.lit")
    else:
        fourth = _daily(state)
    thinking = aria(state.requests.is_open("hint"))
    return [
        _control(tr("Undo"), "undo", "undo", game.can_undo or bool(deals.previous)),
        _control(tr("Redo"), "redo", "redo", bool(deals.current.redo_steps)),
        _control(tr("Hint"), "hint", "hint", not game.won, aria_busy=thinking),
        fourth,
        _control(tr("New game"), "new-game", "new"),
    ]


def review_name(attempt: Attempt) -> str:
    """A review fixes the result of a deal that could still go on, so its button says so."""
    return tr("End and review") if attempt.is_unfinished and not attempt.fixed else tr("Review")


def _line_controls(line: Line) -> list[Node]:
    more = bool(line.next_move)
    return [
        _control(tr("Back"), "line-back", "undo", line.step > 0),
        _control(tr("Next"), "line-forward", "redo", more),
        _control(tr("Pause"), "line-pause", "pause")
        if line.is_playing
        else _control(tr("Watch"), "line-watch", "watch", more),
        _control(tr("Play on"), "play-on", "new.lit", not line.game.won),
        _control(tr("Review"), "line-leave", "review"),
    ]


def _daily(state: State) -> Node:
    if not state.deals.daily_is_waiting(state.settings.mode):
        return _control(tr("Daily"), "daily", "daily")
    return _control(tr("Daily"), "daily", "daily.waiting", title=tr("Today's deal is waiting"))


def _control(
    text: str, action: str, style: str, enabled: bool = True, **attributes: object
) -> Node:
    """`style` is an icon's name, then any classes.

    It is dimmed rather than disabled, so that a button under the keyboard's focus keeps it.
    """
    parts = (icon(style.partition(".")[0]), text)
    dimmed = aria(not enabled)
    return tag(
        "button." + style, *parts, type="button", data_do=action, aria_disabled=dimmed, **attributes
    )
