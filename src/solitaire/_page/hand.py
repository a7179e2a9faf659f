"""Turns taps into moves. The hand holds the picked card, which is no part of the game."""

from __future__ import annotations

from dataclasses import dataclass

from solitaire._engine.cards import KING, RANK, Card
from solitaire._engine.family import DRAW, Move
from solitaire._engine.klondike.moves import HOME, to_column, to_home
from solitaire._engine.klondike.play import can_draw, fits_column, is_safe_home, moves_of
from solitaire._engine.klondike.position import Position
from solitaire._page.layout import Layout
from solitaire._page.piles import (
    COLUMN_PILES,
    FOUNDATIONS,
    STOCK,
    contents,
    liftable,
    pile_of,
)

DOUBLE_TAP_MS = 350


@dataclass(frozen=True)
class Spot:
    """What a tap lands on: a pile (None is the felt), and the card there that can be lifted."""

    pile: str | None
    card: Card | None = None


@dataclass(frozen=True)
class Outcome:
    move: Move | None = None
    refused_at: str | None = None


def spot_at(position: Position, layout: Layout, x: float, y: float) -> Spot:
    pile = layout.pile_at(x, y)
    if pile not in COLUMN_PILES or pile is None:
        return top_spot(position, pile)
    hidden, run = contents(position, pile)
    down, up = layout.steps(len(hidden), len(run))
    depth = y - layout.columns_y - len(hidden) * down
    # One step of grace below the column, where a card that has just left was tapped.
    if not run or (hidden and depth < 0) or depth > len(run) * up + layout.card_height:
        return Spot(pile)
    return Spot(pile, run[max(0, min(len(run) - 1, int(depth // up)))])


def top_spot(position: Position, pile: str | None) -> Spot:
    cards = liftable(position, pile) if pile else ()
    return Spot(pile, cards[-1] if cards else None)


class Hand:
    def __init__(self) -> None:
        self.card: Card | None = None
        self._first_tap: tuple[Card, int] | None = None

    def put_back(self) -> None:
        self.card = self._first_tap = None

    def tap(self, position: Position, spot: Spot, now: int, one_tap: bool) -> Outcome:
        held, first_tap, card = self.card, self._first_tap, spot.card
        self.put_back()
        if spot.pile == STOCK:
            return Outcome(DRAW) if can_draw(position) else Outcome(None, STOCK)
        if card and first_tap and first_tap[0] == card and now - first_tap[1] <= DOUBLE_TAP_MS:
            return self._second_tap(position, card, one_tap)

        refused_at = None
        if held and spot.pile and spot.pile != pile_of(position, held):
            move = _move_to(position, held, spot.pile)
            if move:
                return Outcome(move)
            refused_at = spot.pile
        if card and one_tap:
            move = _one_tap_move(position, card, card == held)
            if move:
                return Outcome(move)
        if card:
            self.card = None if card == held else card
            self._first_tap = (card, now)
        return Outcome(None, refused_at)

    def _second_tap(self, position: Position, card: Card, one_tap: bool) -> Outcome:
        move = _one_tap_move(position, card, True) if one_tap else _move_to(position, card, HOME)
        if move:
            return Outcome(move)
        self.card = card
        return Outcome(None, HOME + card[1])


def _move_to(position: Position, card: Card, pile: str) -> Move | None:
    if pile.startswith(HOME):
        return to_home(card) if to_home(card) in moves_of(position, card) else None
    if pile not in COLUMN_PILES:
        return None
    # A finger cannot always hit a thin strip, so whichever card of the run fits is the one meant.
    column = COLUMN_PILES.index(pile)
    for candidate in liftable(position, pile_of(position, card)):
        if fits_column(position.face_up[column], candidate):
            return to_column(candidate, column)
    return None


def _one_tap_move(position: Position, card: Card, again: bool) -> Move | None:
    """A card goes at once if there is no real choice, and otherwise when it is tapped again."""
    moves = moves_of(position, card)
    if not moves or (pile_of(position, card) in FOUNDATIONS and not again):
        return None
    if moves[0] == to_home(card):
        obvious = len(moves) == 1 or is_safe_home(position.foundations, card)
    else:
        obvious = len(moves) == 1 or RANK[card] == KING
    return moves[0] if obvious or again else None
