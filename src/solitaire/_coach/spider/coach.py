"""The coach for Spider."""

from solitaire._coach.coach import Coach
from solitaire._coach.spider import fair, hindsight, search, simple
from solitaire._coach.spider.evaluator import SPIDER_EVALUATOR
from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._engine.spider.position import SpiderPosition


class SpiderCoach(Coach[SpiderPosition]):
    family = SPIDER_FAMILY
    evaluator = SPIDER_EVALUATOR
    nodes_for_a_deal = 40_000
    review_rounds = (20_000, hindsight.NODES_A_SEARCH)

    simple_hint = staticmethod(simple.simple_hint)
    fair_hint = staticmethod(fair.fair_hint)
    fair_game = staticmethod(fair.fair_game)
    is_dead_end = staticmethod(search.is_dead_end)
    search = staticmethod(search.search)
    last_win = staticmethod(hindsight.last_win)
    hindsight = staticmethod(hindsight.hindsight)


SPIDER_COACH = SpiderCoach()
