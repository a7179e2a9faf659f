import pytest

from solitaire import SPIDER, Game
from solitaire._coach.par import leads_over
from solitaire._page.play.shared_text import against_par
from tests.page.commands.test_spider import record_named

WON = Game.from_record(record_named("win", 1))
QUIT = Game.from_record(Game(SPIDER, deal=7).record() | {"moves": "draw"})


@pytest.mark.parametrize(
    ("game", "par", "said"),
    [
        (WON, {"cards": 104, "score": WON.score + 303}, "303 points below par"),
        (WON, {"cards": 104, "score": WON.score}, "Level with par"),
        (WON, {"cards": 91, "score": 5000}, "13 cards above par"),
        (QUIT, {"cards": 0, "score": 300}, "Level with par"),
    ],
)
def test_spider_is_compared_with_par_by_runs_and_then_by_points(game, par, said):
    assert against_par(SPIDER, leads_over(par, game)) == said
