"""Streams JSON values, whether they stand one a line, over many lines, or in a list."""

import json
import re
from collections.abc import Iterator

from solitaire._engine.errors import UnreadableError
from solitaire._inputs.source import COMMENT, LONGEST, Source

_BETWEEN_VALUES = re.compile(r"[\s,]+|(//|#(?!\d)).*")
_LONG = 100_000  # Decoding so long a record again at each of its inner objects would be slow.


def json_values(text: str, source: Source) -> Iterator[object]:
    """The values from `text` on, until a line ends with all closed."""
    in_list = False
    while text or in_list:
        if len(text) <= LONGEST and not text.endswith("\n") and (more := next(iter(source), "")):
            text += more
        elif not text:
            raise UnreadableError("the list is never closed")
        elif gap := _BETWEEN_VALUES.match(text):
            text = text[gap.end() :]
        elif text[0] == ("]" if in_list else "["):
            in_list, text = not in_list, text[1:]
        else:
            source.start = source.end
            value, text = _value_and_rest(text, source)
            yield value


def _value_and_rest(text: str, source: Source) -> tuple[object, str]:
    while True:
        try:
            value, end = json.JSONDecoder().raw_decode(text[:LONGEST])
            return value, text[end:]
        except json.JSONDecodeError as error:
            if len(text) > LONGEST and (error.pos == LONGEST or "Unterminated" in error.msg):
                raise UnreadableError(f"the record is longer than {LONGEST:,} characters") from None
            if error.pos < len(text):
                source.end = source.start + error.lineno - 1
                fault = error.msg.lower().removesuffix(" at")
                raise UnreadableError(f"not valid JSON: {fault}") from None
        except (RecursionError, ValueError):
            raise UnreadableError("not valid JSON: nested too deeply, or a huge number") from None
        tried = len(text)
        for line in source:  # As far as a line that could close the record.
            text += "\n" if COMMENT.match(line) else line
            is_inner = len(text) > _LONG and line.rstrip().endswith(",")
            if ("}" in line and not is_inner) or len(text) > LONGEST:
                break
        if len(text) == tried:
            raise UnreadableError("the record is never closed")
