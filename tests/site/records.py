"""Records of numbered deals, with scores that a test can tell apart."""

from functools import cache

from solitaire import VEGAS
from tests.cases import random_game


@cache
def rising_games(rules=VEGAS, draw=3):
    """Games whose scores all differ, the lowest first."""
    games = {game.score: game for game in (random_game(rules, draw, seed) for seed in range(12))}
    assert len(games) >= 3
    return [games[score] for score in sorted(games)]
