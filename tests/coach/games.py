"""Games that several tests of the coach look at, and ways to vary and judge them."""

import functools
import random
import statistics

from solitaire import Game
from solitaire._coach.account import account_of
from solitaire._coach.families import coach_for
from solitaire._coach.klondike.fair import fair_game
from solitaire._coach.options import verdict_on_try
from solitaire._coach.skill import skill_and_luck
from solitaire._coach.study import Study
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


def legs_of(game):
    """`game` may be a bare position."""
    coach = coach_for(game.rules)
    if isinstance(game, Game):
        return run(coach.study(game).legs(game.moves))
    return run(Study(coach.evaluator, game).legs(()))


def account(game):
    return run(account_of(legs_of(game), True))


def skill(game):
    return run(skill_and_luck(legs_of(game)))


def tried(game, move):
    return run(verdict_on_try(legs_of(game)[-1], move))


def first_moves(game, count, *more):
    return Game.from_record(game.record() | {"moves": " ".join(game.moves[:count] + more)})
