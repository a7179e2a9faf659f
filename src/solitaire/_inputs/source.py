"""An input as lines of text, and the comments and cards in them."""

import io
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from solitaire._engine.cards import Card, read_card
from solitaire._engine.modes import Mode

LONGEST = 1_000_000
# Not a deal number, a link, or a spreadsheet's error value such as #REF!.
COMMENT = re.compile(r"\s*(//|```|#(?!\d|\w+=|N/A|[A-Z/0]+[!?]))")
BLANK = re.compile(COMMENT.pattern + r'|[\s,;|":+=_-]*$')  # Or an empty row, or a ruled line.
_REMARK = re.compile(r"\s(?://|#(?![\d#]|\s*\d+\s*$|\w+=))")  # In "Deal #7" it is no remark.
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")  # Joined files have a byte-order mark in the middle.
_CARD = re.compile(r"(?:10|[2-9ATJQK])[CDHS♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?", re.IGNORECASE)
_LETTER = r"[^\s,;|<>\"'“”‘’\[\]]"
_WORD = re.compile(f"{_CARD.pattern}(?={_CARD.pattern}|(?!{_LETTER}))|{_LETTER}+", re.IGNORECASE)


@dataclass
class Source:
    """Iterating over it takes the next lines, each with its line end."""

    lines: Iterator[tuple[int, str]]
    usual: Mode  # What the options name, for an entry that does not tell its own mode.
    mention: Callable[[str], None]  # Tells the user of something that is no fault.
    titles: dict[int, str] = field(default_factory=dict)  # The lines skipped, by their numbers.
    start: int = 1  # The first line of the entry that is being read.
    end: int = 1  # The last line taken.

    def __iter__(self) -> Iterator[str]:
        for number, text in self.lines:
            self.end = number
            yield text

    def filled(self) -> Iterator[str]:
        """The next lines that are not blank, without their comments."""
        return (without_remark(text) for text in self if not BLANK.match(text))


def numbered_lines(file: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Each line as soon as it arrives. One that is too long comes in pieces."""
    # All that is read from a legacy encoding is ASCII, so its other letters need not decode.
    with io.TextIOWrapper(file, json.detect_encoding(file.peek()), "replace") as stream:
        number = 1
        while text := stream.readline(LONGEST + 1):
            yield number, _INVISIBLE.sub("", text)
            number += text.endswith("\n")


def without_remark(text: str) -> str:
    """Drops a comment that follows an entry, as in "7 # hard"."""
    return _REMARK.split(text, maxsplit=1)[0].strip()


def words_in(text: str) -> list[str]:
    """Cards need nothing between them, so each is a word."""
    return _WORD.findall(text)


def cards_among(text: str) -> list[Card]:
    return [read_card(word) for word in words_in(text) if _CARD.fullmatch(word)]
