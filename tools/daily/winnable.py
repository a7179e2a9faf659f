"""Dailies that are proven winnable. Where a family grades its deals, the week grows harder."""

from itertools import count

from solitaire import Game
from solitaire._coach.families import coach_for
from solitaire._coach.solver import Solution, within
from solitaire._engine.daily import candidate
from solitaire._engine.game import new_game
from solitaire._engine.modes import Mode
from solitaire._native.core import run

WEEK = ("easy", "easy", "medium", "medium", "hard", "hard", "expert")


def choose_week(mode: Mode, monday: str, weekdays: set[int]) -> dict[int, int]:
    """For each of the weekdays, the index of the first candidate left that suits it."""
    chosen: dict[int, int] = {}
    indexes = count()
    while left := sorted(weekdays - set(chosen)):
        index = next(indexes)
        deal = candidate(mode, monday, index)
        if proof(new_game(mode, deal), patience=1).winnable:
            grade = run(coach_for(mode.rules).grade_of_deal(mode, deal))
            suited = [day for day in left if not mode.family.grades or WEEK[day] == grade]
            chosen |= dict.fromkeys(suited[:1], index)
    return chosen


def proof(game: Game, patience: int = 100) -> Solution:
    """The solver's line, replayed by the engine. By default there is room for other weights."""
    coach = coach_for(game.rules)
    limit = within(patience * coach.nodes_for_a_deal)
    return run(coach.search(game.position, "win", keep_going=limit))
