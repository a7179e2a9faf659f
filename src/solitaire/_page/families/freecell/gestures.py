"""The move that each gesture means."""

from typing import ClassVar

from solitaire._engine.cards import fits_on
from solitaire._engine.family import Move
from solitaire._engine.freecell.moves import CELL, COLUMNS, HOME, move_of, move_parts
from solitaire._engine.freecell.play import after, longest_run, moves_of, safe_moves
from solitaire._engine.freecell.position import FreeCellPosition, top_run
from solitaire._engine.position import Pile
from solitaire._page.families.family import Gestures, Place
from solitaire._page.families.foundations import FOUNDATIONS
from solitaire._page.families.freecell.piles import CELL_PILES, cards_in


def picked(position: FreeCellPosition, place: Place) -> Pile:
    return cards_in(position, place.pile or "")[place.index or 0 :]


def meant_for(position: FreeCellPosition, place: Place, column: str) -> Pile:
    """The cards that would go there, given room. A finger may miss a thin strip, so on a card it
    is whichever part of the run fits."""
    onto, run = cards_in(position, column), top_run(cards_in(position, place.pile or ""))
    if not onto:
        return picked(position, place)
    fitting = [row for row, card in enumerate(run) if fits_on(card, onto[-1])]
    return run[fitting[0] :] if fitting else ()


class FreeCellGestures(Gestures[FreeCellPosition]):
    pile_keys: ClassVar = dict(zip(COLUMNS + ("a", "b", "c", "d"), COLUMNS + CELL_PILES))
    homes = FOUNDATIONS
    has_auto_home = True

    def moves_from(self, position: FreeCellPosition, place: Place) -> list[Move]:
        return moves_of(position, picked(position, place)[0])

    def move_to(self, position: FreeCellPosition, place: Place, pile: str) -> Move | None:
        """A cell or a foundation takes the top card of a picked run."""
        there = cards_in(position, pile)
        if pile in COLUMNS:
            cards, target = meant_for(position, place, pile), pile
            cards = cards if there else cards[-longest_run(position, there) :]
        elif pile in FOUNDATIONS or not there:
            cards, target = picked(position, place)[-1:], HOME if pile in FOUNDATIONS else CELL
        else:
            return None
        move = move_of(cards[0], target) if cards else None
        return move if move and move in moves_of(position, cards[0]) else None

    def double_tap(self, position: FreeCellPosition, place: Place) -> Move | None:
        moves = [
            move for move in self.moves_from(position, place) if not _fills_a_space(position, move)
        ]
        return moves[0] if moves else None

    def one_tap(self, position: FreeCellPosition, place: Place, again: bool) -> Move | None:
        """A card goes at once if it is safe, or has one place to go, or has one card to build on.

        From there a cell is still a tap away. One that is built on another already would only go
        back and forth, so it waits to be tapped again.
        """
        moves = self.moves_from(position, place)
        spaces = [move for move in moves if _fills_a_space(position, move)]
        choices = [move for move in moves if move not in spaces] + spaces[:1]
        if not choices or again or len(choices) == 1 or choices[0] in safe_moves(position):
            return choices[0] if choices else None
        builds = [move for move in moves if move_parts(move)[1] != CELL and move not in spaces]
        is_built = len(top_run(cards_in(position, place.pile or ""))) > len(picked(position, place))
        is_plain = len(builds) == 1 and move_parts(builds[0])[1] != HOME and not is_built
        return builds[0] if is_plain else None

    def safe_moves(self, position: FreeCellPosition, move: Move | None) -> list[Move]:
        return safe_moves(after(position, move) if move else position)


def _fills_a_space(position: FreeCellPosition, move: Move) -> bool:
    target = move_parts(move)[1]
    return target in COLUMNS and not cards_in(position, target)
