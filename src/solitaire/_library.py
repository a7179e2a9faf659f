"""The library's advice: the coach's tasks, run to their end under CPython."""

from solitaire._coach.advice import Hint
from solitaire._coach.simple import simple_hint
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.game import Game

PLAYERS = ("simple",)
DEFAULT_PLAYER = "simple"


def checked_player(player: str) -> str:
    if player not in PLAYERS:
        raise UnreadableError(f"the player must be {' or '.join(PLAYERS)}, not {quoted(player)}")
    return player


def hint(game: Game, *, player: str = DEFAULT_PLAYER) -> Hint:
    """A good move and the reason for it, chosen from the cards that the player has seen."""
    checked_player(player)
    return simple_hint(game.position)
