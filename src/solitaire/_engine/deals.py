"""Decks, and the numbered deals that name them."""

from collections.abc import Iterable, Iterator
from hashlib import sha256

from solitaire._engine.cards import ALL_CARDS, Card, cards_in, read_card
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._text import tr

LAST_DEAL = 999_999_999_999

_DIGITS, _WIDE_DIGITS = "0123456789", "０１２３４５６７８９"
_SPACES = "\t\xa0\u2009\u202f\u3000"
_THOUSANDS = ",. '’，．"
# What the page's languages put before a deal number.
_LABELS = "# ＃ № n n° nº no nr º deal donne partida partita spiel расклад"


def is_whole_number(value: object) -> bool:
    """True and False do not count, in either interpreter."""
    return type(value) is int


def as_whole_number(value: object) -> object:
    """2 for 2.0, "2" or "2,00". Anything else is left as it is, for its checker to refuse."""
    if isinstance(value, float) and value % 1 == 0:
        return int(value)
    if isinstance(value, str):
        whole, _, fraction = value.strip().replace(",", ".").partition(".")
        if _is_digits(whole) and fraction in ("", "0", "00"):
            return int(whole)
    return value


def checked_deal(number: object, last: int = LAST_DEAL) -> int:
    if not isinstance(number, int) or not is_whole_number(number) or not 1 <= number <= last:
        raise UnreadableError(
            tr(
                "a deal number is a whole number from 1 to {last}, not {given}",
                last=last,
                given=quoted(number),
            )
        )
    return number


def read_deal(text: str) -> int:
    """Reads a deal number as people and the page write it: "#1,234", "Nr. 1.234" or "n° 1 234"."""
    number = number_in(text)
    return checked_deal(text if number is None else number)


def number_in(text: str) -> int | None:
    """What `read_deal` would check. None unless the text is one number, with or without a label."""
    if _is_digits(text):
        return int(text)
    for other, plain in zip(_WIDE_DIGITS + _SPACES, _DIGITS + " " * len(_SPACES)):
        text = text.replace(other, plain)
    start = min([text.find(digit) for digit in _DIGITS if digit in text] or [0])
    label, figures = text[:start].lower(), text[start:].strip()
    if label.strip() == "." or any(
        word not in _LABELS.split() for word in label.replace(".", " ").split()
    ):
        return None
    marks = [mark for mark in _THOUSANDS if mark in figures]
    groups = figures.split(marks[0]) if marks else [figures]
    if marks and (figures[0] == "0" or len(groups[0]) > 3 or set(map(len, groups[1:])) != {3}):
        return None  # "7,8,9" is a list, and "0.125" a fraction.
    digits = "".join(groups)
    return int(digits) if _is_digits(digits) else None


def _is_digits(text: str) -> bool:
    return 0 < len(text) < 20 and all(digit in _DIGITS for digit in text)


def deck_of(number: int) -> tuple[Card, ...]:
    """The deck of a numbered deal. Links and records rely on this never changing."""
    return shuffled(ALL_CARDS, f"solitaire deal {checked_deal(number)}")


def shuffled(pack: Iterable[Card], seed: str) -> tuple[Card, ...]:
    deck = list(pack)
    stream = _random_bytes(seed)
    for last in range(len(deck) - 1, 0, -1):
        choices = last + 1
        byte = next(stream)
        while byte >= 256 - 256 % choices:  # The leftover values would favour the first cards.
            byte = next(stream)
        chosen = byte % choices
        deck[last], deck[chosen] = deck[chosen], deck[last]
    return tuple(deck)


def deal_named(name: str) -> int:
    """A deal number that depends on `name` alone, such as a calendar date."""
    return int.from_bytes(sha256(name.encode()).digest()[:12], "big") % LAST_DEAL + 1


def daily_number(date: str) -> int:
    return deal_named("daily " + date)


def read_deck(cards: str | Iterable[str], pack: Iterable[Card] = ALL_CARDS) -> tuple[Card, ...]:
    """Reads a whole pack, from a list or from text with or without spaces between the cards."""
    if isinstance(cards, str):
        if len(cards) > 1000:
            raise UnreadableError(tr("the deck is far longer than a pack of cards"))
        words = cards.replace(",", " ").replace(";", " ").split()
        if len(words) == 1:
            words = cards_in(words[0].replace("10", "T"))
        cards = words
    deck = tuple(read_card(card) for card in cards)
    pack = tuple(pack)
    extra, missing = _differences(deck, pack)
    if len(deck) == 2 * len(pack) or 2 * len(deck) == len(pack):
        # Translators: One number is 52, and the other 104.
        fault = tr(
            "the deck has {found} cards, but this game takes {wanted}",
            found=len(deck),
            wanted=len(pack),
        )
    elif extra and missing:
        # Translators: Both are lists of cards as a link spells them: 7H, TS.
        fault = tr("the deck repeats {extra} and lacks {missing}", extra=extra, missing=missing)
    elif extra:
        fault = tr("the deck repeats {extra}", extra=extra)
    elif missing:
        fault = tr("the deck lacks {missing}", missing=missing)
    else:
        return deck
    raise UnreadableError(fault)


def deck_fault(cards: Iterable[Card], pack: Iterable[Card] = ALL_CARDS) -> str | None:
    """How `cards` differ from a whole pack, as the end of a message for a programmer."""
    faults = zip(("repeats", "lacks"), _differences(cards, pack))
    return " and ".join(f"{verb} {names}" for verb, names in faults if names) or None


def _differences(cards: Iterable[Card], pack: Iterable[Card]) -> tuple[str, str]:
    """The cards of which there are too many, and too few."""
    surplus = dict.fromkeys(ALL_CARDS, 0)
    for card in cards:
        surplus[card] += 1
    for card in pack:
        surplus[card] -= 1
    extra = [card for card in ALL_CARDS if surplus[card] > 0]
    return _listed(extra), _listed([card for card in ALL_CARDS if surplus[card] < 0])


def _listed(cards: list[Card]) -> str:
    first = ", ".join(cards[:6])
    return tr("{cards} and {more} more", cards=first, more=len(cards) - 6) if cards[6:] else first


def _random_bytes(seed: str) -> Iterator[int]:
    block = 0
    while True:
        yield from sha256(f"{seed} block {block}".encode()).digest()
        block += 1
