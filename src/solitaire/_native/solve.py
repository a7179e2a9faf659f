"""The exact solver under CPython, with a clock."""

import math
import time

from solitaire._coach.families import coach_for
from solitaire._coach.solver import Solution, checked_goal
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.game import Game
from solitaire._engine.position import BasePosition

DEFAULT_SECONDS = 60.0
DEFAULT_MEGABYTES = 256
MOST_MEGABYTES = 2048  # Half of what a WebAssembly module can address.


def solve(
    game: Game | BasePosition,
    *,
    goal: str | None = None,
    seconds: float | None = DEFAULT_SECONDS,
    megabytes: int = DEFAULT_MEGABYTES,
) -> Solution:
    """The best that can be done from here with every card known, and the moves that do it.

    The `goal` is the most "cards" home or just a "win"; by default, what the game is played for.
    After `seconds` (None: never) the result is the best line so far, with a proven upper bound.
    `megabytes` limits the cache of proofs: a search that fills it slows down but goes on.
    With no limit, the search of a lost game that is too large to prove never ends.

    >>> solution = solve(Game(deal=5))
    >>> solution.winnable, solution.cards, solution.at_most
    (True, 52, 52)
    """
    from solitaire._native.core import run  # Playing a game should not cost loading wasmtime.

    if not isinstance(game, Game | BasePosition):
        raise TypeError("solve() takes a solitaire.Game or a solitaire.Position")
    position = game.position if isinstance(game, Game) else game
    goal = position.rules.goal if goal is None else checked_goal(goal)
    megabytes = checked_megabytes(megabytes)
    allowed = checked_seconds(seconds)
    deadline: float | None = None

    def has_time(_nodes: int) -> bool:
        # The clock starts after the first slice, so that loading the core does not count.
        nonlocal deadline
        deadline = deadline or time.monotonic() + allowed
        return time.monotonic() < deadline

    return run(coach_for(position.rules).search(position, goal, megabytes, has_time, tidied=True))


def checked_seconds(seconds: object) -> float:
    if seconds is None:
        return math.inf
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
        raise UnreadableError(f"the seconds must be a number from 0 up, not {quoted(seconds)}")
    return seconds


def checked_megabytes(megabytes: object) -> int:
    if type(megabytes) is not int or not 1 <= megabytes <= MOST_MEGABYTES:
        raise UnreadableError(
            f"the megabytes must be a whole number from 1 to {MOST_MEGABYTES}, "
            f"not {quoted(megabytes)}"
        )
    return megabytes
