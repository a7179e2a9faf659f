"""What the families with a foundation for each suit share."""

from solitaire._engine.cards import ALL_CARDS, SUITS, Card
from solitaire._engine.position import Pile
from solitaire._text import deferred, tr
from solitaire._text.cards import SUIT_SYMBOLS, card_name

KIND = "F"
FOUNDATIONS = tuple(KIND + suit for suit in SUITS)

_SUIT_CARDS = [tuple(card for card in ALL_CARDS if card[1] == suit) for suit in SUITS]
_NAMES = (
    # Translators: The piles' names, read aloud as {pile}. They cannot be inflected.
    deferred("clubs foundation"),
    deferred("diamonds foundation"),
    deferred("hearts foundation"),
    deferred("spades foundation"),
)
_MOVES_HOME = (
    # Translators: Read aloud. {card} is such as "ace of clubs", and cannot be inflected.
    deferred("{card} to clubs foundation"),
    deferred("{card} to diamonds foundation"),
    deferred("{card} to hearts foundation"),
    deferred("{card} to spades foundation"),
)


def pile_for(card: Card) -> str:
    return KIND + card[1]


def cards_on(pile: str, heights: tuple[int, ...]) -> Pile:
    suit = FOUNDATIONS.index(pile)
    return _SUIT_CARDS[suit][: heights[suit]]


def sign_of(pile: str) -> str:
    return SUIT_SYMBOLS[FOUNDATIONS.index(pile)]


def name_of(pile: str) -> str:
    return tr(_NAMES[FOUNDATIONS.index(pile)])


def move_home_name(card: Card) -> str:
    return tr(_MOVES_HOME[SUITS.index(card[1])], card=card_name(card))
