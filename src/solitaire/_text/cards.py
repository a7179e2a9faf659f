"""The names of cards, which the engine spells as a rank and a suit: "7H", "TS"."""

from __future__ import annotations

from solitaire._text.messages import deferred, tr

SUIT_SYMBOLS = "♣♦♥♠"

_SYMBOL = dict(zip("CDHS", SUIT_SYMBOLS))
_SPOKEN_RANKS = {
    "A": deferred("ace"),
    "J": deferred("jack"),
    "Q": deferred("queen"),
    "K": deferred("king"),
}
_SPOKEN_SUITS = {
    "C": deferred("{rank} of clubs"),
    "D": deferred("{rank} of diamonds"),
    "H": deferred("{rank} of hearts"),
    "S": deferred("{rank} of spades"),
}


def label(card: str) -> str:
    """The card as people write it: "10♥"."""
    return _rank_label(card) + _SYMBOL[card[1]]


def card_name(card: str) -> str:
    """The card as people say it: "queen of hearts"."""
    word = _SPOKEN_RANKS.get(card[0])
    return tr(_SPOKEN_SUITS[card[1]], rank=tr(word) if word else _rank_label(card))


def _rank_label(card: str) -> str:
    return "10" if card[0] == "T" else card[0]
