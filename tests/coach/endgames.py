"""Vegas endgames so small that the engine alone can try every move in every order of the stock."""

from dataclasses import replace
from itertools import permutations
from statistics import fmean

from solitaire import VEGAS, Position
from solitaire._engine.cards import ALL_CARDS, RANK
from solitaire._engine.klondike.play import after, legal_moves
from solitaire._engine.klondike.scoring import score

STOCKS = ["7C 8C", "7C KS", "KS", "8H KS", "8H 9H KS", "8H 9H"]
ERROR = 0.65  # In credits: a half for rounding, and three standard errors for the stock of three.
_COLUMNS = ["KC", "KD", "KH", "JC", "JD", "JH", "JS"]


def endgame(stock):
    """Draw 1, with the sixes home and the 7♥ on the waste. Under it the 9♣ buries the rest.

    No column takes any of these cards, so the choice is to send the 7♥ home or to draw over it.
    """
    placed = [*stock.split(), *_COLUMNS, "9C", "7H"]
    buried = [card for card in ALL_CARDS if RANK[card] > 6 and card not in placed]
    return Position.checked(
        VEGAS,
        1,
        stock=stock.split(),
        waste=[*buried, "9C", "7H"],
        foundations=[6] * 4,
        face_down=[[]] * 7,
        face_up=[[card] for card in _COLUMNS],
    )


def in_every_order(position):
    return [replace(position, stock=order) for order in permutations(position.stock)]


def credits_after(position, move):
    """The mean score of a move and then perfect play, by one who cannot see into the stock."""
    worlds = in_every_order(position) if move == "draw" else [position]
    return fmean(best_credits(after(world, move)) for world in worlds)


def best_credits(position):
    return max([score(position), *(credits_after(position, m) for m in legal_moves(position))])
