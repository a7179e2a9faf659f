"""Decks written out as cards or as digits, on one line or over several."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from solitaire._engine.cards import ALL_CARDS, Card, read_card
from solitaire._engine.deals import deck_fault
from solitaire._engine.errors import UnreadableError
from solitaire._engine.game import Game, new_game
from solitaire._engine.klondike.moves import COLUMNS
from solitaire._engine.modes import Mode
from solitaire._engine.spider.position import WIDTH
from solitaire._engine.spider.rules import CARDS, SPIDER, SUIT_COUNTS
from solitaire._inputs import outside, spider_deals
from solitaire._inputs.lines import Line, Mention, on_line, without_comment

_SEPARATORS = re.compile(r"[\s,;|<>\"'“”‘’\[\]]+")
_CARD = r"(?:10|[2-9ATJQK])[CDHS♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?"
_ONE_CARD = re.compile(_CARD, re.IGNORECASE)
_JOINED_CARDS = re.compile(f"(?:{_CARD})+", re.IGNORECASE)
_LABEL = re.compile(r"(deal|deck)\s*:", re.IGNORECASE)
_TALON = re.compile(r"\W*talon\s*:", re.IGNORECASE)
_FEWEST_DIGITS = 20  # No deal number is so long.
_PACK = len(ALL_CARDS)
_MOST_SLIPS = 3  # So many cards of a deck may be mistyped; more twins than that are Spider's.

# The cards on each line of a board: Klondike's columns or rows, Spider's columns, Spider's rows.
_KLONDIKE_ROWS = list(range(len(COLUMNS), 0, -1))
_BOARDS = (_KLONDIKE_ROWS, spider_deals.HEIGHTS, [WIDTH] * 5 + [4])
_DECK_IN_TENS = [WIDTH] * 10 + [4]
_ON_A_BOARD = re.compile(r"<|^\W*stock\b", re.IGNORECASE)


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


def mode_of_deck(text: str, usual: Mode) -> Mode:
    """Spider's cards name their own mode. Any others are played in `usual`."""
    try:
        deck = _cards((0, text))
    except UnreadableError:
        return usual
    suits = sum(count > _MOST_SLIPS for count in Counter(card[1] for card in deck).values())
    is_spider = _has_twins(deck) and abs(len(deck) - CARDS) <= _MOST_SLIPS and suits in SUIT_COUNTS
    return Mode(SPIDER, suits) if is_spider else usual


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
    deck: list[Card] = []
    sizes: list[int] = []
    size, last, first_repeat = _PACK, first[0], ""
    for line in chain([first], following):
        if _ON_A_BOARD.search(without_comment(line[1])):
            raise _not_a_deck(first[0])
        cards = _cards(line)
        if deck and len(cards) >= size - 1:
            break
        deck, last = deck + cards, line[0]
        sizes.append(len(cards))
        if _is_board(sizes):
            raise _not_a_deck(first[0])
        if not first_repeat and len(set(deck)) < len(deck) < _PACK:
            repeated = next(card for at, card in enumerate(deck) if card in deck[:at])
            first_repeat = f"line {last}: the deck repeats {repeated}"
        size = CARDS if _has_twins(deck) or (mode.rules is SPIDER and sizes != [_PACK]) else _PACK
        if len(deck) >= size:
            break
    if size == CARDS:
        mode = mode_of_deck(" ".join(deck), mode)
    if first_repeat and mode.rules is not SPIDER:
        raise UnreadableError(first_repeat)
    with on_line(last):
        return new_game(mode, None, deck)


def _has_twins(deck: list[Card]) -> bool:
    """Among its first 52 cards, so that two decks of Klondike are not taken for one of Spider."""
    return len(deck[:_PACK]) - len(set(deck[:_PACK])) > _MOST_SLIPS


def _is_board(sizes: list[int]) -> bool:
    """Klondike's rows from the top are in dealing order. Spider's hide which columns are long."""
    if sizes[: len(COLUMNS)] == _KLONDIKE_ROWS or sizes == _DECK_IN_TENS:
        return False
    return any(sorted(sizes[-len(board) :], reverse=True) == board for board in _BOARDS)


def _not_a_deck(number: int) -> UnreadableError:
    return UnreadableError(
        f"line {number}: this looks like a board, a column a line or a row a line, and not a deck "
        "in dealing order; write Talon: and the stock on one line, and then a column a line"
    )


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
