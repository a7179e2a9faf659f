"""Whether a tap stands alone or is the second of a quick pair, for cards, buttons and dialogs."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from solitaire._page.families.family import Place
from solitaire._page.layout.shape import STOCK
from solitaire._page.play.board import Board

if TYPE_CHECKING:
    from typing import Literal

    # "double": the same card again, with no move in between.
    # "stray": it met what the first tap uncovered, opened or closed, so it does nothing.
    # "second": any other second tap of a pair, such as one on the stock or on Undo.
    Kind = Literal["first", "double", "stray", "second"]

DOUBLE_TAP_MS = 350
FINGER_PX, MOUSE_PX = 24, 6  # How far apart two taps may land and still be on one spot.


@dataclass(frozen=True)
class Spot:
    x: float
    y: float
    reach: int


@dataclass(frozen=True)
class Tap:
    at: int
    spot: Spot | None  # A key or a screen reader has none.
    board: Board
    place: Place
    button: tuple[str, str] | None = None  # The open dialog's name, and the action.


class Taps:
    def __init__(self) -> None:
        self._last: Tap | None = None

    def count(self, tap: Tap) -> Kind:
        kind = _kind(self._last, tap) if self._last else "first"
        self._last = None if kind in ("double", "stray") else tap  # A third starts afresh.
        return kind


def _kind(first: Tap, second: Tap) -> Kind:
    if abs(second.at - first.at) > DOUBLE_TAP_MS or not (first.button or first.place.pile):
        return "first"
    on_one_card = first.place == second.place and first.place.index is not None
    if on_one_card and first.board.position is second.board.position:
        return "double"
    if not _on_one_spot(first.spot, second.spot):
        return "first"
    if first.button != second.button:
        return "stray"
    pile = second.place.pile
    if pile != first.place.pile:
        return "first"
    has_lost_cards = pile and pile != STOCK and second.board.size(pile) < first.board.size(pile)
    return "stray" if has_lost_cards else "second"


def _on_one_spot(one: Spot | None, other: Spot | None) -> bool:
    if not one or not other:
        return False
    return max(abs(one.x - other.x), abs(one.y - other.y)) <= other.reach
