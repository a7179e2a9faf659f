"""Moves are strings: "draw", "7H-3" (that card and its run to column 3) or "AS-F"."""

from solitaire._engine.cards import RANK, Card, read_card
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.family import Move
from solitaire._text import tr
from solitaire._text.cards import label

DRAW = "draw"  # A tap on the stock.
HOME = "F"
COLUMNS = "1234567"


def to_home(card: Card) -> Move:
    return card + "-" + HOME


def to_column(card: Card, column: int) -> Move:
    """`column` counts from 0 here, and from 1 in the move."""
    return card + "-" + COLUMNS[column]


def moved_card(move: Move) -> Card:
    return move[:2]


def target_column(move: Move) -> int | None:
    """The column, from 0, that a card's move goes to; None for the foundations."""
    return None if move[3] == HOME else COLUMNS.index(move[3])


def read_move(text: object) -> Move:
    """The move in its one true spelling; case and "10" for "T" are forgiven."""
    if isinstance(text, str) and len(text) <= 8:
        if text == DRAW or (text[:2] in RANK and text[2:3] == "-" and _is_target(text[3:])):
            return text
        if text.lower() == DRAW:
            return DRAW
        parts = text.upper().split("-")
        if len(parts) == 2 and _is_target(parts[1]):
            return read_card(parts[0]) + "-" + parts[1]
    raise UnreadableError(
        # Translators: Keep draw, 7H-3 and AS-F as they are.
        tr("{given} is not a move; moves look like draw, 7H-3 or AS-F", given=quoted(text))
    )


def describe(move: Move) -> str:
    """The move in words: "7♥ to column 3"."""
    if move == DRAW:
        # Translators: This and the next two name a move, to stand as {move} after a colon.
        return tr("tap the stock")
    if target_column(move) is None:
        return tr("{card} to its foundation", card=label(moved_card(move)))
    return tr("{card} to column {column}", card=label(moved_card(move)), column=move[3])


def _is_target(text: str) -> bool:
    return len(text) == 1 and text in COLUMNS + HOME
