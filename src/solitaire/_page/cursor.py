"""The keyboard's place on the table, and how the arrow keys move it."""

from __future__ import annotations

from solitaire._engine.klondike.position import Position
from solitaire._page.hand import Spot, top_spot
from solitaire._page.layout import Layout
from solitaire._page.piles import COLUMN_PILES, STOCK, TOP_ROW, liftable

ARROWS = ("arrowleft", "arrowright", "arrowup", "arrowdown")


def settled(position: Position, spot: Spot) -> Spot:
    """The same spot, or the top of its pile once the card there has gone."""
    pile = spot.pile or STOCK
    return spot if spot.card in liftable(position, pile) else top_spot(position, pile)


def moved(position: Position, layout: Layout, spot: Spot, arrow: str) -> Spot:
    pile = spot.pile or STOCK
    in_columns = pile in COLUMN_PILES
    row, other_row = (COLUMN_PILES, TOP_ROW) if in_columns else (TOP_ROW, COLUMN_PILES)
    if arrow in ARROWS[:2]:
        from_left = sorted(row, key=layout.pile_box)
        step = 1 if arrow == "arrowright" else -1
        return top_spot(position, from_left[(from_left.index(pile) + step) % len(row)])

    cards = liftable(position, pile)
    index = cards.index(spot.card) if spot.card in cards else 0
    index += 1 if arrow == "arrowdown" else -1
    if 0 <= index < len(cards):
        return Spot(pile, cards[index])
    if in_columns == (arrow == "arrowdown"):
        return spot
    x = layout.pile_box(pile)[0]
    nearest = min((abs(layout.pile_box(other)[0] - x), other) for other in other_row)[1]
    return top_spot(position, nearest)
