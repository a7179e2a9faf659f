"""FreeCell on the page."""

from solitaire._engine.freecell.family import FREECELL_FAMILY
from solitaire._page.families.family import PageFamily
from solitaire._page.families.freecell.aids import FreeCellAids
from solitaire._page.families.freecell.gestures import FreeCellGestures
from solitaire._page.families.freecell.piles import FreeCellPiles
from solitaire._page.families.freecell.words import FreeCellWords

FREECELL_PAGE = PageFamily(
    FREECELL_FAMILY, FreeCellPiles(), FreeCellGestures(), FreeCellWords(), FreeCellAids()
)
