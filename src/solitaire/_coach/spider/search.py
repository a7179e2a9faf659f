"""Questions to the solver: a line that wins, and whether a game is over."""

from solitaire._coach.solver import PAGE_MEGABYTES, KeepGoing, Solution, Solver
from solitaire._coach.spider.wire import position_words, seen_words, word_move
from solitaire._coach.task import Task
from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._engine.spider.position import SpiderPosition

_SOLVER = Solver(SPIDER_FAMILY, "spider", 4_096, word_move)


def search(
    position: SpiderPosition,
    goal: str,
    megabytes: int = PAGE_MEGABYTES,
    keep_going: KeepGoing | None = None,
    tidied: bool = False,
) -> Task[Solution]:
    """Looks for a win, and keeps the line with the most cards home. That serves either `goal`.

    Without `keep_going`, a search of a lost game that is too large to prove never ends.
    """
    return _SOLVER.run(position, [megabytes] + position_words(position), keep_going, tidied)


def is_dead_end(position: SpiderPosition) -> Task[bool]:
    if position.stock or position.won:  # With a stock, some line always leads to a deal.
        return False
    reply = yield ("spider_dead_end", seen_words(position))
    return reply[0] == 1
