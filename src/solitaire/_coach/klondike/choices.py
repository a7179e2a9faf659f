"""What a move commits the player to: whether it shows a card, and whether it can be taken back."""

from solitaire._engine.cards import KING, RANK
from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import DRAW, moved_card, target_column
from solitaire._engine.klondike.position import Position, stock_is_seen
from solitaire._engine.position import column_of


def hidden_under(position: Position, move: Move) -> int:
    """How many face-down cards are in the pile that a move uncovers; 0 if it uncovers none."""
    column = None if move == DRAW else column_of(position, moved_card(move))
    if column is None or position.face_up[column][0] != moved_card(move):
        return 0
    return len(position.face_down[column])


def shows_a_card(position: Position, move: Move) -> bool:
    return not stock_is_seen(position) if move == DRAW else hidden_under(position, move) > 0


def is_idle(position: Position, move: Move) -> bool:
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


def is_same_choice(position: Position, one: Move, other: Move) -> bool:
    """A card has at most two places, or several spaces, and can cross between them later."""
    if one == other:
        return True
    if DRAW in (one, other) or moved_card(one) != moved_card(other):
        return False
    return target_column(one) is not None and target_column(other) is not None
