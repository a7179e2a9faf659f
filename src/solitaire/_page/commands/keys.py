"""The whole game by keyboard. view/dialogs/help.py lists the keys for the player."""

from solitaire._page.commands import picking
from solitaire._page.commands.actions import act
from solitaire._page.families.family import Place
from solitaire._page.play.cursor import ARROWS
from solitaire._page.play.state import State
from solitaire._page.play.taps import Tap

_IN_PLAY = {
    "u": "undo",
    "ctrl+z": "undo",
    "r": "redo",
    "ctrl+y": "redo",
    "ctrl+shift+z": "redo",
    "h": "hint",
    "e": "finish",
    "n": "new-game",
    "m": "open:menu",
    "?": "open:keys",
}
_IN_A_REVIEW = {"h": "show-answer", "n": "next-deal", "m": "open:menu", "?": "open:keys"}
_ALONG_A_LINE = {"arrowleft": "line-back", "arrowright": "line-forward"}
_IN_THE_WALK = {"n": "next-moment", "b": "previous-moment"}
_ALONG_THE_WALK = {"arrowleft": "previous-moment", "arrowright": "next-moment"}
_AFTER_LATIN = "\u0370"
_FRENCH_NUMBER_ROW = tuple("&é\"'(-è_çà§!")  # Its digits need Shift.


def name_of(key: str, code: str) -> str:
    """A key's name, with any "ctrl+". Where it types no Latin letter or digit, its place counts."""
    chord, plus, typed = key.rpartition("+")
    if code.startswith("Key") and typed >= _AFTER_LATIN:
        return chord + plus + code[-1].lower()
    if code.startswith("Digit") and key in _FRENCH_NUMBER_ROW:
        return code[-1]
    return key


def may_repeat(key: str) -> bool:
    """Only these act again while held down: a held D must not draw every card."""
    return key in ARROWS or _IN_PLAY.get(key) in ("undo", "redo")


def press(state: State, key: str, on_a_button: bool) -> bool:
    """Whether the key meant anything. Enter and Space on a button are left to the browser."""
    spread = state.hand.spread
    action = _in_a_review(state, key) if state.review.line else _IN_PLAY.get(key)
    if action:
        state.hand.spread_out(None)
        act(state, action)
        return True
    if (state.review.line and not state.takes_moves) or (on_a_button and key in ("enter", " ")):
        return False

    board = state.board
    here, pile_keys = state.cursor.place(board), board.family.gestures.pile_keys
    if key in ARROWS:
        state.cursor.move(board, state.layout, key)
        picking.show_card(state, state.cursor.place(board), spread)
    elif key == "enter" and state.shown_game.won:
        act(state, "new-game")
    elif key in ("enter", " "):
        _tap(state, here)
    elif key in pile_keys:
        _tap(state, board.top(pile_keys[key]))
    elif key == "f":
        state.cursor.put(board, here)
        picking.send_home(state, state.hand.held or here)
    elif key == "c":
        state.hand.spread_out(
            here.pile if here.pile in board.shape.columns and not spread else None
        )
    elif key == "escape":
        _tap(state, Place(None))
    else:
        return False
    state.effects.add("focus")
    return True


def _in_a_review(state: State, key: str) -> str | None:
    is_putting_back = state.takes_moves and (state.hand.held or state.hand.spread)
    if key == "escape" and not is_putting_back:
        return "back"
    if state.takes_moves and key in state.board.family.gestures.pile_keys:
        return None
    is_walking = state.review.step is not None
    along = {} if state.takes_moves else _ALONG_THE_WALK if is_walking else _ALONG_A_LINE
    return (
        (_IN_THE_WALK.get(key) if is_walking else None) or _IN_A_REVIEW.get(key) or along.get(key)
    )


def _tap(state: State, place: Place) -> None:
    picking.tap(state, place, state.taps.count(Tap(state.window.now, None, state.board, place)))
