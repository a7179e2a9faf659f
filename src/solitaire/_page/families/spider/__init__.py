"""Spider on the page."""

from solitaire._page.families.family import PageFamily
from solitaire._page.families.spider.aids import AIDS
from solitaire._page.families.spider.gestures import GESTURES
from solitaire._page.families.spider.piles import PILES
from solitaire._page.families.spider.words import WORDS

FAMILY = PageFamily(PILES, GESTURES, WORDS, AIDS)
