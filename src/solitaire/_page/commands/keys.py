"""The whole game by keyboard. view/dialogs/help.py lists the keys for the player."""

from __future__ import annotations

from solitaire._page.commands import moving
from solitaire._page.commands.actions import act
from solitaire._page.families.family import Place
from solitaire._page.play.cursor import ARROWS
from solitaire._page.play.state import State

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
_IN_A_LINE = {"arrowleft": "line-back", "arrowright": "line-forward", "escape": "line-leave"}


def may_repeat(key: str) -> bool:
    """Only these act again while held down: a held D must not spend the stock."""
    return key in ARROWS or _IN_PLAY.get(key) in ("undo", "redo")


def press(state: State, key: str, on_a_button: bool) -> bool:
    """Whether the key meant anything. Enter and Space on a button are left to the browser."""
    was_spread = state.hand.spread
    state.hand.spread_out(None)
    action = (_IN_A_LINE if state.analysis.line else _IN_PLAY).get(key)
    if action:
        act(state, action)
        return True
    if state.analysis.line or (on_a_button and key in ("enter", " ")):
        return False

    board = state.board
    here, pile_keys = state.cursor.place(board), board.family.gestures.pile_keys
    if key in ARROWS:
        state.cursor.move(board, state.layout, key)
    elif key in ("enter", " "):
        moving.tap(state, here)
    elif key in pile_keys:
        moving.tap(state, board.top(pile_keys[key]))
    elif key == "f":
        state.cursor.put(board, here)
        moving.send_home(state, state.hand.held or here)
    elif key == "c":
        state.hand.spread_out(
            here.pile if here.pile in board.shape.columns and not was_spread else None
        )
    elif key == "escape":
        moving.tap(state, Place(None))
    else:
        return False
    state.effects.add("focus")
    return True
