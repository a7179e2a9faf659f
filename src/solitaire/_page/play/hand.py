"""Turns taps into moves. The hand holds the picked card, which is no part of the game."""

from __future__ import annotations

from dataclasses import dataclass

from solitaire._engine.family import DRAW, Move
from solitaire._page.families.family import Place
from solitaire._page.layout.shape import STOCK
from solitaire._page.play.board import Board

DOUBLE_TAP_MS = 350


@dataclass(frozen=True)
class Outcome:
    move: Move | None = None
    refused_at: str | None = None


class Hand:
    def __init__(self) -> None:
        self.held: Place | None = None
        self.spread: str | None = None  # The column that is shown in full.
        self._first_tap: tuple[Place, int] | None = None

    def put_back(self) -> None:
        self.held = self._first_tap = None

    def spread_out(self, column: str | None) -> None:
        self.spread = column

    def tap(self, board: Board, place: Place, now: int, one_tap: bool) -> Outcome:
        held, first_tap, on_card = self.held, self._first_tap, place.index is not None
        gestures, position = board.family.gestures, board.position
        self.put_back()
        if place.pile == STOCK:
            return Outcome(DRAW) if gestures.can_draw(position) else Outcome(None, STOCK)
        if first_tap and first_tap[0] == place and now - first_tap[1] <= DOUBLE_TAP_MS:
            return self._second_tap(board, place, one_tap)

        refused_at = None
        if held and place.pile and place.pile != held.pile:
            move = gestures.move_to(position, held, place.pile)
            if move:
                return Outcome(move)
            refused_at = place.pile
        if on_card and one_tap:
            move = gestures.one_tap(position, place, place == held)
            if move:
                return Outcome(move)
        if on_card:
            self.held = None if place == held else place
            self._first_tap = (place, now)
        return Outcome(None, refused_at)

    def _second_tap(self, board: Board, place: Place, one_tap: bool) -> Outcome:
        gestures, position = board.family.gestures, board.position
        move = (
            gestures.one_tap(position, place, True)
            if one_tap
            else gestures.double_tap(position, place)
        )
        if move:
            return Outcome(move)
        self.held = place
        return Outcome(None, gestures.double_tap_pile(position, place))
