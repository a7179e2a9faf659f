"""The names that `solitaire` exports, which are its whole public interface."""

from solitaire._coach.findings import Decision, Moment, Review, Slip
from solitaire._coach.hints import Hint, Option
from solitaire._coach.solver import Solution
from solitaire._engine.errors import (
    IllegalMoveError,
    IllegalPositionError,
    SolitaireError,
    UnreadableError,
)
from solitaire._engine.freecell.position import FreeCellPosition
from solitaire._engine.freecell.rules import FREECELL
from solitaire._engine.game import Game
from solitaire._engine.klondike.position import Position
from solitaire._engine.klondike.rules import KLONDIKE, VEGAS
from solitaire._engine.rules import Rules
from solitaire._engine.spider.position import SpiderPosition
from solitaire._engine.spider.rules import SPIDER
from solitaire._library import hint, review
from solitaire._native.solve import solve

__all__ = [
    "FREECELL",
    "KLONDIKE",
    "SPIDER",
    "VEGAS",
    "Decision",
    "FreeCellPosition",
    "Game",
    "Hint",
    "IllegalMoveError",
    "IllegalPositionError",
    "Moment",
    "Option",
    "Position",
    "Review",
    "Rules",
    "Slip",
    "SolitaireError",
    "Solution",
    "SpiderPosition",
    "UnreadableError",
    "hint",
    "review",
    "solve",
]
