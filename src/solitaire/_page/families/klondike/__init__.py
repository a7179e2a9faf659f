"""Vegas and Klondike on the page."""

from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._page.families.family import PageFamily
from solitaire._page.families.klondike.aids import KlondikeAids
from solitaire._page.families.klondike.gestures import KlondikeGestures
from solitaire._page.families.klondike.piles import KlondikePiles
from solitaire._page.families.klondike.words import KlondikeWords

KLONDIKE_PAGE = PageFamily(
    KLONDIKE_FAMILY, KlondikePiles(), KlondikeGestures(), KlondikeWords(), KlondikeAids()
)
