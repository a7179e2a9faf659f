"""Cards are two-character strings, rank then suit: "7H", "TS"."""

from solitaire._engine.errors import UnreadableError, quoted
from solitaire._text import tr
from solitaire._text.cards import SUIT_SYMBOLS

Card = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13

ALL_CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)
RANK = {card: RANKS.index(card[0]) + 1 for card in ALL_CARDS}
SUIT = {card: SUITS.index(card[1]) for card in ALL_CARDS}
IS_RED = {card: card[1] in "DH" for card in ALL_CARDS}


def card_of(rank: int, suit: int) -> Card:
    return ALL_CARDS[4 * (rank - 1) + suit]


def fits_on(card: Card, base: Card) -> bool:
    """Whether `card` may lie on `base` in a column."""
    return RANK[card] + 1 == RANK[base] and IS_RED[card] != IS_RED[base]


def fits_home(foundations: tuple[int, ...], card: Card) -> bool:
    return foundations[SUIT[card]] + 1 == RANK[card]


def cards_in(joined: str) -> list[Card]:
    """Well-spelt cards with nothing between them."""
    return [joined[at : at + 2] for at in range(0, len(joined), 2)]


def read_card(text: str) -> Card:
    """Reads either case, "10" for "T", and suit symbols."""
    if text in RANK:
        return text
    card = text.upper().replace("10", "T").replace("\ufe0e", "").replace("\ufe0f", "")
    for symbols in (SUIT_SYMBOLS, "♧♢♡♤"):
        for symbol, suit in zip(symbols, SUITS):
            card = card.replace(symbol, suit)
    if card not in RANK:
        raise UnreadableError(
            # Translators: Keep 7H, TS and AD as they are.
            tr("{given} is not a card; cards look like 7H, TS or AD", given=quoted(text))
        )
    return card
