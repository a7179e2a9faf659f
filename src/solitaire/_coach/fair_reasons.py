"""Why the fair player makes a move: something true of it, from the cards seen."""

from __future__ import annotations

from solitaire._coach import advice
from solitaire._engine.cards import Card, fits_on, label
from solitaire._engine.moves import DRAW, Move, moved_card, target_column
from solitaire._engine.play import column_of, fits_home, is_safe_home, moves_of
from solitaire._engine.position import Position, stock_is_seen

SCOUTS = "Passes are free: see the whole stock first."
EMPTIES = "It empties a column for a king."


def reason_for(position: Position, step: list[Move]) -> str:
    """The reason for the first move of a step, whose last move is what the others are for."""
    if step[0] == DRAW:
        return _for_tap(position, [move for move in step if move != DRAW])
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
        if fits_on(blocker, card) and not moves_of(position, blocker):
            return advice.makes_a_place_for(blocker)
    return advice.takes_from_waste(position)


def _for_tap(position: Position, purpose: list[Move]) -> str:
    """`purpose` is the moves that the taps lead up to, if any."""
    in_step = len(position.waste) % position.draw == 0
    if position.turnovers_left is None and in_step and not stock_is_seen(position):
        return SCOUTS
    wanted = moved_card(purpose[-1]) if purpose else None
    top = position.waste[-1] if position.waste else None
    playable = top if top and moves_of(position, top) else None
    if wanted and (playable or position.stock):
        start = f"Pass over the {label(playable)} for" if playable else "Draw on to"
        return f"{start} the {label(wanted)}, which can {_use(position, purpose)}."
    if playable and position.draw > 1 and position.turnovers_left != 0 and position.stock:
        return f"Pass over the {label(playable)}: the next pass promises more with it left in."
    if playable:
        return f"Pass over the {label(playable)}: the game promises more without playing it now."
    if not position.stock:
        return advice.taps_stock(position, wanted)
    for card in _blockers(position):
        if moves_of(position, card):
            return f"Draw first: it pays to see more before moving the {label(card)}."
    for run in position.face_up:
        if run and fits_home(position.foundations, run[-1]):
            return f"Draw, and keep the {label(run[-1])} down for now: it can go home later."
    return advice.taps_stock(position, None)


def _use(position: Position, purpose: list[Move]) -> str:
    column = target_column(purpose[-1])
    if column is None:
        return "go home"
    base = (moved_card(purpose[-2]),) if len(purpose) > 1 else position.face_up[column]
    return f"go on the {label(base[-1])}" if base else "fill a space"


def _makes_a_place_for(position: Position, card: Card) -> str:
    if card in _blockers(position):
        return advice.makes_a_place_for(card)
    if card in position.waste:
        return advice.makes_a_place_for_waste(card)
    return f"It makes a place for the {label(card)}, which will empty a column."


def _blockers(position: Position) -> list[Card]:
    return [run[0] for hidden, run in zip(position.face_down, position.face_up) if hidden]
