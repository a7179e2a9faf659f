"""FreeCell's boards, fresh or part played, as fc-solve and PySol write them."""

import re
from itertools import chain, zip_longest

from solitaire._engine.cards import ALL_CARDS, RANK, SUITS, Card, read_card
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.freecell.position import WIDTH, FreeCellPosition, dealt
from solitaire._engine.freecell.rules import FREECELL
from solitaire._engine.game import new_game
from solitaire._engine.modes import DEFAULT_MODE, checked_mode
from solitaire._inputs.figures import one_number
from solitaire._inputs.formats import Formats, GameOrBoard, TypedBoard
from solitaire._inputs.source import BLANK, Source, cards_among, without_remark, words_in

_MODE = checked_mode(FREECELL)
_DEALT = [7, 7, 7, 7, 6, 6, 6, 6]
_HEADING = re.compile(r"(?i)\s*(?:(founds?|foundations?)|free ?cells|fc|cells)\s*:(.*)")
_FOUNDATION = re.compile(r"(?i)\b([CDHS])-(\w+)")
_COLUMN = re.compile(r"\s*:")
_NUMBER = re.compile(r"(?i)game\s*#?\s*(\d+)")


class FreeCellFormats(Formats):
    def from_text(self, first: str, source: Source) -> GameOrBoard | None:
        if source.usual == _MODE and (number := _NUMBER.fullmatch(first)):
            return new_game(_MODE, one_number(number[1]))
        heading, has_cards = _HEADING.match(first), cards_among(first) or _FOUNDATION.search(first)
        if (heading and not heading[2].strip(" -*\t")) or (
            has_cards and (heading or _COLUMN.match(first))
        ):
            return _by_columns(first, source)
        return _by_rows(first, source) if len(_FOUNDATION.findall(first)) == len(SUITS) else None

    def from_card_lines(self, lines: list[str], source: Source) -> GameOrBoard | None:
        """A deck may be wrapped anywhere, so it takes a deal's very shape, or else the option."""
        sizes, is_asked_for = [len(words_in(line)) for line in lines], source.usual == _MODE
        if sizes == [WIDTH] * 6 + [4] and not is_asked_for:
            source.mention(f"read as a deck of {source.usual.rules.name}; for FreeCell, add --game")
        if sizes == _DEALT and source.usual == DEFAULT_MODE:
            source.mention("read as the columns of a FreeCell deal; for a deck, join the lines")
        elif not is_asked_for or len(lines) != WIDTH or len(set(sizes[:-1])) == 1:
            return None
        return _entry([_cards(line) for line in lines], [], [0] * len(SUITS))


def _by_columns(first: str, source: Source) -> GameOrBoard:
    """An empty column is a colon alone, or a blank line, or is left out."""
    lines: list[str] = []
    cells: list[str] = []
    home, count = [0] * len(SUITS), 0
    for line in map(without_remark, chain([first], source)):
        if heading := _HEADING.match(line):
            home = _home(heading[2]) if heading[1] else home
            cells = cells if heading[1] else _cards(heading[2])
        elif line.strip() in ("", ":") or not BLANK.match(line):
            lines.append(line)
            count += len(_cards(line))
        filled, placed = list(filter(None, lines)), count + sum(home) + sum(map(bool, cells))
        if len(filled) == WIDTH or (lines and placed >= len(ALL_CARDS)):
            break
    is_spaced = len(lines) > WIDTH or any(map(_COLUMN.match, lines))
    return _entry([_cards(line) for line in (filled if is_spaced else lines)], cells, home)


def _by_rows(first: str, source: Source) -> GameOrBoard:
    """fc-solve's usual picture: cells and foundations, and then a column under each --."""
    home, cells = _home(" ".join(m[0] for m in _FOUNDATION.finditer(first))), cards_among(first)
    ruler = next((line for line in source if line.split() == ["--"] * WIDTH), "")
    ends = [dashes.end() for dashes in re.finditer("--", ruler)]
    columns: list[list[Card]] = [[] for _ in ends]
    for row in source:
        if not row.strip():
            break
        for word in re.finditer(r"\S+", row):
            nearest = min(range(WIDTH), key=lambda column: abs(ends[column] - word.end()))
            columns[nearest].append(read_card(word[0]))
    return _entry(columns, cells, home)


def _cards(text: str) -> list[str]:
    """A dash is a free cell."""
    return ["" if word in ("-", "*") else read_card(word) for word in words_in(text.lstrip(": \t"))]


def _home(text: str) -> list[int]:
    """Each is such as H-0, H-5 or H-J, or else the top card itself."""
    heights = dict.fromkeys(SUITS, 0)
    for word in words_in(text):
        named = _FOUNDATION.fullmatch(word)
        if word != "-" and not (named and named[2] == "0"):
            try:
                top = read_card(named[2] + named[1] if named else word)
            except UnreadableError:
                raise UnreadableError(f"{quoted(word)} is not a foundation, such as H-5") from None
            heights[top[1]] = RANK[top]
    return list(heights.values())


def _entry(columns: list[list[Card]], cells: list[str], home: list[int]) -> GameOrBoard:
    """A board on which no move has been made is a deal."""
    columns = columns + [[]] * (WIDTH - len(columns))
    position = FreeCellPosition.checked(face_up=columns, cells=cells, foundations=home)
    deck = [card for row in zip_longest(*columns) for card in row if card]
    is_fresh = len(deck) == len(ALL_CARDS) and dealt(deck) == position
    return new_game(_MODE, None, deck) if is_fresh else TypedBoard(position)
