"""Dailies that are proven winnable. Where a family grades its deals, the week grows harder."""

from itertools import count

from solitaire import Game
from solitaire._coach.families import coach_for
from solitaire._coach.solver import Solution, within
from solitaire._engine.daily import candidate
from solitaire._engine.levels import WINNABLE
from solitaire._engine.modes import Mode
from solitaire._native.core import run

WEEK = ("easy", "easy", "medium", "medium", "hard", "hard", "expert")


def choose_week(mode: Mode, monday: str, weekdays: set[int], taken: set[int]) -> dict[int, int]:
    """For each of the weekdays, the index of the first candidate left that suits it.

    Its deal joins those `taken`: among a million, some would otherwise come twice.
    """
    coach, indexes = coach_for(mode.rules), count()

    def suits(index: int, day: int) -> bool:
        level = WEEK[day] if mode.family.grades else WINNABLE
        deal = candidate(mode, monday, index)
        if deal in taken or not run(coach.is_of_level(mode, deal, level)):
            return False
        taken.add(deal)
        return True

    return {day: next(one for one in indexes if suits(one, day)) for day in sorted(weekdays)}


def proof(game: Game) -> Solution:
    """The solver's line, replayed by the engine. There is room for other weights."""
    coach = coach_for(game.rules)
    limit = within(100 * coach.nodes_for_a_deal)
    return run(coach.search(game.position, "win", keep_going=limit))
