"""Sifts a week's candidates for deals that reward care, from an easy Monday to a hard Sunday."""

from statistics import fmean

from solitaire import Game
from solitaire._coach.klondike.search import search
from solitaire._coach.solver import Solution
from solitaire._engine.daily import CHOICE_DIGITS, candidate
from solitaire._engine.game import new_game
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.modes import Mode
from solitaire._native.core import run
from tools.daily.playouts import CAREFUL, CARELESS, Playouts

ALL_HOME = 52
GAMES = 300
# A deal's ease is the share of careful games that win. These are the least, from Monday.
LEAST_EASE = (0.90, 0.76, 0.62, 0.48, 0.34, 0.20, 0.08)
LEAST_LEAD_IN_CARDS = 5
_MOST_NODES = 300_000  # So that a review on a phone soon finds the win too.


def choose_week(playouts: Playouts, mode: Mode, monday: str, weekdays: set[int]) -> dict[int, int]:
    """For each of the weekdays, the index of the first candidate that suits it."""
    chosen: dict[int, int] = {}
    for index in range(36**CHOICE_DIGITS):
        game = new_game(mode, candidate(mode, monday, index))
        weekday = _weekday_suited(playouts, game, weekdays - set(chosen))
        if weekday is not None and proof(game).winnable:
            chosen[weekday] = index
            if len(chosen) == len(weekdays):
                return chosen
    raise RuntimeError(f"too few candidates suit {mode.key} in the week of {monday}")


def proof(game: Game) -> Solution:
    """The solver's line, which `search` has replayed through the engine."""
    return run(
        search(KLONDIKE_FAMILY.own(game.position), "win", 16, lambda nodes: nodes < _MOST_NODES)
    )


def _weekday_suited(playouts: Playouts, game: Game, wanted: set[int]) -> int | None:
    # Short trials turn most candidates away cheaply.
    if not share_won(playouts.cards_home(game, CAREFUL, 8, seed=1)):
        return None
    roughly = share_won(playouts.cards_home(game, CAREFUL, 40, seed=2))
    if not wanted & {weekday_for(roughly + error) for error in (-0.05, 0, 0.05)}:
        return None
    if share_won(playouts.cards_home(game, CARELESS, 20, seed=5)) > roughly / 2:
        return None
    careful = playouts.cards_home(game, CAREFUL, GAMES, seed=3)
    weekday = weekday_for(share_won(careful))
    if weekday not in wanted:
        return None
    careless = playouts.cards_home(game, CARELESS, GAMES, seed=4)
    return weekday if rewards_care(careful, careless) else None


def weekday_for(ease: float) -> int | None:
    return next((day for day, least in enumerate(LEAST_EASE) if ease >= least), None)


def rewards_care(careful: list[int], careless: list[int]) -> bool:
    lead = fmean(careful) - fmean(careless)
    return lead >= LEAST_LEAD_IN_CARDS and share_won(careful) >= 2 * share_won(careless)


def share_won(cards_home: list[int]) -> float:
    return cards_home.count(ALL_HOME) / len(cards_home)


def has_ramp(mode: Mode) -> bool:
    """Whether its week grows harder, which takes the careful and the careless player."""
    return mode.rules in KLONDIKE_FAMILY.games
