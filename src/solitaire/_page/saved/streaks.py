"""Streaks: days in a row on which a daily deal, in any mode, was played on its day."""

from dataclasses import dataclass

from solitaire._engine.dates import day_number
from solitaire._page.saved.calendar import Calendar
from solitaire._page.saved.moments import MS_A_DAY, local_ms


@dataclass(frozen=True)
class Visit:
    """A day by the player's calendar, and when and where on Earth that was."""

    day: int
    moment: int
    zone: int  # Minutes ahead of UTC.


def streaks(calendar: Calendar, now: Visit) -> tuple[int, int]:
    """The streak that is running, and the longest."""
    running = longest = 0
    last: Visit | None = None
    for visit in _visits(calendar):
        if visit.day > now.day + 1:
            break  # A friend to the east may be a day ahead, but no more.
        running = running + 1 if last and _follows(last, visit) else 1
        longest, last = max(longest, running), visit
    return running if last and _follows(last, now) else 0, longest


def _visits(calendar: Calendar) -> list[Visit]:
    visits = []
    for name in calendar.months():
        month = calendar.month(name)
        before_the_first = day_number(name + "-01") - 1
        for date in sorted(month):
            starts = [
                (day["moment"], day["zone"]) for day in month[date].values() if day.get("on_time")
            ]
            if starts:
                visits.append(Visit(before_the_first + int(date[8:]), *min(starts)))
    return visits


def _follows(earlier: Visit, later: Visit) -> bool:
    """Travel east can skip a date. It is then enough that one place's clock missed none."""
    gap = later.day - earlier.day
    if gap != 2 or later.zone <= earlier.zone:
        return gap <= 1
    zones = (earlier.zone, later.zone)
    return any(_day(later.moment, zone) - _day(earlier.moment, zone) <= 1 for zone in zones)


def _day(moment: int, zone: int) -> int:
    return local_ms(moment, zone) // MS_A_DAY
