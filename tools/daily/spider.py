"""Spider's dailies: a week's first candidates that are proven winnable, with no ramp."""

from itertools import count

from solitaire import Game
from solitaire._coach.klondike.search import Solution
from solitaire._coach.spider.search import NODES_A_DEAL, search_within
from solitaire._engine.daily import candidate
from solitaire._engine.game import new_game
from solitaire._engine.modes import Mode
from solitaire._native.core import run


def choose_week(mode: Mode, monday: str, weekdays: set[int]) -> dict[int, int]:
    """For each of the weekdays, the index of its candidate."""
    games = ((index, new_game(mode, candidate(mode, monday, index))) for index in count())
    winnable = (index for index, game in games if proof(game, NODES_A_DEAL).winnable)
    return dict(zip(sorted(weekdays), winnable, strict=False))


def proof(game: Game, nodes: int = 100 * NODES_A_DEAL) -> Solution:
    """The solver's line, replayed by the engine. By default there is room for other weights."""
    return run(search_within(game.position, nodes))
