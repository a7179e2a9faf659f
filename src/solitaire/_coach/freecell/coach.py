"""The coach for FreeCell."""

from solitaire._coach.coach import Coach
from solitaire._coach.freecell import plans, review, search, simple
from solitaire._coach.freecell.evaluator import FREECELL_EVALUATOR
from solitaire._engine.freecell.family import FREECELL_FAMILY
from solitaire._engine.freecell.position import FreeCellPosition


class FreeCellCoach(Coach[FreeCellPosition]):
    family = FREECELL_FAMILY
    evaluator = FREECELL_EVALUATOR
    nodes_for_a_deal = search.NODES_FOR_A_DEAL
    review_rounds = (200_000, search.NODES_A_SEARCH)

    simple_hint = staticmethod(simple.simple_hint)
    fair_hint = staticmethod(plans.fair_hint)
    fair_game = staticmethod(plans.fair_game)
    last_win = staticmethod(plans.last_win)
    is_dead_end = staticmethod(search.is_dead_end)
    grade_of = staticmethod(search.grade_of)
    search = staticmethod(search.search)
    account = staticmethod(review.account)
    verdict_on_try = staticmethod(review.verdict_on_try)
    story = staticmethod(review.story)
    hindsight = staticmethod(review.hindsight)


FREECELL_COACH = FreeCellCoach()
