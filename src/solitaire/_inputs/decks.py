"""Decks written out as cards or as digits, on one line or over several."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from solitaire._engine.cards import ALL_CARDS, Card, read_card
from solitaire._engine.deals import deck_fault
from solitaire._engine.errors import UnreadableError
from solitaire._engine.game import Game, new_game
from solitaire._engine.klondike.moves import COLUMNS
from solitaire._engine.modes import Mode
from solitaire._engine.spider.position import WIDTH
from solitaire._inputs import outside
from solitaire._inputs.lines import Line, Mention, on_line, without_comment

_SEPARATORS = re.compile(r"[\s,;|<>\"'“”‘’\[\]]+")
_CARD = r"(?:10|[2-9ATJQK])[CDHS♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?"
_ONE_CARD = re.compile(_CARD, re.IGNORECASE)
_JOINED_CARDS = re.compile(f"(?:{_CARD})+", re.IGNORECASE)
_LABEL = re.compile(r"(deal|deck)\s*:", re.IGNORECASE)
_TALON = re.compile(r"\W*talon\s*:", re.IGNORECASE)
_FEWEST_DIGITS = 20  # No deal number is so long.
_COLUMN_SIZES = list(range(1, len(COLUMNS) + 1))


def deck_at(line: Line, following: Iterator[Line], mode: Mode, mention: Mention) -> Game | None:
    """The game of the deck that starts on this line; None if it is some other kind of line."""
    number, text = line
    if talon := _TALON.match(text):
        return _from_pysol((number, text[talon.end() :]), following, mode, mention)
    if label := _LABEL.match(text):
        text = text[label.end() :]
    if len(_digits(text)) >= _FEWEST_DIGITS and not _is_list_of_numbers(text):
        return _from_digits((number, text), following, mode)
    if 2 * cards_among(text) > len(_words(text)):
        return _from_cards((number, text), following, mode)
    return None


def cards_among(text: str) -> int:
    """How many of a line's words are cards."""
    return sum(bool(_ONE_CARD.fullmatch(word)) for word in _words(text))


def _from_pysol(talon: Line, following: Iterator[Line], mode: Mode, mention: Mention) -> Game:
    stock = _cards(talon)
    is_spider = outside.is_spider_stock(stock)
    columns = [_cards(line) for line in islice(following, WIDTH if is_spider else len(COLUMNS))]
    with on_line(talon[0]):
        if not is_spider and (fault := deck_fault(chain(stock, *columns))):
            raise UnreadableError(f"the deck {fault}")
        return outside.game_of(columns, stock, mode, mention)


def _from_digits(first: Line, following: Iterator[Line], mode: Mode) -> Game:
    digits = _digits(first[1])
    while len(digits) < outside.DIGITS_IN_A_DECK:
        more = _digits(next(following, (0, ""))[1])
        if not 0 < len(more) <= outside.DIGITS_IN_A_DECK - len(digits):
            break
        digits += more
    with on_line(first[0]):
        return new_game(mode, None, outside.digits_deck(digits))


def _from_cards(first: Line, following: Iterator[Line], mode: Mode) -> Game:
    """A deck may run over several lines, but the next deck starts on a line of its own."""
    size = len(mode.family.deck_of(1, mode.variant))
    deck: list[Card] = []
    sizes: list[int] = []
    line: Line | None = first
    last = first[0]
    while line is not None:
        cards = _cards(line)
        if deck and len(cards) >= size - 1:
            break
        deck, last = deck + cards, line[0]
        sizes.append(len(cards))
        if "<" in line[1] or sizes[-len(COLUMNS) :] == _COLUMN_SIZES:
            raise UnreadableError(
                f"line {first[0]}: this looks like a board, a column a line, and not a deck in "
                "dealing order; put its stock first, on a line that starts with Talon:"
            )
        if len(set(deck)) < len(deck) < size == len(ALL_CARDS):
            repeated = next(card for at, card in enumerate(deck) if card in deck[:at])
            raise UnreadableError(f"line {last}: the deck repeats {repeated}")
        line = next(following, None) if len(deck) < size else None
    with on_line(last):
        return new_game(mode, None, deck)


def _is_list_of_numbers(text: str) -> bool:
    """The codes of cards mostly start with 0, which no deal number does."""
    groups = [group for group in _SEPARATORS.split(text) if group]
    return all(len(group) < _FEWEST_DIGITS and not group.startswith("0") for group in groups)


def _digits(text: str) -> str:
    digits = _SEPARATORS.sub("", without_comment(text))
    return digits if digits.isascii() and digits.isdigit() else ""


def _words(text: str) -> list[str]:
    words: list[str] = []
    for word in filter(None, _SEPARATORS.split(text)):
        words += _ONE_CARD.findall(word) if _JOINED_CARDS.fullmatch(word) else [word]
    return words


def _cards(line: Line) -> list[Card]:
    with on_line(line[0]):
        return [read_card(word) for word in _words(without_comment(line[1]))]
