"""The list of families. The first game of the first is the default."""

from typing import cast

from solitaire._engine.family import Family
from solitaire._engine.freecell.family import FREECELL_FAMILY
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.position import BasePosition, P
from solitaire._engine.rules import Rules
from solitaire._engine.spider.family import SPIDER_FAMILY


def _listed(family: Family[P]) -> Family[BasePosition]:
    """Sound, since a family is looked up by a game's rules, and given that game's positions."""
    return cast("Family[BasePosition]", family)


FAMILIES = (
    _listed(KLONDIKE_FAMILY),
    _listed(SPIDER_FAMILY),
    _listed(FREECELL_FAMILY),
)

_BY_GAME = {rules.name: family for family in FAMILIES for rules in family.games}


def family_of(rules: Rules) -> Family[BasePosition]:
    return _BY_GAME[rules.name]
