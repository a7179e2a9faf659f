"""The move that each gesture means."""

from __future__ import annotations

from solitaire._engine.cards import Card
from solitaire._engine.family import Move
from solitaire._engine.spider.moves import COLUMNS, move_of
from solitaire._engine.spider.play import best_move_of, can_deal, targets_of
from solitaire._engine.spider.position import SpiderPosition, fits_on, top_run
from solitaire._page.families.family import Gestures, Place
from solitaire._page.layout.shape import STOCK


def _picked(position: SpiderPosition, place: Place) -> tuple[Card, int]:
    column = COLUMNS.index(place.pile or "")
    return position.face_up[column][(place.index or 0) - len(position.face_down[column])], column


def _moves_from(position: SpiderPosition, place: Place) -> list[Move]:
    card, column = _picked(position, place)
    return [move_of(card, column, target) for target in targets_of(position, card)]


def _move_to(position: SpiderPosition, place: Place, pile: str) -> Move | None:
    if pile not in COLUMNS:
        return None
    (picked, column), target = _picked(position, place), COLUMNS.index(pile)
    if not position.face_up[target]:
        return move_of(picked, column, target)
    # A finger cannot always hit a thin strip, so whichever card of the run fits is the one meant.
    for card in top_run(position.face_up[column]):
        if fits_on(card, position.face_up[target][-1]):
            return move_of(card, column, target)
    return None


def _best_move(position: SpiderPosition, place: Place) -> Move | None:
    return best_move_of(position, *_picked(position, place))


def _one_tap(position: SpiderPosition, place: Place, again: bool) -> Move | None:
    """A run goes at once if it has one place to go, and otherwise when it is tapped again."""
    return _best_move(position, place) if again or len(_moves_from(position, place)) == 1 else None


GESTURES = Gestures(
    can_draw=can_deal,
    moves_from=_moves_from,
    move_to=_move_to,
    double_tap=_best_move,
    double_tap_pile=lambda position, place: place.pile or STOCK,
    one_tap=_one_tap,
    safe_moves=lambda position, move: [],  # A whole run leaves by itself.
    pile_keys=dict(zip("1234567890", COLUMNS), d=STOCK),
)
