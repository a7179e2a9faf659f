"""The thirteen places on the table, by name, and the cards that lie in each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.cards import ALL_CARDS, SUITS, Card
from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import COLUMNS, HOME, moved_card
from solitaire._engine.klondike.play import column_of
from solitaire._engine.klondike.position import Position

if TYPE_CHECKING:
    from solitaire._engine.klondike.position import Pile

STOCK, WASTE = "stock", "waste"
FOUNDATIONS = tuple(HOME + suit for suit in SUITS)
TOP_ROW = (STOCK, WASTE) + FOUNDATIONS
COLUMN_PILES = tuple(COLUMNS)
ALL_PILES = TOP_ROW + COLUMN_PILES

_SUIT_CARDS = [tuple(card for card in ALL_CARDS if card[1] == suit) for suit in SUITS]


def contents(position: Position, pile: str) -> tuple[Pile, Pile]:
    """A pile's face-down cards and its face-up ones, each from the bottom."""
    if pile in COLUMN_PILES:
        column = COLUMN_PILES.index(pile)
        return position.face_down[column], position.face_up[column]
    if pile == STOCK:
        return tuple(reversed(position.stock)), ()
    if pile == WASTE:
        return (), position.waste
    suit = FOUNDATIONS.index(pile)
    return (), _SUIT_CARDS[suit][: position.foundations[suit]]


def liftable(position: Position, pile: str) -> Pile:
    shown = contents(position, pile)[1]
    return shown if pile in COLUMN_PILES else shown[-1:]


def pile_of(position: Position, card: Card) -> str:
    """Where a face-up card lies."""
    column = column_of(position, card)
    if column is not None:
        return COLUMN_PILES[column]
    return WASTE if card in position.waste else HOME + card[1]


def target_pile(move: Move) -> str:
    """Where a card's move ends."""
    return HOME + moved_card(move)[1] if move[-1] == HOME else move[-1]
