"""Runs a family's solver in the core, and checks its answer against the rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias

from solitaire._coach.replay import positions_along
from solitaire._coach.task import Task
from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.errors import IllegalMoveError, UnreadableError, quoted
from solitaire._engine.family import Family, Move
from solitaire._engine.position import P

KeepGoing: TypeAlias = Callable[[int], bool]  # Asked between slices, with the nodes visited so far.

GOALS = ("cards", "win")
PAGE_MEGABYTES = 64
CARD_WORD = {card: word for word, card in enumerate(ALL_CARDS)}  # As the core numbers them.


@dataclass(frozen=True)
class Solution:
    """What is proven about a position with every card known.

    `moves` lead to `cards` cards home, counting those home already, and no line brings more than
    `at_most`. When the two are equal, that is the best possible.
    """

    cards: int
    at_most: int
    moves: tuple[Move, ...]
    winnable: bool | None  # None if the search was stopped before it could tell.


def checked_goal(goal: object) -> str:
    if not isinstance(goal, str) or goal not in GOALS:
        raise UnreadableError(f"the goal must be cards or win, not {quoted(goal)}")
    return goal


def within(nodes: int) -> KeepGoing:
    """A limit in nodes, unlike one in seconds, gives the same answer everywhere."""
    return lambda visited: visited < nodes


@dataclass(frozen=True)
class Solver(Generic[P]):
    """The core's exports NAME_start, NAME_continue and NAME_line (see core/wire/exchange.h)."""

    family: Family[P]
    name: str
    slice_nodes: int  # Few enough to keep a call to some tens of milliseconds on a phone.
    word_move: Callable[[int], Move]

    def run(
        self, position: P, request: list[int], keep_going: KeepGoing | None, tidied: bool
    ) -> Task[Solution]:
        """A line that is to be shown should be `tidied`."""
        cards, at_most = yield from self.bounds(request, keep_going)
        words = yield (self.name + "_line", [int(tidied)])
        moves = tuple(self.word_move(word) for word in words)
        end = yield from self.check_line(position, moves, cards)
        is_lost = at_most < len(self.family.pack_of(position.variant))
        return Solution(end.cards_home, at_most, moves, end.won if end.won or is_lost else None)

    def bounds(self, request: list[int], keep_going: KeepGoing | None) -> Task[tuple[int, int]]:
        """The cards home after the best line, and their upper bound. No line is fetched."""
        ticket = yield (self.name + "_start", request)
        if not ticket:
            raise MemoryError("the solver has no memory for its search")
        nodes = 0
        while True:
            reply = yield (self.name + "_continue", ticket + [self.slice_nodes])
            if not reply:
                raise RuntimeError("another search was started before this one had ended")
            is_over, visited, cards, at_most = reply
            nodes += visited
            if is_over or (keep_going is not None and not keep_going(nodes)):
                return cards, at_most

    def check_line(self, position: P, moves: Sequence[Move], cards: int) -> Task[P]:
        """Where the core's line ends by the rules, which must be with at least `cards` home."""
        try:
            end = (yield from positions_along(self.family, position, moves))[-1]
        except IllegalMoveError as error:
            raise RuntimeError(f"the solver's line is illegal: {error}")
        if end.cards_home < cards:
            raise RuntimeError(f"the solver's line brings {end.cards_home} home, not {cards}")
        return end
