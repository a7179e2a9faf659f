"""The library's advice: the coach's tasks, run to their end under CPython."""

from solitaire._coach.advice import Hint
from solitaire._coach.fair import fair_hint
from solitaire._coach.simple import simple_hint
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.game import Game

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
    from solitaire._solver.core import run  # Loading wasmtime is slow, and the rules need none.

    return run(fair_hint(game))
