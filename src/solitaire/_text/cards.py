"""The names of cards, which the engine spells as a rank and a suit: "7H", "TS"."""

from collections.abc import Callable

from solitaire._text.language import in_use
from solitaire._text.messages import deferred, tr, trc

SUIT_SYMBOLS = "♣♦♥♠"

_SYMBOL = dict(zip("CDHS", SUIT_SYMBOLS))
_RANK_LETTERS: dict[str, Callable[[], str]] = {
    "A": lambda: trc("rank letter", "A"),
    "J": lambda: trc("rank letter", "J"),
    "Q": lambda: trc("rank letter", "Q"),
    "K": lambda: trc("rank letter", "K"),
}
_SPOKEN_RANKS = {
    # Translators: A rank, as {rank} in "{rank} of clubs". The others are given as 2 to 10.
    "A": deferred("ace"),
    "J": deferred("jack"),
    "Q": deferred("queen"),
    "K": deferred("king"),
}
_SPOKEN_SUITS = {
    # Translators: A card's name for a screen reader, in its dictionary form.
    "C": deferred("{rank} of clubs"),
    "D": deferred("{rank} of diamonds"),
    "H": deferred("{rank} of hearts"),
    "S": deferred("{rank} of spades"),
}


def label(card: str) -> str:
    """The card as people write it: "10♥"."""
    return rank_label(card[0]) + _SYMBOL[card[1]]


def card_name(card: str) -> str:
    """The card as people say it: "queen of hearts"."""
    names = in_use().card_names
    if card not in names:
        word = _SPOKEN_RANKS.get(card[0])
        names[card] = tr(_SPOKEN_SUITS[card[1]], rank=tr(word) if word else rank_label(card[0]))
    return names[card]


def rank_label(rank: str) -> str:
    if rank in _RANK_LETTERS:
        return _RANK_LETTERS[rank]()
    return "10" if rank == "T" else rank


def rank_letters() -> dict[str, str]:
    return {rank: rank_label(rank) for rank in "AJQK"}
