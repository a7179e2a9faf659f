"""Moves are strings: "9D-4" (that card and its run to column 4), "7H-C" (to a cell) or "AS-F"."""

from collections.abc import Callable

from solitaire._engine.cards import Card, read_card
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.family import Move
from solitaire._text import tr
from solitaire._text.cards import label

COLUMNS = ("1", "2", "3", "4", "5", "6", "7", "8")
CELL, HOME = "C", "F"
TARGETS = COLUMNS + (CELL, HOME)


def move_of(card: Card, target: str) -> Move:
    return card + "-" + target


def move_parts(move: Move) -> tuple[Card, str]:
    return move[:2], move[3]


def read_move(text: object) -> Move:
    """The move in its one true spelling; case and "10" for "T" are forgiven."""
    if isinstance(text, str) and len(text) <= 8:
        card, _, target = text.upper().partition("-")
        if target in TARGETS:
            return move_of(read_card(card), target)
    raise UnreadableError(
        # Translators: Keep 9D-4, 7H-C and AS-F as they are.
        tr("{given} is not a move; FreeCell's look like 9D-4, 7H-C or AS-F", given=quoted(text))
    )


def describe(move: Move, name: Callable[[Card], str] = label) -> str:
    """The move in words: "9♦ to column 4"."""
    card, target = move_parts(move)
    if target == HOME:
        return tr("{card} to its foundation", card=name(card))
    if target == CELL:
        # Translators: Names a move, to stand as {move} after a colon.
        return tr("{card} to a free cell", card=name(card))
    return tr("{card} to column {column}", card=name(card), column=target)
