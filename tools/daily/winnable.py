"""Dailies for a family with no ramp: a week's first candidates that are proven winnable."""

from itertools import count

from solitaire import Game
from solitaire._coach.families import coach_for
from solitaire._coach.solver import Solution, within
from solitaire._engine.daily import candidate
from solitaire._engine.game import new_game
from solitaire._engine.modes import Mode
from solitaire._native.core import run


def choose_week(mode: Mode, monday: str, weekdays: set[int]) -> dict[int, int]:
    """For each of the weekdays, the index of its candidate."""
    games = ((index, new_game(mode, candidate(mode, monday, index))) for index in count())
    winnable = (index for index, game in games if proof(game, patience=1).winnable)
    return dict(zip(sorted(weekdays), winnable, strict=False))


def proof(game: Game, patience: int = 100) -> Solution:
    """The solver's line, replayed by the engine. By default there is room for other weights."""
    coach = coach_for(game.rules)
    limit = within(patience * coach.nodes_for_a_deal)
    return run(coach.search(game.position, "win", keep_going=limit))
