"""The simple player, which follows its family's simple hint."""

from solitaire._coach.families import coach_for
from solitaire._engine.game import Game


def simple_game(game: Game) -> Game:
    """A copy of `game`, played to the end."""
    game, coach = game.copy(), coach_for(game.rules)
    while move := coach.simple_hint(game.position).move:
        game.play(move)
    return game
