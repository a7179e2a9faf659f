"""What each button does. An action is a name, then any options, joined by colons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.errors import SolitaireError
from solitaire._page.commands import (
    coaching,
    dealing,
    dialogs,
    moving,
    reviewing,
    settings,
    sharing,
    statistics,
)
from solitaire._page.play.state import State
from solitaire._text import tr

if TYPE_CHECKING:
    from collections.abc import Callable

    Actions = dict[str, Callable[..., None]]

# While the deal in progress is on the table.
_IN_PLAY: Actions = {
    "undo": moving.undo,
    "redo": moving.redo,
    "finish": moving.finish,
    "take-back": moving.take_back,
    "hint": coaching.ask_for_hint,
    "new-game": dealing.deal_next,
}
# While a review's line is on the table. Each is given the line.
_IN_A_LINE: Actions = {
    "line-back": reviewing.step_back,
    "line-forward": reviewing.step_forward,
    "line-watch": lambda state, line: line.watch(state.window.now),
    "line-pause": lambda state, line: line.watch(None),
    "line-leave": reviewing.leave_line,
    "play-on": reviewing.play_on,
}
# Each is given the content of the dialog's text box.
_WITH_TYPING: Actions = {
    "play-number": dealing.deal_number,
}
_AT_ANY_TIME: Actions = {
    "open": dialogs.open_dialog,
    "close": dialogs.close_dialog,
    "switch": settings.flip_switch,
    "set-mode": settings.choose_mode,
    "set-look": settings.choose_look,
    "deal-mode": settings.deal_mode,
    "deal-now": dealing.deal_next,
    "daily": dealing.deal_daily,
    "restart": dealing.restart,
    "resume": dealing.resume,
    "play-again": dealing.deal_again,
    "copy-link": sharing.copy_link,
    "copied": sharing.confirm_copy,
    "export": statistics.export,
    "reset": statistics.reset,
    "review": reviewing.review_this_deal,
    "review-previous": reviewing.review_previous_deal,
    "review-past": reviewing.review_past_deal,
    "line-show": reviewing.show_line,
}


def act(state: State, action: str, typed: str = "") -> None:
    words, line = action.split(":"), state.analysis.line
    name, options = words[0], words[1:]
    state.dialog.show_note("")
    try:
        if name in _IN_PLAY and not line:
            _IN_PLAY[name](state, *options)
        elif name in _IN_A_LINE and line:
            _IN_A_LINE[name](state, line, *options)
        elif name in _WITH_TYPING:
            _WITH_TYPING[name](state, typed, *options)
        elif name in _AT_ANY_TIME:
            _AT_ANY_TIME[name](state, *options)
    except SolitaireError as error:
        state.dialog.show_note(tr("Sorry, {fault}.", fault=str(error)))
