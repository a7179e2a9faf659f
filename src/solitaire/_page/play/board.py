"""A position with its family: the cards as places, for gestures and for the view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.cards import Card
from solitaire._engine.game import Game, mode_of
from solitaire._page.families import family_of
from solitaire._page.families.family import Place
from solitaire._page.layout.table import Layout

if TYPE_CHECKING:
    from solitaire._page.families.family import Cards


class Board:
    """It never changes; a move makes a new one."""

    def __init__(self, game: Game) -> None:
        self.position, self.family = game.position, family_of(mode_of(game))
        self.shape = self.family.piles.shape

    def contents(self, pile: str) -> tuple[Cards, Cards]:
        """A pile's face-down cards and its face-up ones, each from the bottom."""
        return self.family.piles.contents(self.position, pile)

    def size(self, pile: str) -> int:
        hidden, shown = self.contents(pile)
        return len(hidden) + len(shown)

    def liftable(self, pile: str) -> range:
        size = self.size(pile)
        return range(size - self.family.piles.liftable(self.position, pile), size)

    def has_pile(self, pile: str) -> bool:
        return pile in self.shape.columns or (pile != "" and pile in self.shape.top_row)

    def can_lift(self, place: Place) -> bool:
        pile, index = place.pile or "", place.index
        return index is not None and self.has_pile(pile) and index in self.liftable(pile)

    def card_at(self, place: Place) -> Card | None:
        """The card, if it is one that can be lifted."""
        if not self.can_lift(place):
            return None
        hidden, shown = self.contents(place.pile or "")
        return shown[(place.index or 0) - len(hidden)]

    def top(self, pile: str | None) -> Place:
        if pile is None or not self.has_pile(pile):
            return Place(None)
        indexes = self.liftable(pile)
        return Place(pile, indexes[-1] if indexes else None)

    def place_at(self, layout: Layout, x: float, y: float) -> Place:
        pile = layout.pile_at(x, y)
        if pile is None or pile not in self.shape.columns:
            return self.top(pile)
        index = layout.index_at(y, len(self.contents(pile)[0]), self._runs(pile))
        return Place(pile, None if index is None else max(index, self.liftable(pile)[0]))

    def is_felt(self, layout: Layout, x: float, y: float) -> bool:
        """Whether the point is on no card and no slot."""
        pile = layout.pile_at(x, y)
        if pile is None or pile not in self.shape.columns:
            return pile is None
        return y > layout.columns_y + max([0] + self.offsets(layout, pile)) + layout.card_height

    def offsets(self, layout: Layout, column: str) -> list[int]:
        """How far down the column each of its cards starts."""
        return layout.offsets(len(self.contents(column)[0]), self._runs(column))

    def _runs(self, column: str) -> list[int]:
        return self.family.piles.runs(self.position, column)
