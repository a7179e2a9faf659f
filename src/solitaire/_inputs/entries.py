"""Cuts lines of text into entries, and hands each to the reader of its kind."""

import re
from collections.abc import Iterable, Iterator

from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.game import Game, mode_of, new_game
from solitaire._engine.links import link_in, read_typed
from solitaire._engine.modes import Mode
from solitaire._inputs import outside
from solitaire._inputs.decks import deck_at
from solitaire._inputs.json_values import json_values
from solitaire._inputs.lines import Line, Mention, on_line, without_comment
from solitaire._inputs.numbers import numbers_in
from solitaire._inputs.spreadsheets import Header, game_in_row, header_in, mode_in_row
from solitaire._inputs.times import seconds_in
from solitaire._inputs.titles import could_be_a_title, not_an_entry, skipped
from solitaire._inputs.typed_board import TypedBoard, read_board
from solitaire._native.daily import deal_of_the_day

Entry = Game | TypedBoard

_MAX_TITLE_LINES = 20
_JSON_START = re.compile(r",?\s*\{|\[\s*(\{|\]|$|\d+\s*(,|\]))")
_LINK = re.compile(r"(^|[#&?;]|%23|%26)(deal|deck|daily)(=|%3D)", re.IGNORECASE)
_LINK_ALONE = re.compile(r"[<(\"']?(\w+://|[^\s,;|]*(#|%23)\w+(=|%3D))")
_LINK_START = re.compile(r"#\w+=")
_SHORT_CODE = re.compile(r"[a-z]+-\d-\d[\d-]*", re.IGNORECASE)
_DATE_IN_DIGITS = re.compile(r"20\d\d[01]\d[0-3]\d")
# Not a deal number, a link, or a spreadsheet's error value such as #REF!.
_COMMENT = re.compile(r"//|```|#(?!\d|\w+=|N/A|[A-Z/0]+[!?])")
_EMPTY_ROW_OR_RULE = re.compile(r"[\s,;|\":+=_-]*")


def entries_in(lines: Iterable[Line], mode: Mode, mention: Mention) -> Iterator[Entry]:
    """Streams the entries. Titles may stand before the first, and are mentioned once it is found.

    `mode` is for the entries that name none.
    """
    reader = Reader(iter(lines), mode, mention)
    titles: list[Line] = []
    found = False
    for number, text in reader.lines:
        entries = reader.entries_at((number, text), any("," in title for _, title in titles))
        if entries is None:
            text = text.strip()
            if found or not could_be_a_title(text):
                with on_line(number):
                    raise not_an_entry(text)
            titles.append((number, text))
            if len(titles) > _MAX_TITLE_LINES:
                break
            continue
        for entry in entries:
            for title_number, title in [] if found else titles:
                mention(f"line {title_number}: {skipped(title, mode_of_entry(entry))}")
            found = True
            yield entry
    if titles and not found:
        with on_line(titles[0][0]):
            raise not_an_entry(titles[0][1])
    if not found:
        raise UnreadableError("the input holds no deal")


def mode_of_entry(entry: Entry) -> Mode:
    if isinstance(entry, Game):
        return mode_of(entry)
    return Mode(entry.position.rules, entry.position.draw)


class Reader:
    """Reads the entry that starts on a line, taking from `lines` any more that it needs."""

    def __init__(self, lines: Iterator[Line], mode: Mode, mention: Mention) -> None:
        self.lines, self._mode, self._mention = lines, mode, mention
        self._following = (line for line in lines if not _is_blank(line[1].strip()))
        self._header: Header | None = None

    def entries_at(self, line: Line, may_be_a_row: bool = False) -> Iterable[Entry] | None:
        """None if the line is of no known kind; no entry if it is blank, a comment or a header."""
        number, text = line[0], line[1].strip()
        if _JSON_START.match(text):
            values = json_values((number, text), self._following)
            return (self._from_json(at, value) for at, value in values)
        with on_line(number):
            if outside.SOLVITAIRE_BOARD.search(text):
                raise UnreadableError(outside.NOT_A_WHOLE_DEAL)
            if header := header_in(line[1]):
                self._header = header
                return []
            if self._header and _is_row(self._header, text):
                return [self._from_row(number, self._header.cells(line, self.lines))]
            if _is_blank(text):
                return []
            text = without_comment(text)
            if _is_link(text):
                return [self._from_link(number, text, self._mode)]
        if game := deck_at((number, text), self._following, self._mode, self._mention):
            return [game]
        with on_line(number):
            deals = numbers_in(text, may_be_a_row)
        return None if deals is None else (new_game(self._mode, deal) for deal in deals)

    def _from_row(self, number: int, cells: dict[str, str]) -> Game:
        mode, link = self._mode, cells.get("link", "")
        if link and "deal" not in cells and "deck" not in cells:
            return self._from_link(number, link, mode_in_row(cells, mode))
        if _is_link(link) and "game" not in cells:
            mode = mode_of(self._from_link(number, link, mode))
        return game_in_row(cells, mode)

    def _from_link(self, number: int, text: str, usual: Mode) -> Game:
        """A challenge stands for its sender's game."""
        if len(_LINK_START.findall(text)) > 1:
            raise UnreadableError("put each link on a line of its own")
        link = (link_in if _LINK.search(text) else read_typed)(text, usual)
        if link.lost:
            self._mention(f"line {number}: {link.lost}")
        if link.daily and link.needs_search:
            return new_game(mode_of(link.game), deal_of_the_day(mode_of(link.game), link.daily))
        return link.challenge.game if link.challenge else link.game

    def _from_json(self, number: int, value: object) -> Entry:
        with on_line(number):
            if isinstance(value, int):
                return new_game(self._mode, value)
            fields = _with_plain_keys(value)
            if outside.SOLVITAIRE_KEY in fields:
                return outside.game_of(*outside.solvitaire_piles(fields), self._mode, self._mention)
            if "columns" in fields:
                return read_board(fields, self._mode)
            if isinstance(seconds := fields.get("seconds"), str):
                fields["seconds"] = seconds_in(seconds.strip())
            return Game.from_record(fields)


def _with_plain_keys(value: object) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, item in value.items() if isinstance(value, dict) else ():
        plain = key.strip().lower()
        if plain in fields:
            raise UnreadableError(f"the record has two values for {quoted(plain)}")
        fields[plain] = item
    return fields


def _is_link(text: str) -> bool:
    return bool(_LINK.search(text) or _SHORT_CODE.fullmatch(text))


def _is_blank(text: str) -> bool:
    return bool(_COMMENT.match(text) or _EMPTY_ROW_OR_RULE.fullmatch(text))


def _is_row(header: Header, text: str) -> bool:
    """Under a header of one column, all but dates are read as if there were none."""
    if len(header.columns) == 1:
        is_number = text.isdigit() and not _DATE_IN_DIGITS.fullmatch(text)
        return header.columns == ("daily",) and not is_number and not _is_blank(text)
    has_cells = header.delimiter in text
    if _is_blank(text):
        return has_cells and bool(re.match(r"#\S", text))  # A cell may start with a #.
    return has_cells or not _LINK_ALONE.match(text)
