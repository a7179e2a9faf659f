"""Finds where JSON objects end, so that one line, many lines or an array can all be streamed."""

import json
import re
from collections.abc import Iterator

from solitaire._engine.errors import UnreadableError, quoted
from solitaire._inputs.lines import JSON_STRING, MAX_ENTRY_CHARACTERS, Line

_TOKEN = re.compile(JSON_STRING + r'|[{}\[\]]|[^\s,"{}\[\]]+')
_TOO_LONG = f"longer than {MAX_ENTRY_CHARACTERS:,} characters"


def json_values(first: Line, following: Iterator[Line]) -> Iterator[tuple[int, object]]:
    """Each object, or number in a list, with its first line, until a line ends with all closed."""
    in_array, depth, size = False, 0, 0
    pieces: list[Line] = []
    line: Line | None = first
    while line is not None:
        number, text = line
        start = 0
        for token in _TOKEN.finditer(text):
            mark = token[0]
            if depth:
                depth += (mark == "{") - (mark == "}")
                if not depth:
                    pieces.append((number, text[start : token.end()]))
                    if size + token.end() - start > MAX_ENTRY_CHARACTERS:
                        raise UnreadableError(f"line {pieces[0][0]}: the record is {_TOO_LONG}")
                    yield pieces[0][0], _parsed(pieces)
            elif mark == "{":
                depth, start, size, pieces = 1, token.start(), 0, []
            elif mark == ("]" if in_array else "["):
                in_array = not in_array
            elif in_array and re.fullmatch("[1-9][0-9]{0,19}", mark):
                yield number, int(mark)
            else:
                raise UnreadableError(f"line {number}: expected a record, not {quoted(mark)}")
        if depth:
            pieces.append((number, text[start:]))
            if (size := size + len(text) - start) > MAX_ENTRY_CHARACTERS:
                _parsed(pieces, _TOO_LONG)
        elif not in_array:
            return
        line = next(following, None)
    if depth:
        _parsed(pieces)
    raise UnreadableError(f"line {first[0]}: this list of records is never closed")


def _parsed(pieces: list[Line], if_cut_short: str = "never closed") -> object:
    text = "\n".join(piece for _, piece in pieces)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text):
            raise UnreadableError(f"line {pieces[0][0]}: the record is {if_cut_short}") from error
        # A line that starts a new record shows that the one before it was cut short.
        at = error.lineno - 1 - (error.lineno > 1 and pieces[error.lineno - 1][1].startswith("{"))
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        raise UnreadableError(f"line {pieces[at][0]}: not valid JSON: {cause}") from error
    except (RecursionError, ValueError) as error:
        cause = "nested too deeply" if isinstance(error, RecursionError) else "a number is too long"
        raise UnreadableError(f"line {pieces[0][0]}: not valid JSON: {cause}") from error
