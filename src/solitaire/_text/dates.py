"""Dates in words. They are given as 2027-03-01."""

from solitaire._text.language import in_use


def month_in_words(month: str) -> str:
    formats = in_use().formats
    return _written(formats.month_and_year, formats.months, month + "-01")


def day_in_words(date: str) -> str:
    formats = in_use().formats
    return _written(formats.long_date, formats.months_in_a_date or formats.months, date)


def day_in_figures(date: str) -> str:
    formats = in_use().formats
    return _written(formats.short_date, formats.months, date)


def week() -> list[tuple[int, str]]:
    """Each day's number, from 0 for Monday, and its short name, in a calendar's order."""
    formats = in_use().formats
    days = list(enumerate(formats.weekdays.split("|")))
    return days[formats.first_weekday :] + days[: formats.first_weekday]


def _written(pattern: str, months: str, date: str) -> str:
    month, day = int(date[5:7]), int(date[8:])
    return pattern.format(year=date[:4], month=month, day=day, name=months.split("|")[month - 1])
