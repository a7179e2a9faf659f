"""Decks, and the numbered deals that name them."""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING

from solitaire._engine.cards import ALL_CARDS, Card, read_card
from solitaire._engine.errors import UnreadableError, quoted

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

LAST_DEAL = 999_999_999_999


def is_whole_number(value: object) -> bool:
    """True and False do not count, in either interpreter."""
    return type(value) is int


def checked_deal(number: object) -> int:
    if not isinstance(number, int) or not is_whole_number(number) or not 1 <= number <= LAST_DEAL:
        raise UnreadableError(
            f"a deal number is a whole number from 1 to {LAST_DEAL:,}, not {quoted(number)}"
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
    deck = list(ALL_CARDS)
    stream = _random_bytes(f"solitaire deal {checked_deal(number)}")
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


def read_deck(cards: str | Iterable[str]) -> tuple[Card, ...]:
    """Reads 52 distinct cards, from a list or from text with or without spaces between them."""
    if isinstance(cards, str):
        if len(cards) > 1000:
            raise UnreadableError("the deck is far longer than 52 cards")
        words = cards.replace(",", " ").replace(";", " ").split()
        if len(words) == 1:
            joined = words[0].replace("10", "T")
            words = [joined[start : start + 2] for start in range(0, len(joined), 2)]
        cards = words
    deck = tuple(read_card(card) for card in cards)
    fault = deck_fault(deck)
    if fault:
        raise UnreadableError(f"the deck {fault}")
    return deck


def deck_fault(cards: Iterable[Card]) -> str | None:
    """How `cards` differ from a whole pack, as the end of a sentence."""
    present: set[Card] = set()
    repeated: set[Card] = set()
    for card in cards:
        (repeated if card in present else present).add(card)
    faults = []
    for verb, faulty in (("repeats", repeated), ("lacks", set(ALL_CARDS) - present)):
        names = [card for card in ALL_CARDS if card in faulty]
        if names:
            more = f" and {len(names) - 6} more" if len(names) > 6 else ""
            faults.append(f"{verb} {', '.join(names[:6])}{more}")
    return " and ".join(faults) or None


def _random_bytes(seed: str) -> Iterator[int]:
    block = 0
    while True:
        yield from sha256(f"{seed} block {block}".encode()).digest()
        block += 1
