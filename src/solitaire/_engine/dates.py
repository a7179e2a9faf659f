"""Calendar dates, spelt as in 2027-03-01. MicroPython has no `datetime`.

A date's day number is that of `datetime.date.toordinal`, so the next day's is one more.
"""

from solitaire._engine.errors import UnreadableError, quoted
from solitaire._text import tr

LAST_DAY = 3_652_059  # 9999-12-31

_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def read_date(text: object) -> str:
    """Checks a date, and mends its spelling: "2027/3/1" gives "2027-03-01"."""
    parts = (
        text.strip().replace("/", "-").replace(".", "-").split("-") if isinstance(text, str) else []
    )
    if len(parts) == 3 and len(parts[0]) == 4 and all(_is_short_number(part) for part in parts):
        year, month, day = (int(part) for part in parts)
        if year >= 1 and 1 <= month <= 12 and 1 <= day <= days_in_month(year, month):
            return date_from(year, month, day)
    raise UnreadableError(
        tr("a date is a year, month and day such as 2027-03-01, not {given}", given=quoted(text))
    )


def date_from(year: int, month: int, day: int) -> str:
    return f"{year:04d}-{month:02d}-{day:02d}"


def parts_of(date: str) -> tuple[int, int, int]:
    """The year, month and day of a date that is known to be sound."""
    return int(date[:4]), int(date[5:7]), int(date[8:])


def days_in_month(year: int, month: int) -> int:
    is_leap_year = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return 29 if month == 2 and is_leap_year else _MONTH_LENGTHS[month - 1]


def day_number(date: str) -> int:
    year, month, day = parts_of(date)
    return _days_before(year) + sum(days_in_month(year, past) for past in range(1, month)) + day


def date_of(day: int) -> str:
    if not 1 <= day <= LAST_DAY:
        raise UnreadableError(tr("the calendar runs from 0001-01-01 to 9999-12-31"))
    year, month = day // 366 + 1, 1
    while _days_before(year + 1) < day:
        year += 1
    day -= _days_before(year)
    while day > days_in_month(year, month):
        day -= days_in_month(year, month)
        month += 1
    return date_from(year, month, day)


def weekday(day: int) -> int:
    """Of a day number: 0 for Monday, to 6 for Sunday."""
    return (day - 1) % 7


def _days_before(year: int) -> int:
    past = year - 1
    return 365 * past + past // 4 - past // 100 + past // 400


def _is_short_number(text: str) -> bool:
    return 0 < len(text) <= 4 and all(digit in "0123456789" for digit in text)
