"""The keyboard's place on the table, and how the arrow keys move it."""

from solitaire._engine.cards import Card
from solitaire._page.families.family import Place
from solitaire._page.layout.table import Layout
from solitaire._page.play.board import Board

ARROWS = ("arrowleft", "arrowright", "arrowup", "arrowdown")


class Cursor:
    def __init__(self) -> None:
        self._place = Place(None)
        self._card: Card | None = None

    def place(self, board: Board) -> Place:
        """Where it was put, or the top of that pile once the card there has gone."""
        if self._card and board.card_at(self._place) == self._card:
            return self._place
        pile = self._place.pile or ""
        return board.top(pile if board.has_pile(pile) else board.shape.piles[0])

    def put(self, board: Board, place: Place) -> None:
        self._place, self._card = place, board.card_at(place)

    def move(self, board: Board, layout: Layout, arrow: str) -> None:
        self.put(board, _neighbour(board, layout, self.place(board), arrow))


def _neighbour(board: Board, layout: Layout, place: Place, arrow: str) -> Place:
    pile, columns = place.pile or "", board.shape.columns
    top_row = tuple(name for name in board.shape.top_row if name)
    row, other_row = (columns, top_row) if pile in columns else (top_row, columns)
    if layout.flank and (pile not in columns or arrow in ARROWS[:2]):
        return board.top(_beside_with_flanks(board, layout, pile, arrow))
    if arrow in ARROWS[:2]:
        from_left = sorted(row, key=layout.pile_box)
        step = 1 if arrow == "arrowright" else -1
        return board.top(from_left[(from_left.index(pile) + step) % len(row)])

    if place.index is not None:
        along = Place(pile, place.index + (1 if arrow == "arrowdown" else -1))
        if board.can_lift(along):
            return along
    if layout.flank or (pile in columns) == (arrow == "arrowdown"):
        return place
    x = layout.pile_box(pile)[0]
    return board.top(min((abs(layout.pile_box(other)[0] - x), other) for other in other_row)[1])


def _beside_with_flanks(board: Board, layout: Layout, pile: str, arrow: str) -> str:
    """Across, each flank is one more column. Up and down go along it."""
    step = 1 if arrow in ("arrowright", "arrowdown") else -1
    x, piles = layout.pile_box(pile)[0], sorted(board.shape.piles, key=layout.pile_box)
    file = [one for one in piles if layout.pile_box(one)[0] == x]
    if arrow in ARROWS[2:]:
        return file[(file.index(pile) + step) % len(file)]
    row = [one for one in piles if layout.pile_box(one)[1] == layout.columns_y]
    return row[(row.index(file[0]) + step) % len(row)]
