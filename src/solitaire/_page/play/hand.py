"""Turns taps into moves. The hand holds the picked card, which is no part of the game."""

from dataclasses import dataclass

from solitaire._engine.family import Move
from solitaire._page.families.family import Place
from solitaire._page.play.board import Board
from solitaire._page.play.taps import Kind


@dataclass(frozen=True)
class TapResult:
    move: Move | None = None
    refused_at: str | None = None


@dataclass(frozen=True)
class Grip:
    """A card under a finger that is still down."""

    place: Place
    waiting_tap: Kind | None  # To be played when the finger lifts, unless it drags first.
    is_in_spread: bool


class Hand:
    def __init__(self) -> None:
        self.held: Place | None = None
        self.grip: Grip | None = None
        self.is_dragging = False
        self.is_left_over = False  # The card is held only because it could not be dragged.
        self.spread: str | None = None  # The column that is shown in full.

    def put_back(self) -> None:
        self.held, self.is_left_over, self.spread = None, False, None
        self.let_go()

    def take_grip(self, place: Place, waiting_tap: Kind | None = None) -> None:
        self.grip = Grip(place, waiting_tap, place.pile == self.spread)

    def start_drag(self) -> None:
        if self.grip:
            self.held, self.is_dragging = self.grip.place, True
            if not self.grip.is_in_spread:  # The card must stay under the finger.
                self.spread = None

    def keep_after_drag(self, place: Place) -> None:
        self.held, self.is_left_over = place, True

    def let_go(self) -> None:
        self.grip, self.is_dragging = None, False

    def spread_out(self, column: str | None) -> None:
        self.spread = column

    def tap(self, board: Board, place: Place, kind: Kind, one_tap: bool) -> TapResult:
        # Whoever was told to "tap a card, then tap where it goes" starts with that card.
        held = None if self.is_left_over and place == self.held else self.held
        on_card = place.index is not None
        gestures, position = board.family.gestures, board.position
        self.put_back()
        if place.pile and place.pile in gestures.buttons:
            move = gestures.press(position, place.pile)
            return TapResult(move) if move else TapResult(None, place.pile)
        is_home = place.pile in gestures.homes
        if kind == "double":
            return TapResult() if is_home and held != place else _double_tap(board, place, one_tap)

        if held and place.pile and place.pile != held.pile:
            move = gestures.move_to(position, held, place.pile)
            if not move and on_card and not is_home:
                self.held = place
            return TapResult(move) if move else TapResult(None, place.pile)
        # A second tap may pick up the card that the first put down, but must not send it on.
        if on_card and one_tap and kind == "first":
            move = gestures.one_tap(position, place, place == held)
            if move:
                return TapResult(move)
        if on_card and place != held:
            self.held = place
        return TapResult()


def _double_tap(board: Board, place: Place, one_tap: bool) -> TapResult:
    gestures, position = board.family.gestures, board.position
    move = (
        gestures.one_tap(position, place, True) if one_tap else gestures.double_tap(position, place)
    )
    return TapResult(move) if move else TapResult(None, gestures.double_tap_pile(position, place))
