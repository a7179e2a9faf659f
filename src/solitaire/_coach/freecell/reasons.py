"""What a plan's next few moves are for, read from what they really do."""

from collections.abc import Sequence

from solitaire._engine.cards import Card
from solitaire._engine.family import Move
from solitaire._engine.freecell.moves import HOME, move_parts
from solitaire._engine.freecell.play import after, safe_moves
from solitaire._engine.freecell.position import FreeCellPosition
from solitaire._text import tr, trn
from solitaire._text.cards import label


def reason_for(position: FreeCellPosition, plan: Sequence[Move]) -> str:
    """For the first move of a `plan` that wins. It names whichever aim is reached first."""
    aim = _first_covered_to_go_home(position, plan)
    if not aim or plan[0] in safe_moves(position):
        return goes_home(plan[0])  # With no card covered, all are safe in their turn.
    now = position
    for count, move in enumerate(plan, 1):
        now = after(now, move)
        if not _is_covered(now, aim):
            break
        if now.face_up.count(()) > position.face_up.count(()):
            return empties_a_column(count)
    return frees(aim, count)


def goes_home(move: Move) -> str:
    # Translators: The reason for a hint.
    return tr("The {card} can go home.", card=label(move_parts(move)[0]))


def frees(card: Card, moves: int) -> str:
    if moves == 1:
        return tr("It frees the {card}.", card=label(card))
    # Translators: The hinted move is the first of these. {count} is at least 2, here and next.
    return trn(
        "{count} move frees the {card}.", "{count} moves free the {card}.", moves, card=label(card)
    )


def empties_a_column(moves: int) -> str:
    if moves == 1:
        return tr("It empties a column.")
    return trn("{count} move empties a column.", "{count} moves empty a column.", moves)


def _first_covered_to_go_home(position: FreeCellPosition, plan: Sequence[Move]) -> Card | None:
    for card, target in map(move_parts, plan):
        if target == HOME and _is_covered(position, card):
            return card
    return None


def _is_covered(position: FreeCellPosition, card: Card) -> bool:
    return any(card in pile and card != pile[-1] for pile in position.face_up)
