"""Spider's dailies: a week's first candidates that are proven winnable, with no ramp."""

from itertools import count

from solitaire import Game
from solitaire._coach.solver import Solution, within
from solitaire._coach.spider.coach import SPIDER_COACH
from solitaire._engine.daily import candidate
from solitaire._engine.game import new_game
from solitaire._engine.modes import Mode
from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._native.core import run

NODES_A_DEAL = SPIDER_COACH.nodes_for_a_deal


def choose_week(mode: Mode, monday: str, weekdays: set[int]) -> dict[int, int]:
    """For each of the weekdays, the index of its candidate."""
    games = ((index, new_game(mode, candidate(mode, monday, index))) for index in count())
    winnable = (index for index, game in games if proof(game, NODES_A_DEAL).winnable)
    return dict(zip(sorted(weekdays), winnable, strict=False))


def proof(game: Game, nodes: int = 100 * NODES_A_DEAL) -> Solution:
    """The solver's line, replayed by the engine. By default there is room for other weights."""
    opening = SPIDER_FAMILY.own(game.position)
    return run(SPIDER_COACH.search(opening, "win", keep_going=within(nodes)))
