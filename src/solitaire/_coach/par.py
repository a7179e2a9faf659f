"""A game beside par's, which is the fair player's game of the same deal."""

from solitaire._engine.game import Game
from solitaire._engine.rules import merit


def leads_over(par: dict[str, int], game: Game) -> dict[str, int]:
    """The cards home beyond par's `cards`, and where they count, the points beyond its `score`."""
    leads = {"vs_par": game.cards_home - par["cards"]}
    if game.rules.cards_first:
        points = merit(game.rules, game.cards_home, game.score)[1]
        leads["points_vs_par"] = points - merit(game.rules, par["cards"], par["score"])[1]
    return leads
