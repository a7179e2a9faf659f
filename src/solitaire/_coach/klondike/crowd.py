"""Grades a deal by how many of a crowd of fair players win it (core/klondike/player/crowd.c)."""

from solitaire._coach.klondike.wire import position_words
from solitaire._coach.task import Task
from solitaire._engine.klondike.position import Position
from solitaire._engine.levels import GRADES

PLAYERS = 240
_IN_A_TRIAL = 24
_TRIALS_ERROR = 25  # In per cent: about as far as a trial may be from the whole crowd.
# By goal and draw: the least per cent of the crowd that wins a deal of each grade.
LEAST_WON = {
    ("win", 1): (100, 60, 10, 0),
    ("win", 3): (75, 40, 10, 0),
    ("cards", 1): (70, 35, 10, 0),
    ("cards", 3): (60, 30, 10, 0),
}


def grade_of(opening: Position, wanted: str = "") -> Task[str]:
    """A short trial turns most deals away that are not of the grade `wanted`, with no grade."""
    words, least = position_words(opening), LEAST_WON[opening.rules.goal, opening.draw]

    def grade_for(percent: float) -> int:
        return sum(max(0, percent) < bound for bound in least)

    wins = sum((yield ("klondike_crowd", [0, _IN_A_TRIAL] + words)))
    if wanted:
        roughly = 100 * wins / _IN_A_TRIAL
        easiest, hardest = grade_for(roughly + _TRIALS_ERROR), grade_for(roughly - _TRIALS_ERROR)
        # So even an Expert deal has been won with no sight of its hidden cards.
        if not wins or wanted not in GRADES[easiest : hardest + 1]:
            return ""
    wins += sum((yield ("klondike_crowd", [_IN_A_TRIAL, PLAYERS - _IN_A_TRIAL] + words)))
    return GRADES[grade_for(100 * wins / PLAYERS)]
