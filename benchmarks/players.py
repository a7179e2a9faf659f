"""Players of any family, good and bad, for the studies."""

import random

from benchmarks.native import Caller
from solitaire import Game
from solitaire._coach.driver import run_task
from solitaire._coach.families import coach_for
from solitaire._coach.simple import simple_game

# How often a random move takes the place of the quick policy's, in those that are spoilt.
SPOILT = {"fast": 0.0, "spoilt-1-in-10": 0.1, "spoilt-3-in-10": 0.3}
PLAYERS = ("coach", "simple", *SPOILT)


def played_by(player: str, game: Game, call: Caller) -> Game:
    if player == "simple":
        return simple_game(game)
    if player == "coach":
        return run_task(coach_for(game.rules).fair_game(game), call)
    return spoilt_game(game, SPOILT[player], call)


def spoilt_game(game: Game, share: float, call: Caller) -> Game:
    chance, game, evaluator = random.Random(game.deal), game.copy(), coach_for(game.rules).evaluator
    while moves := run_task(evaluator.hinted(game.position, 0), call).moves:
        for move in moves:
            if chance.random() < share and (choices := evaluator.choices(game.position)):
                game.play(chance.choice(choices))
                break
            game.play(move)
    return game
