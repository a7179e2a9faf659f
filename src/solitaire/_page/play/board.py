"""A position with its family: the cards as places, for gestures and for the view."""

from solitaire._engine.cards import Card
from solitaire._engine.game import Game, mode_of
from solitaire._engine.position import Pile
from solitaire._page.families import page_for
from solitaire._page.families.family import Place
from solitaire._page.layout.column import FOLD
from solitaire._page.layout.table import Layout


class Board:
    """It never changes; a move makes a new one."""

    def __init__(self, game: Game) -> None:
        self.position, self.family = game.position, page_for(mode_of(game))
        self.shape = self.family.piles.shape
        self._contents: dict[str, tuple[Pile, Pile]] = {}
        self._liftable: dict[str, range] = {}
        self._runs: dict[str, list[int]] = {}

    def contents(self, pile: str) -> tuple[Pile, Pile]:
        """A pile's face-down cards and its face-up ones, each from the bottom."""
        if pile not in self._contents:
            self._contents[pile] = self.family.piles.contents(self.position, pile)
        return self._contents[pile]

    def size(self, pile: str) -> int:
        hidden, shown = self.contents(pile)
        return len(hidden) + len(shown)

    def liftable(self, pile: str) -> range:
        if pile not in self._liftable:
            size, count = self.size(pile), self.family.piles.liftable(self.position, pile)
            self._liftable[pile] = range(size - count, size)
        return self._liftable[pile]

    def has_pile(self, pile: str) -> bool:
        return pile in self.shape.piles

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
        index = layout.index_at(y, len(self.contents(pile)[0]), self._runs_in(pile))
        return Place(pile, None if index is None else max(index, self.liftable(pile)[0]))

    def is_buried(self, layout: Layout, x: float, y: float) -> bool:
        """Whether the point is on a face-up card of a column that cannot be lifted."""
        pile = layout.pile_at(x, y) or ""
        if pile not in self.shape.columns:
            return False
        index = layout.index_at(y, len(self.contents(pile)[0]), self._runs_in(pile))
        return index is not None and index not in self.liftable(pile)

    def place_in_spread(self, layout: Layout, column: str, x: float, y: float) -> Place | None:
        """The card at the point while the column is shown in full, if one of its cards is there."""
        (hidden, shown), (left, top, _, _) = self.contents(column), layout.pile_box(column)
        rows = [
            row
            for row, (across, down) in enumerate(layout.spread_places(column, len(shown)))
            if 0 <= x - left - across <= layout.card_width
            and 0 <= y - top - down <= layout.card_height
        ]
        if not rows:
            return None
        return Place(column, max(len(hidden) + rows[-1], self.liftable(column)[0]))

    def is_folded(self, layout: Layout, place: Place) -> bool:
        """Whether too little of the card shows to tell which it is."""
        pile, index = place.pile or "", place.index
        if index is None or pile not in self.shape.columns or index + 1 == self.size(pile):
            return False
        tops = self.offsets(layout, pile)
        return tops[index + 1] - tops[index] <= FOLD

    def is_felt(self, layout: Layout, x: float, y: float) -> bool:
        """Whether the point is on no card and no slot."""
        pile = layout.pile_at(x, y)
        if pile is None or pile not in self.shape.columns:
            return pile is None
        return y > layout.columns_y + max([0] + self.offsets(layout, pile)) + layout.card_height

    def column_ends(self, layout: Layout, spread: str | None) -> list[int]:
        """For each column, a height under which there is no card."""
        columns = self.shape.columns
        ends = [layout.column_end(len(down), len(up)) for down, up in map(self.contents, columns)]
        for x, y in layout.spread_places(spread, len(self.contents(spread)[1])) if spread else ():
            under = columns.index(spread or "") + x // layout.pitch
            ends[under] = max(ends[under], layout.columns_y + y + layout.card_height)
        return ends

    def offsets(self, layout: Layout, column: str) -> list[int]:
        """How far down the column each of its cards starts."""
        return layout.offsets(len(self.contents(column)[0]), self._runs_in(column))

    def _runs_in(self, column: str) -> list[int]:
        if column not in self._runs:
            self._runs[column] = self.family.piles.runs(self.position, column)
        return self._runs[column]


_latest: Board | None = None


def board_of(game: Game) -> Board:
    """The same one until a card moves. `memoized` would compare every card at every call."""
    global _latest
    if _latest is None or _latest.position is not game.position:
        _latest = Board(game)
    return _latest
