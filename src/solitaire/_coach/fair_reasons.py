"""Why the fair player makes a move: something true of it, from the cards seen."""

from __future__ import annotations

from solitaire._coach import advice
from solitaire._engine.cards import Card, fits_on, label
from solitaire._engine.moves import DRAW, Move, moved_card, target_column
from solitaire._engine.play import column_of, is_safe_home, moves_of
from solitaire._engine.position import Position, stock_is_seen

SCOUTS = "Passes are free: see the whole stock first."
EMPTIES = "It empties a column for a king."


def reason_for(position: Position, step: list[Move]) -> str:
    """The reason for the first move of a step, whose last move is what the others are for."""
    if step[0] == DRAW:
        return _for_tap(position, None if step[-1] == DRAW else moved_card(step[-1]))
    card, goes_home = moved_card(step[-1]), target_column(step[-1]) is None
    if len(step) > 2:
        return f"Bring {len(step) - 1} cards down to make a place for the {label(card)}."
    if len(step) > 1:
        return advice.frees_for_home(card) if goes_home else _makes_a_place_for(position, card)
    if card in _blockers(position):
        return advice.UNCOVERS
    if goes_home:
        safe = is_safe_home(position.foundations, card)
        return advice.safe_home(card) if safe else advice.one_more_home(position)
    if column_of(position, card) is not None:
        return EMPTIES
    for blocker in _blockers(position):
        if fits_on(blocker, card):
            return advice.makes_a_place_for(blocker)
    return advice.takes_from_waste(position)


def _for_tap(position: Position, wanted: Card | None) -> str:
    in_step = len(position.waste) % position.draw == 0
    if position.turnovers_left is None and in_step and not stock_is_seen(position):
        return SCOUTS
    if not position.waste or not moves_of(position, position.waste[-1]):
        if wanted and position.stock and wanted in position.waste:
            return f"Draw on: the {label(wanted)} has a use when it comes round again."
        if not wanted and position.stock and (waiting := _movable_blocker(position)):
            return f"Draw first: the {label(waiting)} can move later, once you have seen more."
        return advice.taps_stock(position, wanted)
    left = label(position.waste[-1])
    if wanted:
        return f"Pass over the {left}: taking the {label(wanted)} promises more."
    if position.draw > 1 and position.turnovers_left and position.stock:
        return f"Pass over the {left}: the next pass promises more with it left in."
    return f"Pass over the {left}: the game promises more without playing it now."


def _makes_a_place_for(position: Position, card: Card) -> str:
    if card in _blockers(position):
        return advice.makes_a_place_for(card)
    if card in position.waste:
        return advice.makes_a_place_for_waste(card)
    return f"It makes a place for the {label(card)}, which will empty a column."


def _blockers(position: Position) -> list[Card]:
    return [run[0] for hidden, run in zip(position.face_down, position.face_up) if hidden]


def _movable_blocker(position: Position) -> Card | None:
    movable = [card for card in _blockers(position) if moves_of(position, card)]
    return movable[0] if movable else None
