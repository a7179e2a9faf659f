"""Questions to the solver: a line that wins, a deal that can be won, and whether a game is over."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from solitaire._coach.klondike.search import PAGE_MEGABYTES, Solution, checked_goal
from solitaire._coach.spider.replay import positions_along
from solitaire._coach.spider.wire import position_words, seen_words, word_move
from solitaire._engine.deals import deal_after
from solitaire._engine.errors import IllegalMoveError
from solitaire._engine.family import Move
from solitaire._engine.spider.position import SpiderPosition, dealt
from solitaire._engine.spider.rules import CARDS, deck_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from solitaire._coach.task import Task
    from solitaire._engine.rules import Rules

# Each call to the core is kept to some tens of milliseconds on a phone.
_SLICE_NODES = 4_096
NODES_A_DEAL = 40_000  # A harder deal is passed over, so that nobody waits.


@dataclass(frozen=True)
class SpiderSolution(Solution):
    """A `Solution` with 104 cards to bring home."""

    cards: int
    at_most: int
    moves: tuple[Move, ...]

    @property
    def winnable(self) -> bool | None:
        """None if the search was stopped before it could tell."""
        if self.cards == CARDS:
            return True
        return False if self.at_most < CARDS else None


def search(
    position: SpiderPosition,
    goal: str,
    megabytes: int = PAGE_MEGABYTES,
    keep_going: Callable[[int], bool] | None = None,
    tidied: bool = False,
) -> Task[Solution]:
    """Looks for a win, and keeps the line with the most cards home. Both goals are served by that.

    Between slices, `keep_going` is given the nodes visited so far. Without it, a search of a lost
    game that is too large to prove never ends. The core holds one search at a time.
    """
    checked_goal(goal)
    ticket = yield ("spider_start", [megabytes] + position_words(position))
    if not ticket:
        raise MemoryError("the solver has no memory for its search")
    nodes = 0
    while True:
        reply = yield ("spider_continue", ticket + [_SLICE_NODES])
        if not reply:
            raise RuntimeError("another search was started before this one had ended")
        visited, cards, at_most = reply
        nodes += visited
        if cards == CARDS or at_most < CARDS or (keep_going is not None and not keep_going(nodes)):
            break
    words = yield ("spider_line", [int(tidied)])
    moves = tuple(word_move(word) for word in words)
    try:
        reached = (yield from positions_along(position, moves))[-1].cards_home
    except IllegalMoveError as error:
        raise RuntimeError(f"the solver's line is illegal: {error}")
    if reached != cards:
        raise RuntimeError(f"the solver's line brings {reached} home, not {cards}")
    return SpiderSolution(cards, at_most, moves)


def search_within(position: SpiderPosition, nodes: int, tidied: bool = False) -> Task[Solution]:
    return search(position, "win", PAGE_MEGABYTES, lambda visited: visited < nodes, tidied)


def winnable_deal(rules: Rules, suits: int, seed: int) -> Task[int]:
    number = seed
    while True:
        if (yield from search_within(dealt(suits, deck_of(number, suits)), NODES_A_DEAL)).winnable:
            return number
        number = deal_after(number)


def is_dead_end(position: SpiderPosition) -> Task[bool]:
    """True only if the cards seen prove that no line shows a new card or completes a run."""
    if position.stock or position.won:  # With a stock, some line always leads to a deal.
        return False
    reply = yield ("spider_dead_end", seen_words(position))
    return reply[0] == 1
