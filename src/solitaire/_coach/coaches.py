"""Each family's coach, so that the Worker and the library ask every game the same questions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from solitaire._coach.advice import Hint
    from solitaire._coach.klondike.prospects import Prospect
    from solitaire._coach.klondike.review import Review
    from solitaire._coach.klondike.search import Solution
    from solitaire._coach.task import Task
    from solitaire._engine.family import AnyPosition
    from solitaire._engine.game import Game
    from solitaire._engine.rules import Rules


@dataclass(frozen=True)
class Coach:
    """Each is described where Klondike's is defined. Spider's takes the same first arguments."""

    simple_hint: Callable[[AnyPosition], Hint]
    simple_game: Callable[[Game], Game]
    fair_hint: Callable[..., Task[Hint]]
    fair_game: Callable[..., Task[Game]]
    is_dead_end: Callable[[AnyPosition], Task[bool]]
    search: Callable[..., Task[Solution]]
    winnable_deal: Callable[[Rules, int, int], Task[int]]
    can_still_win: Callable[..., Task[Prospect]]
    review_game: Callable[..., Task[Review]]
    review_in_rounds: Callable[..., Task[Review]]
    review_rounds: tuple[int, ...]
    judges_skill: bool  # Whether `analysis` has options, grades, skill and luck for it.


def coach_for(rules: Rules) -> Coach:
    """A family's modules are loaded only once it is played."""
    return _spider() if rules.family == "spider" else _klondike()


def _klondike() -> Coach:
    from solitaire._coach.klondike import fair, prospects, review, search, simple, winnable

    return Coach(
        simple.simple_hint,
        simple.simple_game,
        fair.fair_hint,
        fair.fair_game,
        search.is_dead_end,
        search.search,
        winnable.winnable_deal,
        prospects.can_still_win,
        review.review_game,
        review.review_in_rounds,
        review.ROUNDS,
        judges_skill=True,
    )


def _spider() -> Coach:
    from solitaire._coach.spider import fair, review, search, simple

    return Coach(
        simple.simple_hint,
        simple.simple_game,
        fair.fair_hint,
        fair.fair_game,
        search.is_dead_end,
        search.search,
        search.winnable_deal,
        review.can_still_win,
        review.review_game,
        review.review_in_rounds,
        review.ROUNDS,
        judges_skill=False,
    )
