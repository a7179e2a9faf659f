"""The coach for Vegas and Klondike."""

from solitaire._coach.coach import Coach
from solitaire._coach.klondike import crowd, fair, guesses, hindsight, search, simple
from solitaire._coach.klondike.evaluator import KLONDIKE_EVALUATOR
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.klondike.position import Position


class KlondikeCoach(Coach[Position]):
    family = KLONDIKE_FAMILY
    evaluator = KLONDIKE_EVALUATOR
    has_options = True
    nodes_for_a_deal = 300_000
    review_rounds = (50_000, 3_000_000, 30_000_000)

    simple_hint = staticmethod(simple.simple_hint)
    fair_hint = staticmethod(fair.fair_hint)
    fair_game = staticmethod(fair.fair_game)
    is_dead_end = staticmethod(search.is_dead_end)
    search = staticmethod(search.search)
    hindsight = staticmethod(hindsight.hindsight)
    hint_over_guesses = staticmethod(guesses.hint_over_guesses)
    grade_of = staticmethod(crowd.grade_of)


KLONDIKE_COACH = KlondikeCoach()
