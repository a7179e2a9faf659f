"""Cuts lines of text into entries, one game each: records, deal numbers and decks."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from solitaire._engine.cards import ALL_CARDS, Card, read_card
from solitaire._engine.deals import deck_fault, read_deal
from solitaire._engine.errors import SolitaireError, UnreadableError, quoted
from solitaire._engine.game import Game
from solitaire._engine.klondike.moves import COLUMNS
from solitaire._engine.rules import Rules
from solitaire._inputs import outside
from solitaire._inputs.json_values import json_values
from solitaire._inputs.lines import Line

_MAX_TITLE_LINES = 20
_SEPARATORS = re.compile(r"[\s,;|<>\"'“”‘’\[\]]+")
_CARD = r"(?:10|[2-9ATJQK])[CDHS♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?"
_ONE_CARD = re.compile(_CARD, re.IGNORECASE)
_JOINED_CARDS = re.compile(f"(?:{_CARD})+", re.IGNORECASE)
_JSON_START = re.compile(r"\{|\[\s*(\{|\]|$)")
_RECORD_KEY = re.compile(r'"(format|game|deal|deck)"\s*:')  # A damaged record is no title.
_TALON = re.compile(r"\W*talon\s*:", re.IGNORECASE)
_DEAL_NUMBER = re.compile(r"#?(\d+|\d{1,3}(,\d{3})+)", re.ASCII)


def games_in(lines: Iterable[Line], rules: Rules, draw: int) -> Iterator[Game]:
    """Streams the games. Lines of prose may stand before the first; comments, anywhere."""
    content = ((number, text) for number, text in lines if not _is_blank(text))
    reader = _Reader(content, rules, draw)
    titles: list[Line] = []
    found = False
    for number, text in content:
        games = reader.entry_at(number, text)
        if games is not None:
            for game in games:
                found = True
                yield game
        elif found or _RECORD_KEY.search(text):
            raise _not_an_entry(number, text)
        elif len(titles) == _MAX_TITLE_LINES:
            raise _not_an_entry(*titles[0])
        else:
            titles.append((number, text))
    if not found:
        raise _not_an_entry(*titles[0]) if titles else UnreadableError("the input holds no deal")


class _Reader:
    def __init__(self, following: Iterator[Line], rules: Rules, draw: int) -> None:
        self._following, self._rules, self._draw = following, rules, draw

    def entry_at(self, number: int, text: str) -> Iterable[Game] | None:
        """The games of the entry that starts on this line; None if the line is prose."""
        if _JSON_START.match(text):
            values = json_values((number, text), self._following)
            return (self._from_json(line, value) for line, value in values)
        if talon := _TALON.match(text):
            return [self._from_pysol(number, text[talon.end() :])]
        bare = text.strip(" \t,;|\"'")
        if _DEAL_NUMBER.fullmatch(bare) and len(bare) < 20:
            with _on_line(number):
                return [Game(self._rules, self._draw, deal=read_deal(bare))]
        if len(digits := _digits(text)) >= 20:
            return [self._from_digits(number, digits)]
        words = _words(text)
        if 2 * sum(bool(_ONE_CARD.fullmatch(word)) for word in words) > len(words):
            return [self._from_cards(number, text)]
        return None

    def _from_json(self, number: int, value: object) -> Game:
        with _on_line(number):
            if isinstance(value, dict) and outside.SOLVITAIRE_KEY in value:
                return self._game(outside.solvitaire_deck(value))
            return Game.from_record(value)

    def _from_pysol(self, number: int, talon: str) -> Game:
        stock = _cards((number, talon))
        columns = [_cards(line) for _, line in zip(COLUMNS, self._following, strict=False)]
        with _on_line(number):
            if fault := deck_fault(stock + [card for column in columns for card in column]):
                raise UnreadableError(f"the deck {fault}")
            return self._game(outside.dealing_order(columns, stock))

    def _from_digits(self, number: int, digits: str) -> Game:
        while len(digits) < outside.DIGITS_IN_A_DECK:
            more = _digits(next(self._following, (0, ""))[1])
            if not 0 < len(more) <= outside.DIGITS_IN_A_DECK - len(digits):
                break
            digits += more
        with _on_line(number):
            return self._game(outside.digits_deck(digits))

    def _from_cards(self, number: int, text: str) -> Game:
        """A deck may run over several lines, but the next deck starts on a line of its own."""
        deck, last = _cards((number, text)), number
        while len(deck) < len(ALL_CARDS) and len(set(deck)) == len(deck):
            line = next(self._following, None)
            if line is None or len(more := _cards(line)) >= len(ALL_CARDS) - 1:
                break
            deck, last = deck + more, line[0]
        if len(set(deck)) < len(deck) < len(ALL_CARDS):
            repeated = next(card for at, card in enumerate(deck) if card in deck[:at])
            raise UnreadableError(f"line {last}: the deck repeats {repeated}")
        with _on_line(last):
            return self._game(deck)

    def _game(self, deck: list[Card]) -> Game:
        return Game(self._rules, self._draw, deck=deck)


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except SolitaireError as error:
        raise type(error)(f"line {number}: {error}") from error


def _is_blank(text: str) -> bool:
    """A comment, or an empty line or spreadsheet row."""
    is_comment = text.startswith(("#", "//")) and not _DEAL_NUMBER.fullmatch(text)
    return is_comment or not text.strip(' \t,;|"')


def _digits(text: str) -> str:
    digits = _SEPARATORS.sub("", text)
    return digits if digits.isascii() and digits.isdigit() else ""


def _words(text: str) -> list[str]:
    words: list[str] = []
    for word in filter(None, _SEPARATORS.split(text)):
        words += _ONE_CARD.findall(word) if _JOINED_CARDS.fullmatch(word) else [word]
    return words


def _cards(line: Line) -> list[Card]:
    with _on_line(line[0]):
        return [read_card(word) for word in _words(line[1])]


def _not_an_entry(number: int, text: str) -> UnreadableError:
    return UnreadableError(f"line {number}: {quoted(text)} is not a record, deck or deal number")
