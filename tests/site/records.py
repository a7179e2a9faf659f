"""Records of numbered deals, with scores that a test can tell apart."""

from functools import cache

from solitaire import SPIDER, VEGAS, Game
from solitaire._coach.simple import simple_game
from tests.cases import random_game

# Spider games as (score, cards home), the better first. Version 1.1 kept a score with no cards.
CONTESTS = [
    ((540, 39), (561, 13)),
    ((569, 13), (561, 13)),
    ((460, 13), (499, None)),
    ((1164, None), (900, 104)),
    ((1180, 104), (1164, None)),
    ((500, None), (460, 13)),
]


@cache
def rising_games(rules=VEGAS, draw=3):
    """Games whose scores all differ, the lowest first."""
    games = {game.score: game for game in (random_game(rules, draw, seed) for seed in range(12))}
    assert len(games) >= 3
    return [games[score] for score in sorted(games)]


@cache
def spider_games():
    """In one suit: no run, one run, and two runs. The last has the lowest score."""
    start = Game(SPIDER, suits=1, deal=7)
    game, after_runs = start.copy(), {}
    for move in simple_game(start).moves:
        game.play(move)
        after_runs.setdefault(game.cards_home // 13, game.copy())
    slow = after_runs[2]
    there, back = next(_idle_pairs(slow))
    while slow.score >= after_runs[0].score:
        slow.play(there)
        slow.play(back)
    return after_runs[0], after_runs[1], slow


def _idle_pairs(game):
    """Moves that the next one takes back."""
    for there in game.legal_moves:
        moved = game.copy()
        moved.play(there)
        for back in moved.legal_moves:
            again = moved.copy()
            again.play(back)
            if again.position.face_up == game.position.face_up:
                yield there, back
