"""Exact questions to the core: how many cards can go home, and whether a game is over."""

from collections.abc import Sequence

from solitaire._coach.klondike.wire import move_word, position_words, seen_words, word_move
from solitaire._coach.solver import PAGE_MEGABYTES, KeepGoing, Solution, Solver, checked_goal
from solitaire._coach.task import Task
from solitaire._engine.family import Move
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.klondike.moves import DRAW
from solitaire._engine.klondike.position import Position, stock_is_seen

ALL_HOME = 52
SOLVER = Solver(KLONDIKE_FAMILY, "klondike", 16_384, word_move)

_DEAD_END_NODES = 20_000
# Far more than any line of the solver's, and few enough to tidy in one short call.
_MOST_CARD_MOVES = 400


def search(
    position: Position,
    goal: str,
    megabytes: int = PAGE_MEGABYTES,
    keep_going: KeepGoing | None = None,
    tidied: bool = False,
    at_least: int = 0,
    at_most: int = ALL_HOME,
    reductions_off: int = 0,
) -> Task[Solution]:
    """Finds the most cards that can go home, or for the goal "win" only whether all can.

    The search ends once it has a line to `at_most` cards, or a proof that `at_least` are out of
    reach; so setting both to N asks just whether N can go home. Neither is taken on trust in the
    result. `reductions_off` is for tests: see core/klondike/solver/state.h.
    """
    low, high = (ALL_HOME, ALL_HOME) if checked_goal(goal) == "win" else (at_least, at_most)
    request = [low, high, megabytes, reductions_off] + position_words(position)
    return SOLVER.run(position, request, keep_going, tidied)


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
    yield from SOLVER.check_line(position, tidied, reply[0])
    return tidied


def is_dead_end(position: Position) -> Task[bool]:
    if not stock_is_seen(position):
        return False
    reply = yield ("klondike_dead_end", [_DEAD_END_NODES] + seen_words(position))
    return reply[0] == 1
