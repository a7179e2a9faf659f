"""Decks, and the numbered deals that name them."""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING

from solitaire._engine.cards import ALL_CARDS, Card, read_card
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._text import tr

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

LAST_DEAL = 999_999_999_999


def is_whole_number(value: object) -> bool:
    """True and False do not count, in either interpreter."""
    return type(value) is int


def checked_deal(number: object) -> int:
    if not isinstance(number, int) or not is_whole_number(number) or not 1 <= number <= LAST_DEAL:
        raise UnreadableError(
            tr(
                "a deal number is a whole number from 1 to {last}, not {given}",
                last=LAST_DEAL,
                given=quoted(number),
            )
        )
    return number


def read_deal(text: str) -> int:
    """Reads a deal number as people type it: "1234", "#1,234" or "1 234"."""
    groups = text.strip().lstrip("#").strip().replace(",", " ").split(" ")
    digits = "".join(groups)
    readable = 0 < len(digits) < 20 and all(digit in "0123456789" for digit in digits)
    readable = readable and all(len(group) == 3 for group in groups[1:])  # "7,8,9" is a list.
    return checked_deal(int(digits) if readable else text)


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
            joined = words[0].replace("10", "T")
            words = [joined[start : start + 2] for start in range(0, len(joined), 2)]
        cards = words
    deck = tuple(read_card(card) for card in cards)
    extra, missing = _differences(deck, pack)
    if extra and missing:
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
