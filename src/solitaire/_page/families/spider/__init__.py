"""Spider on the page."""

from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._page.families.family import PageFamily
from solitaire._page.families.spider.aids import SpiderAids
from solitaire._page.families.spider.gestures import SpiderGestures
from solitaire._page.families.spider.piles import SpiderPiles
from solitaire._page.families.spider.words import SpiderWords

SPIDER_PAGE = PageFamily(
    SPIDER_FAMILY, SpiderPiles(), SpiderGestures(), SpiderWords(), SpiderAids()
)
