"""Four cells, four foundations and eight columns."""

from collections.abc import Sequence

from solitaire._engine.cards import Card
from solitaire._engine.family import Move
from solitaire._engine.freecell.moves import CELL, COLUMNS, HOME, move_parts
from solitaire._engine.freecell.position import CELLS, FreeCellPosition, top_run
from solitaire._engine.position import Pile, column_of
from solitaire._page.families import foundations
from solitaire._page.families.family import Piles, Place
from solitaire._page.families.foundations import FOUNDATIONS
from solitaire._page.layout.shape import Shape

CELL_PILES = tuple(CELL + str(number + 1) for number in range(CELLS))


def cards_in(position: FreeCellPosition, pile: str) -> Pile:
    if pile in COLUMNS:
        return position.face_up[COLUMNS.index(pile)]
    if pile in FOUNDATIONS:
        return foundations.cards_on(pile, position.foundations)
    card = position.cells[CELL_PILES.index(pile)]
    return (card,) if card else ()


def place_of(position: FreeCellPosition, card: Card) -> Place:
    """Of a card that is not home."""
    column = column_of(position, card)
    if column is None:
        return Place(CELL_PILES[position.cells.index(card)], 0)
    return Place(COLUMNS[column], position.face_up[column].index(card))


def target_pile(position: FreeCellPosition, move: Move) -> str:
    card, target = move_parts(move)
    if target == CELL:
        return CELL_PILES[position.cells.index("")]
    return foundations.pile_for(card) if target == HOME else target


class FreeCellPiles(Piles[FreeCellPosition]):
    shape = Shape(
        columns=COLUMNS,
        top_row=CELL_PILES + FOUNDATIONS,
        fanned="",
        most_face_down=0,
        most_face_up=19,  # A king on six dealt cards, and its whole run.
        may_flank=True,
    )

    target = staticmethod(target_pile)

    def contents(self, position: FreeCellPosition, pile: str) -> tuple[Pile, Pile]:
        return (), cards_in(position, pile)

    def liftable(self, position: FreeCellPosition, pile: str) -> int:
        return 0 if pile in FOUNDATIONS else len(top_run(cards_in(position, pile)))

    def kind(self, pile: str) -> str:
        return pile[0]

    def sign(self, position: FreeCellPosition, pile: str) -> str:
        return foundations.sign_of(pile) if pile in FOUNDATIONS else ""

    def source(self, position: FreeCellPosition, move: Move) -> Place:
        return place_of(position, move_parts(move)[0])

    def arrivals(
        self, before: FreeCellPosition, moves: Sequence[Move], now: FreeCellPosition
    ) -> list[str]:
        """Only the first move can be to a cell: the rest are cards that follow it home."""
        return [target_pile(before, move) for move in moves] if len(moves) > 1 else []
