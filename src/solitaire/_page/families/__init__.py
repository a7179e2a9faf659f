"""The list of families on the page. Each is a package here, named as in the engine."""

from typing import cast

from solitaire._engine.modes import Mode
from solitaire._engine.position import BasePosition, P
from solitaire._page.families.family import PageFamily
from solitaire._page.families.freecell import FREECELL_PAGE
from solitaire._page.families.klondike import KLONDIKE_PAGE
from solitaire._page.families.spider import SPIDER_PAGE


def _listed(page: PageFamily[P]) -> PageFamily[BasePosition]:
    """Sound, since a family is looked up by a game's mode, and given that game's positions."""
    return cast("PageFamily[BasePosition]", page)


PAGE_FAMILIES = (
    _listed(KLONDIKE_PAGE),
    _listed(SPIDER_PAGE),
    _listed(FREECELL_PAGE),
)

_BY_GAME = {rules.name: page for page in PAGE_FAMILIES for rules in page.family.games}


def page_for(mode: Mode) -> PageFamily[BasePosition]:
    return _BY_GAME[mode.rules.name]
