"""The whole game by keyboard."""

from __future__ import annotations

from solitaire._engine.klondike.moves import to_home
from solitaire._page import cursor
from solitaire._page.actions import act
from solitaire._page.hand import Spot, top_spot
from solitaire._page.piles import COLUMN_PILES, STOCK, WASTE, target_pile
from solitaire._page.table import Table

# As the list of keys shows them.
KEYS = (
    ("← → ↑ ↓", "Move between piles, and along a run"),
    ("Enter, Space", "Pick up, or put down"),
    ("1 to 7", "Pick up from that column, or put down on it"),
    ("D", "Draw from the stock"),
    ("W", "Pick up the waste card"),
    ("F", "Send the card to its foundation"),
    ("Esc", "Put the card back"),
    ("C", "Show the column in full"),
    ("U, Ctrl+Z", "Undo"),
    ("R, Ctrl+Y", "Redo"),
    ("H", "Hint"),
    ("E", "Finish, when it is on offer"),
    ("N", "New game"),
    ("M", "Menu"),
    ("?", "This list"),
)
_ACTIONS = {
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
_IN_STUDY = {"arrowleft": "study:back", "arrowright": "study:forward", "escape": "study:leave"}
_PILES = {"d": STOCK, "w": WASTE}


def may_repeat(key: str) -> bool:
    """Only these act again while held down: a held D must not spend the stock."""
    return key in cursor.ARROWS or _ACTIONS.get(key) in ("undo", "redo")


def press(table: Table, key: str, on_a_button: bool, spread_before: str | None) -> bool:
    """Whether the key meant anything. Enter and Space on a button are left to the browser."""
    action = _IN_STUDY.get(key) if table.study else _ACTIONS.get(key)
    if action:
        act(table, action)
        return True
    if table.study or (on_a_button and key in ("enter", " ")):
        return False

    position = table.game.position
    here = cursor.settled(position, table.cursor)
    if key in cursor.ARROWS:
        table.cursor = cursor.moved(position, table.layout, here, key)
    elif key in ("enter", " "):
        table.tap(here)
    elif key in _PILES or key in COLUMN_PILES:
        table.tap(top_spot(position, _PILES.get(key, key)))
    elif key == "f":
        card = table.hand.card = table.hand.card or here.card
        if card:
            table.tap(Spot(target_pile(to_home(card))))
            table.cursor = here
    elif key == "c":
        table.spread = here.pile if here.pile in COLUMN_PILES and not spread_before else None
    elif key == "escape":
        table.tap(Spot(None))
    else:
        return False
    table.effects["focus"] = True
    return True
