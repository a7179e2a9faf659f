"""Rows under a header that names their columns, as a spreadsheet saves them."""

import csv
import re
from dataclasses import dataclass
from itertools import chain

from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.modes import GAMES, OPTIONS, Mode, implied_mode
from solitaire._inputs.decks import mode_of_deck
from solitaire._inputs.source import BLANK, Source

GAME_NAME = f"({'|'.join(game.name for game in GAMES)})"
_WHICH_DEAL = {"deal", "deck", "daily", "link"}
_COLUMNS = {*_WHICH_DEAL, *OPTIONS, "game", "moves", "seconds", "format"}
_OTHER_NAMES = {
    **dict.fromkeys(("dealnumber", "dealno", "dealnr", "dealid"), "deal"),
    **dict.fromkeys(("cardsperdraw", "drawcount", "draws"), "draw"),
    **dict.fromkeys(("numberofsuits", "numsuits", "suitcount", "suit"), "suits"),
    "url": "link",
}
_OPTION_WORDS = re.compile("draw|suits?", re.IGNORECASE)  # As in "Draw 3" and "2 suits".
_MODE = re.compile(rf"{GAME_NAME}(\W|\d|draw|suits?)*", re.IGNORECASE)
_LINK_ALONE = re.compile(r"[<(\"']?(\w+://|[^\s,;|]*(#|%23)\w+(=|%3D))")
_STRAY_MODE = "stray mode"  # The key for a cell that names a mode, in a column that is not read.


@dataclass(frozen=True)
class Header:
    delimiter: str
    columns: list[str]  # As in a record, or "" for one that is not read.

    def is_above(self, line: str) -> bool:
        """Whether the line is a row. Under one column, all but dates read as under no header."""
        if len(self.columns) == 1:
            return self.columns == ["daily"] and not BLANK.match(line)
        if BLANK.match(line):
            return self.delimiter in line and bool(re.match(r"#\S", line))  # A cell may start so.
        return self.delimiter in line or not _LINK_ALONE.match(line)

    def cells(self, first: str, source: Source) -> dict[str, str]:
        """The row that starts on this line. A quoted cell may run over the next lines."""
        lines = (line.rstrip() + "\n" for line in chain([first], source))
        rows = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, strict=True)
        try:
            # Spreadsheets mark a number that is to stay text as '7 or ="7".
            row = [cell.strip().removeprefix("=").strip("'\"") for cell in next(rows)]
        except csv.Error as error:
            raise UnreadableError(f"the row cannot be read: {error}") from error
        if any(row[(width := len(self.columns)) :]):
            raise UnreadableError(f"the row has {len(row)} cells, but the header names {width}")
        filled = [(key, cell) for key, cell in zip(self.columns, row, strict=False) if cell]
        return {key or _STRAY_MODE: cell for key, cell in filled if key or _MODE.fullmatch(cell)}


def header_in(line: str) -> Header | None:
    """None unless one of the line's cells names a column of deals."""
    masked = re.sub(r'"[^"]*"', lambda cell: re.sub(r"\W", " ", cell[0]), line)
    parts = re.split(r"([\t;,|])", masked) if len(line) < csv.field_size_limit() else []
    if not (found := [at for at, part in enumerate(parts) if _column(part) in _WHICH_DEAL]):
        return None
    if len(parts) == 1:
        return None if BLANK.match(line) else Header(",", [_column(line)])
    # Other headings may hold commas of their own, so only the deal's is a fair sample.
    sample = "".join(parts[max(0, found[0] - 1) : found[0] + 2])
    delimiter = csv.Sniffer().sniff(sample, "\t;,|").delimiter
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    is_comment = BLANK.match(line) and any(" " in cell.strip("#/ ") for cell in cells)
    if is_comment or any(cell.strip().isdigit() for cell in cells):
        return None  # The word is there by chance.
    columns = [_column(cell) for cell in cells]
    if twice := [name for name in columns if name and columns.count(name) > 1]:
        raise UnreadableError(f"the header has two columns for {twice[0]}")
    return Header(delimiter, columns) if _WHICH_DEAL.intersection(columns) else None


def mode_in_row(cells: dict[str, str], usual: Mode) -> Mode:
    options = {name: _OPTION_WORDS.sub("", cells[name]) for name in OPTIONS if name in cells}
    mode = implied_mode(cells | options, mode_of_deck(cells.get("deck", ""), usual))
    stray = cells.get(_STRAY_MODE, mode.key)
    if "game" not in cells and stray.lower() not in (mode.rules.name, mode.key, mode.title.lower()):
        raise UnreadableError(f"{quoted(stray)} is in a column that is not read; head it game")
    return mode


def _column(cell: str) -> str:
    name = re.sub(r"[\W_]+", "", cell).lower()
    return name if name in _COLUMNS else _OTHER_NAMES.get(name, "")
