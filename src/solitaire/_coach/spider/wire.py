"""Positions and moves as the core reads and writes them (see core/spider/protocol.h)."""

from solitaire._coach.solver import CARD_WORD
from solitaire._engine.cards import ALL_CARDS, SUITS
from solitaire._engine.family import Move
from solitaire._engine.spider.moves import DRAW, move_of, move_parts
from solitaire._engine.spider.position import SpiderPosition

_DRAW_MOVE = -1


def position_words(position: SpiderPosition) -> list[int]:
    """The position with every card known."""
    return _words(position, True) + [CARD_WORD[card] for card in position.stock]


def seen_words(position: SpiderPosition) -> list[int]:
    """The position as a person knows it: cards never shown are left out."""
    return _words(position, False)


def move_word(move: Move) -> int:
    if move == DRAW:
        return _DRAW_MOVE
    card, source, target = move_parts(move)
    return 100 * CARD_WORD[card] + 10 * source + target


def word_move(word: int) -> Move:
    if word == _DRAW_MOVE:
        return DRAW
    return move_of(ALL_CARDS[word // 100], word // 10 % 10, word % 10)


def _words(position: SpiderPosition, peek: bool) -> list[int]:
    words = [position.suits] + [position.runs.count(suit) for suit in SUITS]
    words.append(position.deals_left)
    for hidden, pile in zip(position.face_down, position.face_up):
        words += [len(hidden), len(hidden) + len(pile)]
        words += [CARD_WORD[card] for card in (hidden + pile if peek else pile)]
    return words
