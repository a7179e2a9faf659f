"""A line as a person would want to read it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._coach.klondike.search import check_line
from solitaire._coach.klondike.wire import move_word, position_words, word_move
from solitaire._engine.family import DRAW, Move

if TYPE_CHECKING:
    from collections.abc import Sequence

    from solitaire._coach.task import Task
    from solitaire._engine.klondike.position import Position

# Far more than any line of the solver's, and few enough to tidy in one short call.
_MOST_CARD_MOVES = 400


def tidy(position: Position, moves: Sequence[Move]) -> Task[tuple[Move, ...]]:
    """A legal line cut down to the moves that its cards home need, with few taps of the stock.

    It brings at least as many cards home and is never longer, but may start with another move.
    """
    words = [move_word(move) for move in moves if move != DRAW]
    if len(words) > _MOST_CARD_MOVES:
        return tuple(moves)
    reply = yield ("klondike_tidy", [len(words)] + position_words(position) + words)
    tidied = tuple(word_move(word) for word in reply[1:])
    if len(tidied) > len(moves):
        return tuple(moves)
    yield from check_line(position, tidied, reply[0])
    return tidied
