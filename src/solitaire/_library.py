"""The library's advice: the coach's tasks, run to their end under CPython."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._coach.advice import Hint
from solitaire._coach.fair import fair_game, fair_hint
from solitaire._coach.review import Review, review_game
from solitaire._coach.simple import simple_hint
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.game import Game

if TYPE_CHECKING:
    from solitaire._coach.task import Result, Task

PLAYERS = ("simple", "coach")
DEFAULT_PLAYER = "coach"


def checked_player(player: str) -> str:
    if player not in PLAYERS:
        raise UnreadableError(f"the player must be {' or '.join(PLAYERS)}, not {quoted(player)}")
    return player


def hint(game: Game, *, player: str = DEFAULT_PLAYER) -> Hint:
    """A good move and the reason for it, chosen from the cards that the player has seen."""
    if checked_player(player) == "simple":
        return simple_hint(game.position)
    return _run(fair_hint(game))


def review(game: Game) -> Review:
    """The best result that the deal allowed, and each of the game's moves that lowered it."""
    return _run(review_game(game))


def par(game: Game) -> Game:
    """The same deal, played from its start by the fair player."""
    return _run(fair_game(Game(game.rules, game.draw, deal=game.deal, deck=game.deck)))


def _run(task: Task[Result]) -> Result:
    from solitaire._native.core import run  # Loading wasmtime is slow, and the rules need none.

    return run(task)
