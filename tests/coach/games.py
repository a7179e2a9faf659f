"""Games that several tests of the coach look at, and ways to vary and judge them."""

import functools
import random
import statistics

from solitaire import Game
from solitaire._coach.klondike.fair import fair_game
from solitaire._engine.klondike.position import stock_is_seen
from solitaire._native.core import run


@functools.cache
def fast_game(rules, draw, deal):
    """The fast player's game. It is shared, so copy it to play on."""
    return run(fair_game(Game(rules, draw, deal=deal), 0))


def with_swapped(game, swaps):
    other = Game(game.rules, game.draw, deck=[swaps.get(card, card) for card in game.deck])
    for move in game.moves:
        other.play(move)
    return other


def with_unseen_shuffled(game, seed):
    position = game.position
    unseen = [card for pile in position.face_down for card in pile]
    unseen += [] if stock_is_seen(position) else position.stock
    shuffled = random.Random(seed).sample(unseen, len(unseen))
    return with_swapped(game, dict(zip(unseen, shuffled, strict=True)))


def is_near(sample, mean):
    """Within three standard errors."""
    return abs(statistics.fmean(sample) - mean) < 3 * statistics.stdev(sample) / len(sample) ** 0.5
