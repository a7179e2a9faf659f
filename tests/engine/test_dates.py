import calendar
import datetime

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solitaire import UnreadableError
from solitaire._engine import dates


@settings(max_examples=500)
@given(st.dates())
@example(datetime.date.min)
@example(datetime.date.max)
@example(datetime.date(2028, 2, 29))
@example(datetime.date(2100, 3, 1))
@example(datetime.date(2000, 12, 31))
def test_the_calendar_agrees_with_pythons(date):
    text, day = date.isoformat(), date.toordinal()
    assert (dates.read_date(text), dates.day_number(text), dates.date_of(day)) == (text, day, text)
    assert dates.weekday(day) == date.weekday()
    assert (
        dates.days_in_month(date.year, date.month) == calendar.monthrange(date.year, date.month)[1]
    )


@pytest.mark.parametrize("text", ["2027-3-1", " 2027/03/01 ", "2027.03.01"])
def test_a_date_that_starts_with_its_year_may_be_spelt_loosely(text):
    assert dates.read_date(text) == "2027-03-01"


@pytest.mark.parametrize(
    "text", ["01/03/2027", "27-03-01", "2027-02-29", "2027-13-01", "0000-01-01", "2027-²-1", "", 7]
)
def test_anything_else_is_refused(text):
    with pytest.raises(UnreadableError, match="such as 2027-03-01"):
        dates.read_date(text)


@pytest.mark.parametrize("day", [0, dates.LAST_DAY + 1])
def test_the_calendar_has_ends(day):
    with pytest.raises(UnreadableError, match="the calendar runs from"):
        dates.date_of(day)
