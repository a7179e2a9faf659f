"""The list of coaches, one for each family."""

from typing import cast

from solitaire._coach.coach import Coach
from solitaire._coach.freecell.coach import FREECELL_COACH
from solitaire._coach.klondike.coach import KLONDIKE_COACH
from solitaire._coach.spider.coach import SPIDER_COACH
from solitaire._engine.position import BasePosition, P
from solitaire._engine.rules import Rules


def _listed(coach: Coach[P]) -> Coach[BasePosition]:
    """Sound, since a coach is looked up by a game's rules, and given that game's positions."""
    return cast("Coach[BasePosition]", coach)


_COACHES = (
    _listed(KLONDIKE_COACH),
    _listed(SPIDER_COACH),
    _listed(FREECELL_COACH),
)

_BY_GAME = {rules.name: coach for coach in _COACHES for rules in coach.family.games}


def coach_for(rules: Rules) -> Coach[BasePosition]:
    return _BY_GAME[rules.name]
