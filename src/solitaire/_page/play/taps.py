"""What a tap may do, given those just before it: only what the player had time to see."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from solitaire._page.families.family import Place
from solitaire._page.layout.table import Layout
from solitaire._page.play.board import Board

# "double": the same card again, with no move in between.
# "second": any other second tap of a quick pair, such as one that draws more cards.
# "stray": it met what the tap before uncovered, opened or closed, so it does nothing.
# "hasty": a later tap of the same flurry. It may pick that card up, but never sends it on.
Kind: TypeAlias = Literal["first", "double", "second", "stray", "hasty"]

DOUBLE_TAP_MS = 350
SEEING_MS = 600  # To notice that something has changed under the finger.
FINGER_PX, MOUSE_PX = 24, 6  # How far apart two taps may land and still be on one spot.


@dataclass(frozen=True)
class Spot:
    x: float
    y: float
    reach: int
    layout: Layout


@dataclass(frozen=True)
class Tap:
    at: int
    spot: Spot | None  # A key or a screen reader has none.
    board: Board
    place: Place
    button: tuple[str, ...] | None = None  # Its action, and the dialog and puzzle that it is in.


class Taps:
    def __init__(self) -> None:
        self._cause: Tap | None = None  # The latest that may have changed the screen.
        self._last_at = 0
        self._last_kind: Kind = "first"

    def count(self, tap: Tap) -> Kind:
        kind = self._kind(self._cause, tap) if self._cause else "first"
        self._last_at, self._last_kind = tap.at, kind
        if kind not in ("stray", "hasty"):
            self._cause = tap
        return kind

    def _kind(self, cause: Tap, tap: Tap) -> Kind:
        is_quick = abs(tap.at - self._last_at) <= DOUBLE_TAP_MS
        ends_a_pair = is_quick and self._last_kind in ("first", "second")
        on_one_card = cause.place == tap.place and tap.place.index is not None
        if ends_a_pair and on_one_card and cause.board.position is tap.board.position:
            return "double"
        if not _on_one_spot(cause.spot, tap.spot):
            return "first"
        is_unseen = abs(tap.at - cause.at) <= SEEING_MS
        if cause.button or tap.button:
            return "stray" if is_unseen and _was_replaced(cause, tap) else "first"
        pile = tap.place.pile
        if not is_quick or not pile or pile != cause.place.pile:
            return "first"
        is_button = pile in tap.board.family.gestures.buttons
        has_lost_cards = not is_button and tap.board.size(pile) < cause.board.size(pile)
        if ends_a_pair:
            return "stray" if has_lost_cards else "second"
        if not has_lost_cards or _showed_there_before(cause, tap):
            return "first"
        return "hasty" if is_unseen else "second"


def _on_one_spot(one: Spot | None, other: Spot | None) -> bool:
    if not one or not other:
        return False
    return max(abs(one.x - other.x), abs(one.y - other.y)) <= other.reach


def _was_replaced(cause: Tap, tap: Tap) -> bool:
    """A tap that did nothing may have been a near miss, which the next one puts right."""
    if cause.button:
        return cause.button != tap.button and cause.button[0] != ""
    return cause.board.position is not tap.board.position


def _showed_there_before(cause: Tap, tap: Tap) -> bool:
    """Whether the tap is on the strip that its card had while it was still covered."""
    spot = tap.spot
    return spot is not None and cause.board.place_at(spot.layout, spot.x, spot.y) == tap.place
