"""Plays a line through the engine, pausing so that the Worker can collect garbage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._coach.task import PAUSE
from solitaire._engine.spider.play import after
from solitaire._engine.spider.position import SpiderPosition, dealt

if TYPE_CHECKING:
    from collections.abc import Sequence

    from solitaire._coach.task import Task
    from solitaire._engine.family import Move
    from solitaire._engine.game import Game

_MOVES_BETWEEN_PAUSES = 100


def positions_along(start: SpiderPosition, moves: Sequence[Move]) -> Task[list[SpiderPosition]]:
    """The position before each move, and then the last."""
    positions = [start]
    for move in moves:
        positions.append(after(positions[-1], move))
        if len(positions) % _MOVES_BETWEEN_PAUSES == 0:
            yield PAUSE
    return positions


def positions_of(game: Game) -> Task[list[SpiderPosition]]:
    return positions_along(dealt(game.suits, game.deck), game.moves)
