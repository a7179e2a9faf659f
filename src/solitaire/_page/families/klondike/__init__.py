"""Vegas and Klondike on the page."""

from solitaire._page.families.family import PageFamily
from solitaire._page.families.klondike.aids import AIDS
from solitaire._page.families.klondike.gestures import GESTURES
from solitaire._page.families.klondike.piles import PILES
from solitaire._page.families.klondike.words import WORDS

FAMILY = PageFamily(PILES, GESTURES, WORDS, AIDS)
