"""The move that each gesture means."""

from typing import ClassVar

from solitaire._engine.cards import KING, RANK, fits_home
from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import DRAW, moved_card, to_column, to_home
from solitaire._engine.klondike.play import after, can_draw, fits_column, is_safe_home, moves_of
from solitaire._engine.klondike.position import Position
from solitaire._page.families.family import Gestures, Place
from solitaire._page.families.foundations import FOUNDATIONS, pile_for
from solitaire._page.families.klondike.piles import (
    COLUMN_PILES,
    WASTE,
    card_at,
    pile_of,
)
from solitaire._page.families.stock import STOCK


class KlondikeGestures(Gestures[Position]):
    pile_keys: ClassVar = dict(zip(COLUMN_PILES, COLUMN_PILES), d=STOCK, w=WASTE)
    homes = FOUNDATIONS
    buttons = (STOCK,)

    def press(self, position: Position, button: str) -> Move | None:
        return DRAW if can_draw(position) else None

    def moves_from(self, position: Position, place: Place) -> list[Move]:
        return moves_of(position, card_at(position, place))

    def move_to(self, position: Position, place: Place, pile: str) -> Move | None:
        if pile in FOUNDATIONS:
            return self.double_tap(position, place)
        if pile not in COLUMN_PILES:
            return None
        column = COLUMN_PILES.index(pile)
        # A finger may miss a thin strip, so whichever card of the run fits is the one meant.
        in_column = place.pile in COLUMN_PILES
        run = position.face_up[COLUMN_PILES.index(place.pile or "")] if in_column else ()
        for card in run or (card_at(position, place),):
            if fits_column(position.face_up[column], card):
                return to_column(card, column)
        return None

    def double_tap(self, position: Position, place: Place) -> Move | None:
        move = to_home(card_at(position, place))
        return move if move in self.moves_from(position, place) else None

    def one_tap(self, position: Position, place: Place, again: bool) -> Move | None:
        """A card goes at once if there is no real choice, and otherwise when it is tapped again."""
        card, moves = card_at(position, place), self.moves_from(position, place)
        if not moves or (place.pile in FOUNDATIONS and not again):
            return None
        if moves[0] == to_home(card):
            obvious = len(moves) == 1 or is_safe_home(position.foundations, card)
        else:
            obvious = len(moves) == 1 or RANK[card] == KING
        return moves[0] if obvious or again else None

    def safe_moves(self, position: Position, move: Move | None) -> list[Move]:
        """Never from a Draw 3 waste, where taking even a safe card regroups the rest."""
        if move and move != DRAW and pile_of(position, moved_card(move)) in FOUNDATIONS:
            return []  # The player has just asked for a card to come down.
        moves: list[Move] = []
        while True:
            position = after(position, move) if move else position
            home = position.foundations
            piles = position.face_up + ((position.waste,) if position.draw == 1 else ())
            tops = [pile[-1] for pile in piles if pile]
            safe = [card for card in tops if fits_home(home, card) and is_safe_home(home, card)]
            if not safe:
                return moves
            move = to_home(safe[0])
            moves.append(move)

    def double_tap_pile(self, position: Position, place: Place) -> str:
        return pile_for(card_at(position, place))
