"""Names and announcements for screen readers. No face-down card is ever named."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.cards import RANK, SUIT, Card
from solitaire._engine.family import DRAW, Move
from solitaire._engine.klondike.moves import moved_card
from solitaire._engine.klondike.play import can_draw
from solitaire._engine.klondike.position import Position
from solitaire._engine.klondike.rules import pass_limit
from solitaire._page.piles import (
    COLUMN_PILES,
    FOUNDATIONS,
    STOCK,
    WASTE,
    contents,
    pile_of,
    target_pile,
)

if TYPE_CHECKING:
    from collections.abc import Sequence

_RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


def card_name(card: Card) -> str:
    return f"{_RANK_NAMES.get(RANK[card], RANK[card])} of {_SUIT_NAMES[SUIT[card]]}"


def pile_name(pile: str) -> str:
    if pile in FOUNDATIONS:
        return _SUIT_NAMES[FOUNDATIONS.index(pile)] + " foundation"
    return "column " + pile if pile in COLUMN_PILES else pile


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def pile_summary(pile: str, face_down: int, face_up: int) -> str:
    size = counted(face_down + face_up, "card") if face_down + face_up else "empty"
    hidden = f", {face_down} face down" if face_down and face_up else ""
    return f"{pile_name(pile)}, {size}{hidden}"


def stock_action(position: Position) -> str:
    if position.stock:
        return f"draw from the stock, {counted(len(position.stock), 'card')} left"
    return "turn the waste over" if can_draw(position) else "stock, used up"


def pass_text(position: Position) -> str:
    """Empty where passes are unlimited."""
    limit = pass_limit(position.rules, position.draw)
    return f"pass {position.pass_number} of {limit}" if limit else ""


def move_name(move: Move) -> str:
    if move == DRAW:
        return "tap the stock"
    return f"{card_name(moved_card(move))} to {pile_name(target_pile(move))}"


def announce_moves(before: Position, moves: Sequence[Move], now: Position) -> str:
    first = moves[0]
    if first != DRAW:
        sentences = [move_name(first)]
        source = pile_of(before, moved_card(first))
        shown = contents(now, source)[1]
        if source == WASTE or len(contents(now, source)[0]) < len(contents(before, source)[0]):
            top = card_name(shown[-1]) if shown else "nothing"
            sentences.append(f"{pile_name(source)} shows {top}")
    elif before.stock:
        turned = ", ".join(card_name(card) for card in before.stock[: before.draw])
        sentences = [f"turned {turned}", f"{len(now.stock)} left in the {STOCK}"]
    else:
        sentences = ["waste turned over", pass_text(now)]
    if len(moves) > 1:
        sentences.append(counted(sum(move != DRAW for move in moves[1:]), "more card") + " home")
    return ". ".join(sentence for sentence in sentences if sentence)
