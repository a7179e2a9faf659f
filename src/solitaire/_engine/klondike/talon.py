"""The waste and the stock as one row, the talon, and which of its cards stock taps can reach."""

from solitaire._engine.cards import Card
from solitaire._engine.klondike.position import Position


def taps_to_reach(index: int, talon_size: int, turned: int, draw: int) -> int | None:
    """The taps that put talon card `index` on top within this pass, with `turned` in the waste."""
    ahead = index + 1 - turned
    if ahead >= 0 and (ahead % draw == 0 or index + 1 == talon_size):
        return -(-ahead // draw)
    return None


def surfacing(position: Position, next_pass: bool) -> list[Card]:
    """The cards that come to the top in the rest of this pass, or in the next, if none is taken."""
    if next_pass and position.turnovers_left == 0:
        return []
    talon = position.waste + position.stock
    turned = 0 if next_pass else len(position.waste)
    return [
        card
        for index, card in enumerate(talon)
        if taps_to_reach(index, len(talon), turned, position.draw)
    ]
