"""Where every card lies, and the check that each lies in one place."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from solitaire._engine.cards import ALL_CARDS, KING, RANK, SUIT, Card, fits_on
from solitaire._engine.deals import deck_fault
from solitaire._engine.errors import IllegalPositionError, quoted
from solitaire._engine.freecell.moves import COLUMNS
from solitaire._engine.freecell.rules import FREECELL
from solitaire._engine.position import BasePosition, Pile

WIDTH, CELLS = len(COLUMNS), 4


@dataclass(frozen=True)
class FreeCellPosition(BasePosition):
    """The piles of a game of FreeCell, and the moves that its score counts."""

    rules = FREECELL
    face_down = ((),) * WIDTH

    cells: tuple[str, ...]  # From the left: a card, or "" for one that is free.
    foundations: tuple[int, ...]  # How many clubs, diamonds, hearts and spades are home.
    face_up: tuple[Pile, ...]
    moves_made: int

    @staticmethod
    def checked(
        *,
        face_up: Sequence[Sequence[Card]],
        cells: Sequence[str] = (),
        foundations: Sequence[int] = (0, 0, 0, 0),
        moves_made: int = 0,
    ) -> FreeCellPosition:
        """A position from its piles. Raises `IllegalPositionError` if they break the rules."""
        position = FreeCellPosition(
            tuple(cells) + ("",) * (CELLS - len(cells)),
            tuple(foundations),
            tuple(tuple(pile) for pile in face_up),
            moves_made,
        )
        fault = _shape_fault(position) or _cards_fault(position)
        if fault:
            raise IllegalPositionError(fault)
        return position

    @property
    def variant(self) -> int:
        return 0

    @property
    def cards_home(self) -> int:
        return sum(self.foundations)

    @property
    def won(self) -> bool:
        return sum(self.foundations) == len(ALL_CARDS)


def dealt(deck: Sequence[Card]) -> FreeCellPosition:
    """The opening position: row by row from the left."""
    columns = (tuple(deck[at] for at in range(first, len(deck), WIDTH)) for first in range(WIDTH))
    return FreeCellPosition(("",) * CELLS, (0, 0, 0, 0), tuple(columns), 0)


def top_run(pile: Pile) -> Pile:
    """The cards at the top of a column that descend in alternating colours."""
    first = len(pile) - 1
    while first > 0 and fits_on(pile[first], pile[first - 1]):
        first -= 1
    return pile[first:]


def _shape_fault(position: FreeCellPosition) -> str | None:
    if len(position.face_up) != WIDTH:
        return f"there must be eight columns, not {len(position.face_up)}"
    if len(position.cells) != CELLS:
        return f"there are four cells, not {len(position.cells)}"
    if len(position.foundations) != 4 or not all(0 <= n <= KING for n in position.foundations):
        return "there must be four foundations, each of 0 to 13 cards"
    if position.moves_made < 0:
        return "the number of moves cannot be negative"
    return None


def _cards_fault(position: FreeCellPosition) -> str | None:
    cards = [card for card in position.cells if card]
    cards += [card for pile in position.face_up for card in pile]
    for card in cards:
        if card not in RANK:
            return f"{quoted(card)} is not a card"
    cards += [card for card in ALL_CARDS if RANK[card] <= position.foundations[SUIT[card]]]
    fault = deck_fault(cards)
    return fault and f"the position {fault}"
