"""Splits a game's result into what its play was worth and what the cards did.

Each stretch gains its results less those of the evaluator's own player from the same start, in the
same worlds. Skill is that player's mean over all deals plus the gains, and luck is the rest. So
luck averages zero for anyone who does not peek, however weak that player is.
"""

from solitaire._coach.evaluator import as_value, points_of
from solitaire._coach.study import Leg
from solitaire._coach.task import Task
from solitaire._engine.position import P


def skill_and_luck(legs: list[Leg[P]]) -> Task[tuple[float, float] | None]:
    """None if the evaluator plays no games of its own."""
    evaluator, end = legs[0].weighing.evaluator, legs[-1].played.end
    skill = evaluator.mean_result(legs[0].weighing.start)
    if skill is None:
        return None
    for leg in legs:
        usual = yield from evaluator.own_results(leg.weighing.start, leg.played)
        if usual:
            results = yield from leg.weighing.results(leg.played, evaluator.rough_batches)
            skill += sum(results) / len(results) - sum(usual) / len(usual)
    skill = round(skill, 2)
    return _tidy(as_value(end.rules, skill)), _tidy(as_value(end.rules, points_of(end) - skill))


def _tidy(value: float) -> float:
    return round(10_000 * value) / 10_000
