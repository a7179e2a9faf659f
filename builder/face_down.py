"""The default game's table with every card face down, for a first visit to show at once."""

from solitaire._engine.game import new_game
from solitaire._engine.modes import DEFAULT_MODE
from solitaire._page.play.board import Board

_CARD = '<div class="card"><div class="back"></div></div>'


def table() -> str:
    """Its markup, which web/style/opening.css lays out."""
    board = Board(new_game(DEFAULT_MODE, 1))
    piles = board.shape.top_row + board.shape.columns
    return "".join(_pile(board, pile) if pile else "<div></div>" for pile in piles)


def _pile(board: Board, pile: str) -> str:
    piles, size = board.family.piles, board.size(pile)
    sign = "".join(f"&#{ord(suit)};&#xfe0e;" for suit in piles.sign(board.position, pile))
    slot = f'<div class="slot" data-sign="{sign}"></div>'
    cards = _CARD * (size if pile in board.shape.columns else min(1, size))
    return f'<div data-pile="{piles.kind(pile)}">{cards or slot}</div>'
