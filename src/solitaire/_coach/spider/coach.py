"""The coach for Spider. It has no options, grades or skill."""

from solitaire._coach.coach import Coach
from solitaire._coach.spider import fair, review, search, simple
from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._engine.spider.position import SpiderPosition


class SpiderCoach(Coach[SpiderPosition]):
    family = SPIDER_FAMILY
    nodes_for_a_deal = 40_000
    review_rounds = (20_000, review.NODES_A_SEARCH)

    simple_hint = staticmethod(simple.simple_hint)
    fair_hint = staticmethod(fair.fair_hint)
    fair_game = staticmethod(fair.fair_game)
    is_dead_end = staticmethod(search.is_dead_end)
    search = staticmethod(search.search)
    review_game = staticmethod(review.review_game)
    last_win = staticmethod(review.last_win)


SPIDER_COACH = SpiderCoach()
