"""Tells each entry's kind by its first line, and hands it to the reader of that kind."""

import re
from collections.abc import Iterable, Iterator, Mapping

from solitaire._engine.deals import checked_deal
from solitaire._engine.errors import SolitaireError, UnreadableError, quoted
from solitaire._engine.game import Game, mode_of, new_game
from solitaire._engine.links import read_typed
from solitaire._engine.modes import DEFAULT_MODE, Mode
from solitaire._engine.records import RECORD_FORMAT, with_plain_keys
from solitaire._inputs.decks import read_deck
from solitaire._inputs.families import FORMATS
from solitaire._inputs.figures import date_in, numbers_in, one_number, seconds_in
from solitaire._inputs.formats import GameOrBoard, TypedBoard
from solitaire._inputs.json_values import json_values
from solitaire._inputs.source import BLANK, LONGEST, Source, cards_among, without_remark, words_in
from solitaire._inputs.spreadsheets import GAME_NAME, header_in, mode_in_row
from solitaire._native.daily import deal_of_the_day

_JSON = re.compile(r"\s*(,?\s*\{|\[\s*(\{|\]|$|\d+\s*(,|\])))")
_LINK = re.compile(rf"(?i)(^|[#&?;]|%23|%26)(deal|deck|daily)(=|%3D)|^{GAME_NAME}-\d[\d-]*$")
_MOST_TITLES = 20
_MOST_CARDS_IN_A_TITLE = 3  # "as" and "ad" are words too.
_NO_CHOICE = "; it does not choose the game (see --game)"
_NO_ENTRY = "is not a record, deck or deal number"
# Lines that are no titles, but entries that went wrong.
_DRAWN_BOARD = r"^(Deal \d+\. )?\w+(, (Draw \d|\w+ suits?): |: \d+ points$)|░"
_FOREIGN_NUMBER = r"^\W*(game|seed|hand|board|shuffle)(\s*(number|no))?\W*\d"
_NUMBER_AND_MORE = r"^\W*((deal|deck|number|no|nr)\W*)*\d"
_BROKEN_ENTRY = r'"\w+"\s*:|\b(deal|deck|daily)(=|%3D)|://|\d{20}|^#|^\w+-\d-\d'
_FAULTS = (
    (_DRAWN_BOARD, "is a board drawn for people; add --json"),
    (
        _FOREIGN_NUMBER,
        "looks like another program's number, not one of our deal numbers; give its cards",
    ),
    (_NUMBER_AND_MORE, f"{_NO_ENTRY}; put # and a space before a remark"),
    (_BROKEN_ENTRY, _NO_ENTRY),
)


def entries_in(source: Source) -> Iterator[GameOrBoard]:
    """Streams the entries. Titles are mentioned only once an entry is found below them."""
    titles, header, found = source.titles, None, False
    try:
        for line in source:
            source.start = source.end
            if _JSON.match(line):
                entries = entries_at(line, source)
            elif "\0" in line or len(line.rstrip("\n")) > LONGEST:
                raise UnreadableError(f"longer than {LONGEST:,} characters, or not a text file")
            elif new_header := header_in(line):
                header, entries = new_header, []
            elif header and header.is_above(line):
                entries = [_from_row(header.cells(line, source), source)]
            elif (entries := entries_at(line, source)) is None:
                _check_title(line.strip(), is_too_late=found or len(titles) == _MOST_TITLES)
                titles[source.start] = line.strip()
            for entry in entries or ():
                for number, title in () if found else titles.items():
                    note = _NO_CHOICE if re.search(GAME_NAME, title, re.IGNORECASE) else ""
                    source.mention(f"line {number}: skipped as a title: {quoted(title)}{note}")
                found = True
                yield entry
    except SolitaireError as error:
        span = f" to line {source.end}" if source.end > source.start else ""
        raise type(error)(f"line {source.start}{span}: {error}") from error
    if not found:
        faults = (f"line {number}: {quoted(title)} {_NO_ENTRY}" for number, title in titles.items())
        raise UnreadableError(next(faults, "the input holds no deal"))


def entries_at(line: str, source: Source) -> Iterable[GameOrBoard] | None:
    """Those that start on this line; None if it is of no known kind."""
    if _JSON.match(line):
        return (_from_json(value, source) for value in json_values(line, source))
    text = without_remark(line)
    cards = re.sub(r"(?i)^(deal|deck)\s*:", "", text)
    for formats in FORMATS:
        if entry := formats.from_text(cards, source):
            return [entry]
    if BLANK.match(line):
        return []
    if _LINK.search(text):
        return [_from_link(text, source.usual, source)]
    if 2 * len(cards_among(cards)) > len(words_in(cards)):
        return [read_deck(cards, source)]
    deals = numbers_in(text, may_be_a_row="," in "".join(source.titles.values()))
    return None if deals is None else (new_game(source.usual, deal) for deal in deals)


def read_board(typed: Mapping[str, object]) -> TypedBoard:
    """From parsed JSON."""
    for formats in FORMATS:
        board = formats.from_json(with_plain_keys(typed), Source(iter(()), DEFAULT_MODE, print))
        if isinstance(board, TypedBoard):
            return board
    raise UnreadableError('a typed board needs its "columns"')


def _check_title(text: str, is_too_late: bool) -> None:
    fault = next((fault for sign, fault in _FAULTS if re.search(sign, text, re.I)), "")
    if fault or is_too_late or len(cards_among(text)) > _MOST_CARDS_IN_A_TITLE:
        raise UnreadableError(f"{quoted(text)} {fault or _NO_ENTRY}")


def _from_row(cells: dict[str, str], source: Source) -> GameOrBoard:
    usual, link = source.usual, cells.get("link", "")
    if link and "deal" not in cells and "deck" not in cells:
        return _from_link(link, mode_in_row(cells, usual), source)
    if _LINK.search(link) and "game" not in cells:
        usual = mode_of(_from_link(link, usual, source))
    mode = mode_in_row(cells, usual)
    record = {"format": RECORD_FORMAT} | cells | mode.fields()
    if "deal" in cells:
        record["deal"] = one_number(cells["deal"])
    elif "daily" in cells:
        record["deal"] = deal_of_the_day(mode, date_in(cells["daily"]))
    return _from_json(record, source)


def _from_link(text: str, usual: Mode, source: Source) -> Game:
    """A challenge stands for its sender's game."""
    if len(re.findall(r"#\w+=", text)) > 1:
        raise UnreadableError("put each link on a line of its own")
    link = read_typed(text, usual)
    if link.lost:
        source.mention(f"line {source.start}: {link.lost}")
    if link.daily and link.needs_search:
        return new_game(mode_of(link.game), deal_of_the_day(mode_of(link.game), link.daily))
    return link.challenge.game if link.challenge else link.game


def _from_json(value: object, source: Source) -> GameOrBoard:
    if not isinstance(value, dict):
        return new_game(source.usual, checked_deal(value))
    fields = with_plain_keys(value)
    for formats in FORMATS:
        if entry := formats.from_json(fields, source):
            return entry
    return Game.from_record(fields | {"seconds": seconds_in(fields.get("seconds"))})
