"""Moves are strings: "draw", or "9S@4-10" (the 9♠ of column 4, with its run, to column 10)."""

from collections.abc import Callable

from solitaire._engine.cards import Card, read_card
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.family import Move
from solitaire._text import tr
from solitaire._text.cards import label

DRAW = "draw"  # A tap on the stock, which deals a row.
COLUMNS = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "10")


def move_of(card: Card, source: int, target: int) -> Move:
    """Columns count from 0 here, and from 1 in the move."""
    return card + "@" + COLUMNS[source] + "-" + COLUMNS[target]


def move_parts(move: Move) -> tuple[Card, int, int]:
    """The card, source and target of a well-spelt move other than a deal."""
    source, target = move[3:].split("-")
    return move[:2], int(source) - 1, int(target) - 1


def read_move(text: object) -> Move:
    """The move in its one true spelling; case and "10" for "T" are forgiven."""
    if isinstance(text, str) and len(text) <= 12:
        if text.lower() == DRAW:
            return DRAW
        card, _, columns = text.partition("@")
        source, _, target = columns.partition("-")
        if source in COLUMNS and target in COLUMNS:
            return read_card(card) + "@" + columns
    raise UnreadableError(
        # Translators: Keep draw and 9S@4-10 as they are.
        tr("{given} is not a move; Spider's look like draw or 9S@4-10", given=quoted(text))
    )


def describe(move: Move, name: Callable[[Card], str] = label) -> str:
    """The move in words: "9♠ from column 4 to column 10"."""
    if move == DRAW:
        # Translators: This and the next name a move, to stand as {move} after a colon.
        return tr("deal a row")
    card, source, target = move_parts(move)
    return tr(
        "{card} from column {source} to column {target}",
        card=name(card),
        source=source + 1,
        target=target + 1,
    )
