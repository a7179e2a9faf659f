"""Exact questions to the core: how many cards can go home, and whether a game is over."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from solitaire._coach.klondike.wire import position_words, seen_words, word_move
from solitaire._coach.task import PAUSE
from solitaire._engine.errors import IllegalMoveError, UnreadableError, quoted
from solitaire._engine.family import Move
from solitaire._engine.klondike.play import after
from solitaire._engine.klondike.position import Position, stock_is_seen

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from solitaire._coach.task import Task

ALL_HOME = 52
GOALS = ("cards", "win")
PAGE_MEGABYTES = 64

# Each call to the core is kept to some tens of milliseconds on a phone.
_SLICE_NODES = 16_384
_DEAD_END_NODES = 20_000
_MOVES_BETWEEN_PAUSES = 40


@dataclass(frozen=True)
class Solution:
    """What is proven about a position with every card known.

    `moves` lead to `cards` cards home, counting those home already, and no line brings more than
    `at_most`. When the two are equal, that is the best possible.
    """

    cards: int
    at_most: int
    moves: tuple[Move, ...]

    @property
    def winnable(self) -> bool | None:
        """None if the search was stopped before it could tell."""
        if self.cards == ALL_HOME:
            return True
        return False if self.at_most < ALL_HOME else None


def checked_goal(goal: object) -> str:
    if not isinstance(goal, str) or goal not in GOALS:
        raise UnreadableError(f"the goal must be cards or win, not {quoted(goal)}")
    return goal


def search(
    position: Position,
    goal: str,
    megabytes: int = PAGE_MEGABYTES,
    keep_going: Callable[[int], bool] | None = None,
    at_least: int = 0,
    at_most: int = ALL_HOME,
    reductions_off: int = 0,
    tidied: bool = False,
) -> Task[Solution]:
    """Finds the most cards that can go home, or for the goal "win" only whether all can.

    Between slices, `keep_going` is given the nodes visited so far. The search also ends once it
    has a line to `at_most` cards, or a proof that `at_least` are out of reach; so setting both to
    N asks just whether N can go home. Neither is taken on trust in the result.

    A line that is to be shown as it is should be `tidied`. The core holds one search at a time.
    `reductions_off` is for tests: see core/klondike/solver/state.h.
    """
    low, high = (ALL_HOME, ALL_HOME) if checked_goal(goal) == "win" else (at_least, at_most)
    request = [low, high, megabytes, reductions_off] + position_words(position)
    ticket = yield ("klondike_start", request)
    if not ticket:
        raise MemoryError("the solver has no memory for its cache")
    nodes = 0
    while True:
        reply = yield ("klondike_continue", ticket + [_SLICE_NODES])
        if not reply:
            raise RuntimeError("another search was started before this one had ended")
        over, visited, cards, bound = reply
        nodes += visited
        if over or (keep_going is not None and not keep_going(nodes)):
            break
    words = yield ("klondike_line", [int(tidied)])
    moves = tuple(word_move(word) for word in words)
    reached = yield from check_line(position, moves, cards)
    return Solution(reached, bound, moves)


def check_line(position: Position, moves: Sequence[Move], cards: int) -> Task[int]:
    """Replays the core's line through the engine, which must bring at least `cards` home."""
    for number, move in enumerate(moves, 1):
        try:
            position = after(position, move)
        except IllegalMoveError as error:
            raise RuntimeError(f"the solver's move {number} is illegal: {error}")
        if number % _MOVES_BETWEEN_PAUSES == 0:
            yield PAUSE
    if position.cards_home < cards:
        raise RuntimeError(f"the solver's line brings {position.cards_home} home, not {cards}")
    return position.cards_home


def is_dead_end(position: Position) -> Task[bool]:
    """True only if the cards seen prove that no line shows a new card or brings more home."""
    if not stock_is_seen(position):
        return False
    reply = yield ("klondike_dead_end", [_DEAD_END_NODES] + seen_words(position))
    return reply[0] == 1
