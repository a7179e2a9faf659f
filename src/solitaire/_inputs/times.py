"""Dates and times played, as people and spreadsheets write them."""

import re
from contextlib import suppress
from datetime import datetime

from solitaire._engine.dates import read_date
from solitaire._engine.errors import UnreadableError, quoted

_BESIDE_A_DATE = re.compile(
    r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|[t ]00:00(:00)?$"
)
_WITH_DOTS = re.compile(r"\d\d?\. ?\d\d?\. ?\d{4}")  # Where dots are used, the day comes first.
_DAY_FIRST = "%d %m %Y"
_ORDERS = (
    "%Y %m %d",
    _DAY_FIRST,
    "%m %d %Y",
    "%d %b %Y",
    "%d %b %y",
    "%d %B %Y",
    "%b %d %Y",
    "%B %d %Y",
)
_DURATION = re.compile(r"(\d{1,12}(?::[0-5]\d){0,2})(?:[.,]\d+)?")
_SCIENTIFIC = re.compile(r"\d([.,]\d+)?E\+\d\d?", re.IGNORECASE)
_THOUSANDS_SPACE = re.compile(r"\s(?=\d{3})")
_THOUSANDS_OR_FRACTION = re.compile(r"([1-9]\.|[1-9]\d{0,2},)\d{3}")


def date_in(text: str) -> str:
    """Such as "2027-03-01", from that, "1 Mar 2027", "01.03.2027" or "25/3/2027"."""
    plain = _BESIDE_A_DATE.sub("", text.strip().lower()).strip(" ,")
    plain = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", plain)
    words = " ".join(re.findall(r"\d+|[a-z]+", plain))
    dates = set()
    for order in (_DAY_FIRST,) if _WITH_DOTS.fullmatch(plain) else _ORDERS:
        with suppress(ValueError):
            dates.add(datetime.strptime(words, order).date().isoformat())
    if len(dates) > 1:
        raise UnreadableError(
            f"the date {quoted(text)} is ambiguous; write {' or '.join(sorted(dates))}"
        )
    return read_date(dates.pop() if dates else text)


def seconds_in(text: str) -> int | str:
    """Whole seconds, from "95.5" or "1:35". Other text is left for the record to refuse."""
    if _THOUSANDS_OR_FRACTION.fullmatch(text):
        raise UnreadableError(
            f"{quoted(text)} seconds is ambiguous; write whole seconds, with no separator"
        )
    if _SCIENTIFIC.fullmatch(text):
        return int(float(text.replace(",", ".")))
    if duration := _DURATION.fullmatch(_THOUSANDS_SPACE.sub("", text)):
        parts = reversed(duration[1].split(":"))
        return sum(int(part) * 60**place for place, part in enumerate(parts))
    return text
