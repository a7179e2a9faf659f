"""Why the fair player makes a move: something true of it, from the cards seen."""

from solitaire._coach import hints
from solitaire._coach.klondike import reasons
from solitaire._engine.cards import Card, fits_home, fits_on
from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import DRAW, moved_card, target_column
from solitaire._engine.klondike.play import is_safe_home, moves_of
from solitaire._engine.klondike.position import Position, stock_is_seen
from solitaire._engine.position import column_of
from solitaire._text import tr, trn
from solitaire._text.cards import label


def reason_for(position: Position, step: list[Move]) -> str:
    """The reason for the first move of a step, whose last move is what the others are for."""
    if step[0] == DRAW:
        return _for_tap(position, [move for move in step if move != DRAW])
    card, goes_home = moved_card(step[-1]), target_column(step[-1]) is None
    if len(step) > 2:
        # Translators: From the foundations to a column.
        return trn(
            "Bring {count} card down to make a place for the {card}.",
            "Bring {count} cards down to make a place for the {card}.",
            len(step) - 1,
            card=label(card),
        )
    if len(step) > 1:
        return reasons.frees_for_home(card) if goes_home else _makes_a_place_for(position, card)
    if card in _blockers(position):
        return hints.uncovers()
    if goes_home:
        safe = is_safe_home(position.foundations, card)
        return reasons.safe_home(card) if safe else reasons.one_more_home(position, step[0])
    if column_of(position, card) is not None:
        return tr("It empties a column for a king.")
    for blocker in _blockers(position):
        if fits_on(blocker, card) and not moves_of(position, blocker):
            return reasons.makes_a_place_for(blocker)
    return reasons.takes_from_waste(position)


def _for_tap(position: Position, purpose: list[Move]) -> str:
    """`purpose` is the moves that the taps lead up to, if any."""
    in_step = len(position.waste) % position.draw == 0
    if position.turnovers_left is None and in_step and not stock_is_seen(position):
        return tr("Passes are free: see the whole stock first.")
    wanted = moved_card(purpose[-1]) if purpose else None
    top = position.waste[-1] if position.waste else None
    playable = top if top and moves_of(position, top) else None
    comes_down = len(purpose) > 1 and target_column(purpose[-1]) is not None
    if wanted and comes_down:
        return reasons.taps_stock(position, wanted)
    if wanted and (playable or position.stock):
        base = _base_for(position, purpose)
        home = target_column(purpose[-1]) is None
        if playable:
            return _passes_over(label(playable), label(wanted), home, base)
        return _draws_on(label(wanted), home, base)
    if playable and position.draw > 1 and position.turnovers_left != 0 and position.stock:
        # Translators: Draw again without playing the waste card.
        return tr(
            "Pass over the {card}: the next pass promises more with it left in.",
            card=label(playable),
        )
    if playable:
        return tr(
            "Pass over the {card}: the game promises more without playing it now.",
            card=label(playable),
        )
    if not position.stock:
        return reasons.taps_stock(position, wanted)
    for card in _blockers(position):
        if moves_of(position, card):
            return tr("Draw first: it pays to see more before moving the {card}.", card=label(card))
    for run in position.face_up:
        if run and fits_home(position.foundations, run[-1]):
            # Translators: "Down" is in its column.
            return tr(
                "Draw, and keep the {card} down for now: it can go home later.", card=label(run[-1])
            )
    return reasons.taps_stock(position, None)


def _base_for(position: Position, purpose: list[Move]) -> str:
    """The card that the last move lands on, if it lands on one in a column."""
    column = target_column(purpose[-1])
    if column is None:
        return ""
    base = position.face_up[column]
    return label(base[-1]) if base else ""


def _passes_over(passed: str, card: str, home: bool, base: str) -> str:
    if home:
        # Translators: Leave the card {passed} unplayed, and draw on to {card}.
        return tr(
            "Pass over the {passed} for the {card}, which can go home.", passed=passed, card=card
        )
    if base:
        return tr(
            "Pass over the {passed} for the {card}, which can go on the {base}.",
            passed=passed,
            card=card,
            base=base,
        )
    return tr(
        "Pass over the {passed} for the {card}, which can fill a space.", passed=passed, card=card
    )


def _draws_on(card: str, home: bool, base: str) -> str:
    if home:
        return tr("Draw on to the {card}, which can go home.", card=card)
    if base:
        return tr("Draw on to the {card}, which can go on the {base}.", card=card, base=base)
    return tr("Draw on to the {card}, which can fill a space.", card=card)


def _makes_a_place_for(position: Position, card: Card) -> str:
    if card in _blockers(position):
        return reasons.makes_a_place_for(card)
    if card in position.waste:
        return reasons.makes_a_place_for_waste(card)
    return tr("It makes a place for the {card}, which will empty a column.", card=label(card))


def _blockers(position: Position) -> list[Card]:
    return [run[0] for hidden, run in zip(position.face_down, position.face_up) if hidden]
