"""How well the fair player does, judged by the engine's own count of the cards home."""

from statistics import fmean

import pytest

from solitaire import VEGAS, hint
from solitaire._coach.klondike.means import POLICY_MEAN
from solitaire._engine.klondike.play import after
from solitaire._engine.klondike.scoring import score
from solitaire._engine.modes import Mode
from tests.cases import MODES
from tests.coach.endgames import STOCKS, best_credits, endgame, in_every_order
from tests.coach.games import fast_game, is_near


def credits_by_hints(position):
    while move := hint(position, options=False).move:
        position = after(position, move)
    return score(position)


@pytest.mark.parametrize("stock", STOCKS)
def test_hints_make_the_most_of_a_small_endgame(stock):
    position = endgame(stock)
    made = fmean(map(credits_by_hints, in_every_order(position)))
    assert made == pytest.approx(best_credits(position))


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "draw"), MODES)
def test_on_250_deals_the_fast_player_ends_each_game_and_makes_its_stated_mean(rules, draw):
    ends = [fast_game(rules, draw, deal) for deal in range(1, 251)]
    assert max(len(end.moves) for end in ends) < 1000
    results = [end.score if rules is VEGAS else end.won for end in ends]
    assert is_near(results, POLICY_MEAN[Mode(rules, draw).key])
