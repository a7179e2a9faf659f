"""A hint in plain Python, for when there is no core. It looks one move ahead.

It cannot loop: each move sends a card home for good, or lowers the position's disorder.
"""

from solitaire._coach import hints
from solitaire._coach.freecell.reasons import empties_a_column, frees, goes_home
from solitaire._coach.hints import Hint
from solitaire._engine.cards import RANK, fits_home, fits_on
from solitaire._engine.family import Move
from solitaire._engine.freecell.moves import HOME, move_parts
from solitaire._engine.freecell.play import after, legal_moves, safe_moves
from solitaire._engine.freecell.position import FreeCellPosition
from solitaire._engine.position import Pile, column_of
from solitaire._text import tr

_OUT, _MISFIT, _OVER_LOWER, _OVER_WANTED = 10, 12, 4, 4  # For each card in a column.
_CELLS_IN_USE = (0, 13, 28, 45, 66)


def simple_hint(position: FreeCellPosition) -> Hint:
    if position.won:
        return hints.won()
    moves = safe_moves(position)[:1]
    if not moves:
        now = _disorder(position)
        tried = sorted((_disorder(after(position, move)), move) for move in legal_moves(position))
        moves = [move for disorder, move in tried if disorder < now]
    return Hint(moves[0], _reason(position, moves[0])) if moves else hints.nothing_useful()


def _disorder(position: FreeCellPosition) -> int:
    in_columns = sum(_disorder_of(pile, position.foundations) for pile in position.face_up)
    return in_columns + _CELLS_IN_USE[len(list(filter(None, position.cells)))]


def _disorder_of(pile: Pile, home: tuple[int, ...]) -> int:
    disorder, lowest, wanted = 0, 14, 0
    for row, card in enumerate(pile):
        is_misfit = row > 0 and not fits_on(card, pile[row - 1])
        disorder += _OUT + _MISFIT * is_misfit + _OVER_WANTED * wanted
        disorder += _OVER_LOWER * (RANK[card] > lowest)
        lowest, wanted = min(lowest, RANK[card]), wanted + fits_home(home, card)
    return disorder


def _reason(position: FreeCellPosition, move: Move) -> str:
    card, target = move_parts(move)
    column = column_of(position, card)
    if target == HOME:
        return goes_home(move)
    if column is None:
        return tr("It frees a cell.")
    left = after(position, move).face_up[column]
    return frees(left[-1], 1) if left else empties_a_column(1)
