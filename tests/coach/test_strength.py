"""The fair player's results, exactly: it samples by seed and counts in integers.

Any change to its play changes these. Replace them once benchmarks/skill.py shows no loss.
"""

import pytest

from solitaire import Game
from solitaire._coach.klondike.fair import fair_game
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
    assert totals(0, 25) == [(2, 255, 1040), (2, 270, 1310), (7, 494, 2516), (13, 825, 3511)]


@pytest.mark.slow
def test_the_hint():
    assert totals(None, 4) == [(0, 20, 96), (0, 40, 199), (3, 159, 553), (4, 208, 678)]
