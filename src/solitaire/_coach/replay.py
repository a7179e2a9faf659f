"""Plays moves through the engine, pausing so that the Worker can collect garbage."""

from collections.abc import Sequence

from solitaire._coach.task import PAUSE, Task
from solitaire._engine.family import Family, Move
from solitaire._engine.game import Game, mode_of
from solitaire._engine.position import P

MOVES_BETWEEN_PAUSES = 100


def positions_along(family: Family[P], start: P, moves: Sequence[Move]) -> Task[list[P]]:
    """The position before each move, and then the last."""
    positions = [start]
    for move in moves:
        positions.append(family.after(positions[-1], move))
        if len(positions) % MOVES_BETWEEN_PAUSES == 0:
            yield PAUSE
    return positions


def positions_of(family: Family[P], game: Game) -> Task[list[P]]:
    opening = family.dealt(game.rules, mode_of(game).variant, game.deck)
    return positions_along(family, opening, game.moves)
