"""The move that each gesture means."""

from typing import ClassVar

from solitaire._engine.cards import Card
from solitaire._engine.family import Move
from solitaire._engine.spider.moves import COLUMNS, DRAW, move_of
from solitaire._engine.spider.play import best_move_of, can_deal, targets_of
from solitaire._engine.spider.position import SpiderPosition, fits_on, top_run
from solitaire._page.families.family import Gestures, Place
from solitaire._page.families.stock import STOCK


def _picked(position: SpiderPosition, place: Place) -> tuple[Card, int]:
    column = COLUMNS.index(place.pile or "")
    return position.face_up[column][(place.index or 0) - len(position.face_down[column])], column


class SpiderGestures(Gestures[SpiderPosition]):
    pile_keys: ClassVar = dict(zip("1234567890", COLUMNS), d=STOCK)
    buttons = (STOCK,)

    def press(self, position: SpiderPosition, button: str) -> Move | None:
        return DRAW if can_deal(position) else None

    def moves_from(self, position: SpiderPosition, place: Place) -> list[Move]:
        card, column = _picked(position, place)
        return [move_of(card, column, target) for target in targets_of(position, card)]

    def move_to(self, position: SpiderPosition, place: Place, pile: str) -> Move | None:
        if pile not in COLUMNS:
            return None
        (picked, column), target = _picked(position, place), COLUMNS.index(pile)
        if not position.face_up[target]:
            return move_of(picked, column, target)
        # A finger may miss a thin strip, so whichever card of the run fits is the one meant.
        for card in top_run(position.face_up[column]):
            if fits_on(card, position.face_up[target][-1]):
                return move_of(card, column, target)
        return None

    def double_tap(self, position: SpiderPosition, place: Place) -> Move | None:
        return best_move_of(position, *_picked(position, place))

    def one_tap(self, position: SpiderPosition, place: Place, again: bool) -> Move | None:
        """A run goes at once if it has one place to go, and otherwise when it is tapped again."""
        return (
            self.double_tap(position, place)
            if again or len(self.moves_from(position, place)) == 1
            else None
        )
