"""What each button does. An action is a name, then any options, joined by colons."""

from collections.abc import Callable

from solitaire._engine.errors import SolitaireError
from solitaire._page.commands import coaching, dealing, moving
from solitaire._page.play.state import State
from solitaire._text import tr

# These act on the deal in progress, and only while it is the one on the table.
_IN_PLAY: dict[str, Callable[..., None]] = {
    "undo": moving.undo,
    "redo": moving.redo,
    "finish": moving.finish,
    "take-back": moving.take_back,
    "hint": coaching.ask_for_hint,
    "mark-option": coaching.mark_option,
    "new-game": dealing.deal_next,
}


def act(state: State, action: str, typed: str = "") -> None:
    """`typed` is the content of the open dialog's text box."""
    words = action.split(":")
    state.dialog.show_note("")
    try:
        if words[0] not in _IN_PLAY:
            from solitaire._page.commands import dialog_actions  # Not needed for a quick start.

            dialog_actions.act(state, words[0], words[1:], typed)
        elif not state.review.line:
            _IN_PLAY[words[0]](state, *words[1:])
    except SolitaireError as error:
        tell = state.dialog.show_note if state.dialog.name else state.notices.warn
        # Translators: A colon may stand in place of the comma.
        tell(tr("Sorry, {fault}.", fault=str(error)))
