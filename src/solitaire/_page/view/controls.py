"""The row of buttons under the cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._page.play.analysis import Line
from solitaire._page.play.state import State
from solitaire._page.view.markup import aria, button, tag
from solitaire._text import tr

if TYPE_CHECKING:
    from solitaire._page.view.markup import Node


def controls(state: State) -> list[Node]:
    if state.analysis.line:
        return _line_controls(state.analysis.line)
    game, deals = state.game, state.deals
    if game.can_finish:
        middle = _control(tr("Finish"), "finish", "finish.lit")
    elif state.notices.is_stuck:
        middle = _control(tr("Review"), "review", "review.lit")
    else:
        middle = tag("span")  # Keeps the other buttons still, and New game away from Undo.
    thinking = aria(state.requests.is_open("hint"))
    return [
        _control(tr("Undo"), "undo", "undo", game.can_undo or bool(deals.previous)),
        _control(tr("Redo"), "redo", "redo", bool(deals.current.redo_steps)),
        _control(tr("Hint"), "hint", "hint", not game.won, aria_busy=thinking),
        middle,
        _control(tr("New game"), "new-game", "new"),
    ]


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


def _control(text: str, action: str, icon: str, enabled: bool = True, **attributes: object) -> Node:
    """Dimmed rather than disabled, so that a button under the keyboard's focus keeps it."""
    return button(text, action, "." + icon, aria_disabled=aria(not enabled), **attributes)
