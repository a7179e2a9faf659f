"""Each mode's deal of the day.

Every week has an endless row of candidate deals. The table that `python -m tools.daily` makes says
which of them was chosen for each date, so that no search is needed. A date outside the table has a
row of its own, and its daily is the first of those that the solver wins.
"""

from solitaire._engine.daily_table import CHOICES
from solitaire._engine.dates import date_of, day_number, read_date, weekday
from solitaire._engine.deals import daily_number
from solitaire._engine.modes import Mode

FIRST_DAY = day_number("2027-01-01")
CHOICE_DIGITS = 3  # In base 36.
_CANDIDATES_KNOWN = 200


def daily_deal(mode: Mode, date: str) -> int:
    """The table's deal, or else the date's first candidate, which has yet to be proven."""
    date = read_date(date)
    if not is_chosen(mode, date):
        return mode.family.random_deal(daily_number(date))
    day = day_number(date)
    start = CHOICE_DIGITS * (day - FIRST_DAY)
    choice = int(CHOICES[mode.key][start : start + CHOICE_DIGITS], 36)
    return candidate(mode, date_of(day - weekday(day)), choice)


def is_chosen(mode: Mode, date: str) -> bool:
    """Whether the table has this date, whose deal is then proven winnable."""
    return day_number(date) in chosen_days(mode)


def is_past_the_table(mode: Mode, date: str) -> bool:
    """Before the table, a date names its first candidate, winnable or not: links rely on it."""
    return day_number(date) >= chosen_days(mode).stop


def may_be_daily(mode: Mode, date: str, deal: int | None) -> bool:
    """As far as can be told with no search."""
    number = daily_deal(mode, date)
    for _ in range(0 if is_chosen(mode, date) else _CANDIDATES_KNOWN):
        number = number if number == deal else mode.deal_after(number)
    return number == deal


def chosen_days(mode: Mode) -> range:
    return range(FIRST_DAY, FIRST_DAY + len(CHOICES.get(mode.key, "")) // CHOICE_DIGITS)


def candidate(mode: Mode, monday: str, index: int) -> int:
    return mode.deal_named(f"daily {mode.key} {monday} {index}")
