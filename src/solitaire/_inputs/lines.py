"""Bytes as numbered lines of text, whatever the encoding and line ends."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

from solitaire._engine.errors import SolitaireError, UnreadableError

MAX_ENTRY_CHARACTERS = 1_000_000
_CHUNK = 65_536
_LINE_END = re.compile("[\n\x85\u2028\u2029]")
_COMMENT = re.compile(r"\s(?://|#(?!\s*\d+\s*$|\d|\w+=))")  # In "Deal #7" it is no remark.
_JSON_START = re.compile(r"[\s\ufeff,]*[\[{]")
# A string that never closes runs to the end of its line, which keeps a scan linear.
JSON_STRING = r'"(?:[^"\\]+|\\.?)*+"?'
_STRING_OR_COMMA = re.compile(JSON_STRING + "|,")

Line = tuple[int, str]
Mention = Callable[[str], None]  # Tells the user of something that is no fault.


def numbered_lines(stream: BinaryIO) -> Iterator[Line]:
    """Each line as soon as it has arrived, without its line end or surrounding spaces.

    A very long line of JSON comes in pieces with the same number, each cut between two values.
    """
    number, partial, in_pieces = 1, "", False
    for text in _decoded(stream):
        *lines, partial = _LINE_END.split(partial + text)
        for line in lines:
            yield number, _cleaned(number, line)
            number, in_pieces = number + 1, False
        if len(partial) > _CHUNK and (in_pieces or _JSON_START.match(partial)):
            commas = (
                token.end() for token in _STRING_OR_COMMA.finditer(partial) if token[0] == ","
            )
            if cut := max(commas, default=0):
                yield number, _cleaned(number, partial[:cut])
                partial, in_pieces = partial[cut:], True
        _cleaned(number, partial)
    yield number, _cleaned(number, partial)


def without_comment(text: str) -> str:
    """Drops a remark that follows an entry, as in "7 # hard"."""
    return _COMMENT.split(text, maxsplit=1)[0].strip()


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Adds the line's number to any fault."""
    try:
        yield
    except SolitaireError as error:
        raise type(error)(f"line {number}: {error}") from error


def _cleaned(number: int, line: str) -> str:
    if len(line) > MAX_ENTRY_CHARACTERS:
        raise UnreadableError(f"line {number}: longer than {MAX_ENTRY_CHARACTERS:,} characters")
    if "\0" in line:
        raise UnreadableError(f"line {number}: this is not a text file")
    # Joined files have a byte-order mark in the middle, and DOS ends a file with Ctrl-Z.
    line = line.replace("\ufeff", "").replace("\u200b", "").rstrip().strip("\x1a")
    text = line.lstrip()
    return "\t" * line.count("\t", 0, len(line) - len(text)) + text  # Tabs mark empty cells.


def _decoded(stream: BinaryIO) -> Iterator[str]:
    chunk = stream.read(2)
    # Only a title can hold a legacy encoding's letters, so those need not decode.
    characters = codecs.getincrementaldecoder(_encoding(chunk))("replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    read = getattr(stream, "read1", stream.read)  # Does not wait for a pipe to fill.
    while chunk:
        yield decoder.decode(chunk)
        chunk = read(_CHUNK)
    yield decoder.decode(b"", final=True)


def _encoding(start: bytes) -> str:
    if start == codecs.BOM_UTF16_LE or start[1:] == b"\0":
        return "utf-16-le"
    if start == codecs.BOM_UTF16_BE or start[:1] == b"\0":
        return "utf-16-be"
    return "utf-8"
