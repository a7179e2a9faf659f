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

    def can_lift(self, place: Place) -> bool:
        pile, index = place.pile, place.index
        return pile in self.shape.piles and index is not None and index in self.liftable(pile or "")

    def card_at(self, place: Place) -> Card | None:
        """The card, if it is one that can be lifted."""
        if not self.can_lift(place):
            return None
        hidden, shown = self.contents(place.pile or "")
        return shown[(place.index or 0) - len(hidden)]

    def top(self, pile: str | None) -> Place:
        if pile is None or pile not in self.shape.piles:
            return Place(None)
        indexes = self.liftable(pile)
        return Place(pile, indexes[-1] if indexes else None)

    def place_at(self, layout: Layout, x: float, y: float) -> Place:
        pile = layout.pile_at(x, y)
        if pile is None or pile not in self.shape.columns:
            return self.top(pile)
        hidden, shown = self.contents(pile)
        index = layout.card_at(y, len(hidden), len(shown))
        return Place(pile, None if index is None else max(index, self.liftable(pile)[0]))

    def is_felt(self, layout: Layout, x: float, y: float) -> bool:
        """Whether the point is on no card and no slot."""
        pile = layout.pile_at(x, y)
        if pile is None or pile not in self.shape.columns:
            return pile is None
        hidden, shown = self.contents(pile)
        down, up = layout.steps(len(hidden), len(shown))
        last_card = layout.pile_box(pile)[1] + len(hidden) * down + max(0, len(shown) - 1) * up
        return y > last_card + layout.card_height
