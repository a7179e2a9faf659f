"""Deal numbers, dates and times played, as people and spreadsheets write them."""

import re
from contextlib import suppress
from datetime import datetime

from solitaire._engine.dates import read_date
from solitaire._engine.deals import as_whole_number, number_in, read_deal
from solitaire._engine.errors import UnreadableError, quoted

_LABEL = re.compile(r"^deal(\s*(number|no\.?))?[\s:#]*(?=\d)", re.IGNORECASE)
_SEVERAL = re.compile(r"\d++([\s,;|]++#?[-+−]?\d++)++", re.ASCII)
_PLAINLY_ONE = re.compile(r"\d{1,2}(,\d{3})+|\d+,00")
_SCIENTIFIC = re.compile(r"\d(?:[.,](?P<places>\d+))?E\+(?P<power>\d\d?)", re.IGNORECASE)
_BESIDE_A_DATE = r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|[t ]00:00(:00)?$"
_IN_FIGURES = ("%d %m %Y", "%m %d %Y", "%Y %m %d")
_IN_WORDS = ("%d %b %Y", "%d %b %y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_DURATION = re.compile(r"(\d{1,12}(?::[0-5]\d){0,2})(?:[.,]\d+)?")


def numbers_in(text: str, may_be_a_row: bool) -> list[int] | None:
    """The deals on a line, if any. It `may_be_a_row` below a title with commas, as 7,208 is."""
    text = text.strip(" \t,;|")
    if listed := re.match(r"(?i)deals\s*:\s*(#?\d.*)", text):
        if re.search(r"\b0|\b\d{1,2}[,\xa0\u202f]\d{3}\b", text):
            raise UnreadableError("write a list of deals without thousands separators")
        return [one_number(word) for word in re.split(r"[\s,;|]+", listed[1])]
    if _SEVERAL.fullmatch(text) and (may_be_a_row or not _PLAINLY_ONE.fullmatch(text)):
        raise UnreadableError(
            f"{quoted(text)} is several numbers, or one with separators; write each deal in "
            "digits alone on a line of its own, or name the columns as in deal,score"
        )
    number = str(as_whole_number(_LABEL.sub("", text).strip("\"'")))
    is_a_number = number_in(number) is not None or _SCIENTIFIC.fullmatch(number)
    return [one_number(number)] if is_a_number else None


def one_number(cell: str) -> int:
    """Reads text that is known to hold a single deal number, which may be shown as 7.00."""
    scientific = _SCIENTIFIC.fullmatch(cell)
    if scientific and len(scientific["places"] or "") < int(scientific["power"]):
        raise UnreadableError(f"a spreadsheet has rounded the deal number to {cell}; make it text")
    return read_deal(str(as_whole_number(float(cell.replace(",", ".")) if scientific else cell)))


def date_in(text: str) -> str:
    """Such as "2027-03-01", from that, "1 Mar 2027", "01.03.2027" or "25/3/2027"."""
    plain = re.sub(_BESIDE_A_DATE, "", text.strip().lower())
    plain = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", plain)
    words = " ".join(re.findall(r"\d+|[a-z]+", plain))
    is_day_first = re.search(r"\d\. ?\d\d?\. ?\d{4}", plain)  # As everywhere that dots are used.
    dates = set()
    for order in _IN_FIGURES[:1] if is_day_first else _IN_FIGURES + _IN_WORDS:
        with suppress(ValueError):
            dates.add(datetime.strptime(words, order).date().isoformat())
    if len(dates) > 1:
        raise UnreadableError(f"{quoted(text)} is ambiguous; write {' or '.join(sorted(dates))}")
    return read_date(dates.pop() if dates else text)


def seconds_in(value: object) -> object:
    """Whole seconds, from "95.5" or "1:35". Anything else is left for the record to check."""
    text = re.sub(r"\s(?=\d{3})", "", value.strip()) if isinstance(value, str) else ""
    if re.fullmatch(r"([1-9]\.|[1-9]\d{0,2},)\d{3}", text):
        raise UnreadableError(f"{quoted(text)} seconds is ambiguous; write them with no separator")
    if duration := _DURATION.fullmatch(text):
        return sum(int(part) * 60**at for at, part in enumerate(reversed(duration[1].split(":"))))
    return float(text.replace(",", ".")) if _SCIENTIFIC.fullmatch(text) else value
