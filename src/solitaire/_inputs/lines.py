"""Bytes as numbered lines of text, whatever the encoding and line ends."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import BinaryIO

from solitaire._engine.errors import UnreadableError

MAX_ENTRY_CHARACTERS = 1_000_000
_CHUNK = 65_536
_LINE_END = re.compile("[\n\x85\u2028\u2029]")

Line = tuple[int, str]


def numbered_lines(stream: BinaryIO) -> Iterator[Line]:
    """Each line as soon as it has arrived, without its line end or surrounding space."""
    number, partial = 1, ""
    for text in _decoded(stream):
        for line in (pieces := _LINE_END.split(partial + text))[:-1]:
            yield number, _cleaned(number, line)
            number += 1
        partial = pieces[-1]
        _cleaned(number, partial)
    yield number, _cleaned(number, partial)


def _cleaned(number: int, line: str) -> str:
    if len(line) > MAX_ENTRY_CHARACTERS:
        raise UnreadableError(f"line {number}: longer than {MAX_ENTRY_CHARACTERS:,} characters")
    if "\0" in line:
        raise UnreadableError(f"line {number}: this is not a text file")
    # Joined files have a byte-order mark in the middle, and DOS ends a file with Ctrl-Z.
    return line.replace("\ufeff", "").replace("\u200b", "").strip().strip("\x1a")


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
