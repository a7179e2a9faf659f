import pytest

from solitaire._coach.klondike.skill import skill_and_luck
from solitaire._native.core import run
from tests.cases import MODES, random_game


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES, ids=str)
def test_lines_are_measured_alike_under_the_sanitizers(sanitized, mode):
    game = random_game(*mode, seed=1, moves=6)
    assert sanitized.run(skill_and_luck(game)) == run(skill_and_luck(game))
