"""Deal numbers as people write them, and the lines that only look like one."""

import re

from solitaire._engine.deals import number_in, read_deal
from solitaire._engine.errors import UnreadableError, quoted

_LABEL = re.compile(r"deal(\s*(number|no\.?))?[\s:#]*(?=\d)|#(?=\d)", re.IGNORECASE)
_LIST_LABEL = re.compile(r"deals\s*:\s*(?=#?\d)", re.IGNORECASE)
_SEPARATORS = re.compile(r"[\s,;|]+")
_WHOLE = re.compile(r"(\d+)(\.0{1,2}|,00)?", re.ASCII)  # A spreadsheet may show 7 as 7.00.
_GROUPED = re.compile(r"\d{1,3}([, ]\d{3})+", re.ASCII)
_PLAINLY_GROUPED = re.compile(r"\d{1,2}(,\d{3})+", re.ASCII)
_THOUSANDS_IN_A_LIST = re.compile(r"\b\d{1,2}[,\xa0\u202f]\d{3}\b")
_SEVERAL = re.compile(r"#?\d++([\s,;|]++#?[-+−]?\d++)++", re.ASCII)
_SCIENTIFIC = re.compile(r"(\d)(?:[.,](\d+))?E\+(\d\d?)", re.IGNORECASE)


def numbers_in(text: str, may_be_a_row: bool = False) -> list[int] | None:
    """The deals that a line names by number; None if it is some other kind of line.

    `may_be_a_row` says that an earlier line looked like a header, so that 7,208 may be two cells.
    """
    text = text.strip(" \t,;|")
    if label := _LIST_LABEL.match(text):
        return _listed(text[label.end() :])
    label = _LABEL.match(text)
    number = text[label.end() if label else 0 :].strip("\"'")
    if _GROUPED.fullmatch(text) and (may_be_a_row or not _PLAINLY_GROUPED.fullmatch(text)):
        raise UnreadableError(
            f"{quoted(text)} could be one number or several; write {_SEPARATORS.sub('', number)} "
            "for one deal, or put each on a line of its own, or name the columns as in deal,score"
        )
    if _WHOLE.fullmatch(number) or _SCIENTIFIC.fullmatch(number) or number_in(number) is not None:
        return [one_number(number)]
    if _SEVERAL.fullmatch(number):
        raise UnreadableError(
            f"{quoted(text)} is several numbers; put each deal on a line of its own, "
            "or name the columns as in deal,score"
        )
    return None


def one_number(cell: str) -> int:
    """Reads text that is known to hold a single deal number."""
    if scientific := _SCIENTIFIC.fullmatch(cell):
        first, rest, places = scientific[1], scientific[2] or "", int(scientific[3])
        if len(rest) >= places and not rest[places:].strip("0"):
            return read_deal(first + rest[:places])
        raise UnreadableError(
            f"a spreadsheet has rounded the deal number to {quoted(cell)}; make its column text"
        )
    whole = _WHOLE.fullmatch(cell)
    return read_deal(whole[1] if whole else cell)


def _listed(text: str) -> list[int]:
    words = _SEPARATORS.split(text)
    if any(word.startswith("0") for word in words) or _THOUSANDS_IN_A_LIST.search(text):
        raise UnreadableError("write the numbers in a list of deals without thousands separators")
    return [one_number(word) for word in words]
