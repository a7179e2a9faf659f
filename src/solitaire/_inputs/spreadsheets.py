"""Rows under a header that names their columns, as a spreadsheet saves them."""

import csv
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.families import FAMILIES
from solitaire._engine.game import Game
from solitaire._engine.links import DEAL_KEYS
from solitaire._engine.modes import Mode, implied_mode
from solitaire._engine.records import RECORD_FORMAT
from solitaire._inputs.decks import mode_of_deck
from solitaire._inputs.lines import Line
from solitaire._inputs.numbers import one_number
from solitaire._inputs.times import date_in, seconds_in
from solitaire._inputs.titles import GAME_NAME
from solitaire._native.daily import deal_of_the_day

_OPTIONS = {family.option for family in FAMILIES}
_WHICH_DEAL = {*DEAL_KEYS, "link"}
_COLUMNS = {*_WHICH_DEAL, *_OPTIONS, "game", "moves", "seconds", "format"}
_OTHER_NAMES = {
    **dict.fromkeys(("dealnumber", "dealno", "dealnr", "dealid"), "deal"),
    **dict.fromkeys(("cardsperdraw", "drawcount", "draws"), "draw"),
    **dict.fromkeys(("numberofsuits", "numsuits", "suitcount", "suit"), "suits"),
    "url": "link",
}
_NAMES_DEALS = re.compile("|".join([*_WHICH_DEAL, "url"]), re.IGNORECASE)
_DELIMITERS = "\t;,| "
_OPTION_WORDS = re.compile("draw|suits?", re.IGNORECASE)  # As in "Draw 3" and "2 suits".
_MODE = re.compile(rf"{GAME_NAME.pattern}(\W|\d|{_OPTION_WORDS.pattern})*", re.IGNORECASE)
_STRAY_MODE = "stray mode"  # The key for a cell that names a mode, in a column that is not read.


@dataclass(frozen=True)
class Header:
    delimiter: str
    columns: tuple[str, ...]  # As in a record, or "" for one that is not read.

    def cells(self, line: Line, following: Iterator[Line]) -> dict[str, str]:
        """The row that starts on this line. A quoted cell may run over the next lines."""
        texts = (text + "\n" for _, text in itertools.chain([line], following))
        try:
            row = next(
                csv.reader(texts, delimiter=self.delimiter, skipinitialspace=True, strict=True)
            )
        except csv.Error as error:
            raise UnreadableError(f"the row cannot be read: {error}") from error
        if any(cell.strip() for cell in row[len(self.columns) :]):
            raise UnreadableError(
                f"the row has {len(row)} cells, but the header names {len(self.columns)}"
            )
        # Spreadsheets mark a number that is to stay text as '7 or ="7".
        cells = (re.sub(r"^'|^=\"(.*)\"$", r"\1", cell.strip()).strip("'") for cell in row)
        return {
            name or _STRAY_MODE: cell
            for name, cell in zip(self.columns, cells, strict=False)
            if cell and (name or _MODE.fullmatch(cell))
        }


def header_in(text: str) -> Header | None:
    """None unless one of the line's cells names a column of deals."""
    if len(text) > csv.field_size_limit() or not _NAMES_DEALS.search(text):
        return None
    is_comment = text.startswith(("#", "//"))
    if _column(text) in _WHICH_DEAL and not any(mark in text for mark in _DELIMITERS.strip(" ")):
        return None if is_comment else Header(",", (_column(text),))
    for delimiter in (mark for mark in _DELIMITERS if mark in text):
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
        if delimiter == " " and cells[0] in ("#", "//"):
            del cells[0]
        named = [name for name in map(_column, cells) if name]
        if _WHICH_DEAL.intersection(named) and not _is_prose(cells, delimiter, is_comment):
            if twice := next((name for name in named if named.count(name) > 1), None):
                raise UnreadableError(f"the header has two columns for {twice}")
            return Header(delimiter, tuple(map(_column, cells)))
    return None


def game_in_row(cells: dict[str, str], usual: Mode) -> Game:
    """`usual` stands in for a game or a variant that the row leaves out."""
    if not _WHICH_DEAL.intersection(cells):
        raise UnreadableError("the row names no deal")
    mode = mode_in_row(cells, usual)
    record = mode.fields() | {"format": cells.get("format", RECORD_FORMAT)}
    if "deal" in cells:
        record["deal"] = one_number(cells["deal"])
    elif "daily" in cells:
        record["deal"] = deal_of_the_day(mode, date_in(cells["daily"]))
    if "seconds" in cells:
        record["seconds"] = seconds_in(cells["seconds"])
    return Game.from_record(record | {"deck": cells.get("deck"), "moves": cells.get("moves")})


def mode_in_row(cells: dict[str, str], usual: Mode) -> Mode:
    options = {name: _OPTION_WORDS.sub("", cells[name]) for name in _OPTIONS.intersection(cells)}
    mode = implied_mode(cells | options, mode_of_deck(cells.get("deck", ""), usual))
    stray = cells.get(_STRAY_MODE, mode.key)
    if "game" not in cells and stray.lower() not in (mode.rules.name, mode.key, mode.title.lower()):
        raise UnreadableError(
            f"{quoted(stray)} is in a column that is not read; "
            "give it under the headings game, and draw or suits"
        )
    return mode


def _column(cell: str) -> str:
    name = re.sub(r"[\W_]+", "", cell).lower()
    name = _OTHER_NAMES.get(name, name)
    return name if name in _COLUMNS else ""


def _is_prose(cells: list[str], delimiter: str, is_comment: bool) -> bool:
    """Whether a column's name is there by chance, as in "Daily deal" or "deal, 7"."""
    if any(cell.strip().isdigit() for cell in cells):
        return True
    if delimiter == " ":
        names = [name for name in map(_column, cells) if name]
        return len(names) < max(2, len(cells) - 1) or _WHICH_DEAL.intersection(names) != {"deal"}
    return is_comment and any(len(cell.lstrip("#/").split()) > 1 for cell in cells)
