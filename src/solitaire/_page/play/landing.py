"""Where a dragged run lands."""

from collections.abc import Sequence

from solitaire._engine.family import Move
from solitaire._page.families.family import Place
from solitaire._page.layout.table import Layout
from solitaire._page.play.board import Board


def landing_move(board: Board, layout: Layout, held: Place, left: float, top: float) -> Move | None:
    """The move to the legal pile that the card overlaps most, unless it is more over its own."""
    gestures, position = board.family.gestures, board.position
    card = (left, top, layout.card_width, layout.card_height)
    # A tap may move another card of the run, but a drag moves only the one that is seen to move.
    legal = gestures.moves_from(position, held)
    best, most = None, _overlap(card, layout.pile_box(held.pile or ""))
    for pile in board.shape.piles:
        area = _overlap(card, layout.pile_box(pile))
        move = gestures.move_to(position, held, pile) if area > most else None
        if move in legal:
            best, most = move, area
    return best


def _overlap(one: Sequence[float], other: Sequence[float]) -> float:
    width = min(one[0] + one[2], other[0] + other[2]) - max(one[0], other[0])
    height = min(one[1] + one[3], other[1] + other[3]) - max(one[1], other[1])
    return max(0, width) * max(0, height)
