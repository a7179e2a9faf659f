"""The fair player's results, exactly: it samples by seed and counts in integers.

Any change to its play changes these. Replace them once benchmarks/strength.py shows no loss.
"""

import pytest

from solitaire import Game
from solitaire._coach.fair import fair_game
from solitaire._native.core import run
from tests.cases import MODES


def totals(effort, deals):
    """The wins, cards home and moves in each mode."""
    found = []
    for mode in MODES:
        ends = [run(fair_game(Game(*mode, deal=deal), effort)) for deal in range(1, deals + 1)]
        results = [(end.won, end.cards_home, len(end.moves)) for end in ends]
        found.append(tuple(map(sum, zip(*results, strict=True))))
    return found


def test_the_fast_player():
    assert totals(0, 25) == [(2, 257, 1038), (2, 270, 1312), (4, 416, 2494), (14, 857, 3508)]


@pytest.mark.slow
def test_the_hint():
    assert totals(None, 4) == [(0, 20, 106), (0, 40, 200), (1, 83, 389), (4, 208, 670)]
