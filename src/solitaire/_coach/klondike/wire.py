"""Positions and moves as the core reads and writes them (see core/klondike/board.h)."""

from solitaire._coach.solver import CARD_WORD
from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import DRAW, moved_card, target_column, to_column, to_home
from solitaire._engine.klondike.position import Position, stock_is_seen
from solitaire._engine.position import Pile

_UNSEEN = _UNLIMITED = _DRAW_MOVE = -1


def position_words(position: Position) -> list[int]:
    """The position with every card known."""
    return _words(position, True)


def seen_words(position: Position) -> list[int]:
    """The position as a person knows it: cards never shown are left out."""
    return _words(position, False)


def move_word(move: Move) -> int:
    if move == DRAW:
        return _DRAW_MOVE
    column = target_column(move)
    return 8 * CARD_WORD[moved_card(move)] + (0 if column is None else column + 1)


def word_move(word: int) -> Move:
    if word == _DRAW_MOVE:
        return DRAW
    card, target = ALL_CARDS[word // 8], word % 8
    return to_column(card, target - 1) if target else to_home(card)


def _words(position: Position, peek: bool) -> list[int]:
    turnovers = position.turnovers_left
    words = [position.draw, _UNLIMITED if turnovers is None else turnovers]
    words.extend(position.foundations)
    for hidden, run in zip(position.face_down, position.face_up):
        words += [len(hidden), len(hidden) + len(run)] + _cards(hidden, peek) + _cards(run, True)
    words += [len(position.waste), len(position.stock)] + _cards(position.waste, True)
    return words + _cards(position.stock, peek or stock_is_seen(position))


def _cards(pile: Pile, known: bool) -> list[int]:
    return [CARD_WORD[card] for card in pile] if known else [_UNSEEN] * len(pile)
