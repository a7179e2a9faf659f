"""The thirteen piles, by name, and the cards that lie in each."""

from collections.abc import Sequence

from solitaire._engine.cards import KING, Card
from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import COLUMNS, DRAW, HOME, moved_card
from solitaire._engine.klondike.play import can_draw
from solitaire._engine.klondike.position import Position
from solitaire._engine.position import Pile, column_of
from solitaire._page.families import foundations
from solitaire._page.families.family import Piles, Place
from solitaire._page.families.foundations import FOUNDATIONS
from solitaire._page.families.stock import STOCK
from solitaire._page.layout.shape import Shape

WASTE = "waste"
COLUMN_PILES = tuple(COLUMNS)


def contents(position: Position, pile: str) -> tuple[Pile, Pile]:
    if pile in COLUMN_PILES:
        column = COLUMN_PILES.index(pile)
        return position.face_down[column], position.face_up[column]
    if pile == STOCK:
        return tuple(reversed(position.stock)), ()
    if pile == WASTE:
        return (), position.waste
    return (), foundations.cards_on(pile, position.foundations)


def card_at(position: Position, place: Place) -> Card:
    hidden, shown = contents(position, place.pile or STOCK)
    return shown[(place.index or 0) - len(hidden)]


def pile_of(position: Position, card: Card) -> str:
    """Where a face-up card lies."""
    column = column_of(position, card)
    if column is not None:
        return COLUMN_PILES[column]
    return WASTE if card in position.waste else foundations.pile_for(card)


def target_pile(move: Move) -> str:
    return foundations.pile_for(moved_card(move)) if move[-1] == HOME else move[-1]


class KlondikePiles(Piles[Position]):
    shape = Shape(
        columns=COLUMN_PILES,
        top_row=(STOCK, WASTE, "") + FOUNDATIONS,
        fanned=WASTE,
        most_face_down=len(COLUMNS) - 1,
        most_face_up=KING,
    )

    contents = staticmethod(contents)

    def liftable(self, position: Position, pile: str) -> int:
        shown = len(contents(position, pile)[1])
        return shown if pile in COLUMN_PILES else min(1, shown)

    def sign(self, position: Position, pile: str) -> str:
        if pile == STOCK:
            return "" if position.stock else "again" if can_draw(position) else "spent"
        if pile in FOUNDATIONS:
            return foundations.sign_of(pile)
        return "" if pile == WASTE else "K"

    def source(self, position: Position, move: Move) -> Place:
        if move == DRAW:
            return Place(STOCK, len(position.stock) - 1)
        pile = pile_of(position, moved_card(move))
        hidden, shown = contents(position, pile)
        return Place(pile, len(hidden) + shown.index(moved_card(move)))

    def arrivals(self, before: Position, moves: Sequence[Move], now: Position) -> list[str]:
        return [target_pile(move) for move in moves if move != DRAW] if len(moves) > 1 else []

    def target(self, position: Position, move: Move) -> str | None:
        return None if move == DRAW else target_pile(move)

    def kind(self, pile: str) -> str:
        return foundations.KIND if pile in FOUNDATIONS else pile

    def fan(self, position: Position, pile: str) -> int:
        return position.draw if pile == WASTE else 1
