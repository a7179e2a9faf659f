"""Which legal moves are real choices, and which are one choice under two names."""

from solitaire._engine.cards import KING, RANK
from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import DRAW, moved_card, target_column
from solitaire._engine.klondike.play import column_of, legal_moves
from solitaire._engine.klondike.position import Position


def choices_at(position: Position) -> list[Move]:
    """The legal moves that commit the player to something, each once."""
    choices: list[Move] = []
    for move in legal_moves(position):
        repeats = any(is_same_choice(move, other) for other in choices)
        if not repeats and not is_idle(position, move):
            choices.append(move)
    return choices


def is_idle(position: Position, move: Move) -> bool:
    """Whether later moves can always bring the cards back to where they are now."""
    if move == DRAW:
        in_step = len(position.waste) % position.draw == 0 or not position.stock
        return position.turnovers_left is None and in_step
    card = moved_card(move)
    if target_column(move) is None or card in position.waste:
        return False
    column = column_of(position, card)
    if column is None or position.face_up[column][0] != card:
        return True  # It comes down from its foundation, or crosses from one run to another.
    return RANK[card] == KING and not position.face_down[column]


def is_same_choice(one: Move | None, other: Move | None) -> bool:
    """A card has at most two places, or several spaces, and can cross between them later."""
    if one == other:
        return True
    if not one or not other or DRAW in (one, other) or moved_card(one) != moved_card(other):
        return False
    return target_column(one) is not None and target_column(other) is not None
