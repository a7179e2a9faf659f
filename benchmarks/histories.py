"""Storage as it is after many deals."""

import random

from solitaire._engine.dates import date_of, day_number
from solitaire._engine.modes import MODES
from solitaire._page.saved.calendar import MONTHS, month_key
from solitaire._page.saved.entries import Entry
from solitaire._page.saved.keys import Key
from solitaire._page.saved.moments import MS_A_DAY
from solitaire._page.saved.results import Results
from solitaire._page.saved.statistics import CATEGORIES, LATEST_MOMENT
from solitaire._page.saved.storage import PREFIX

DEALS_A_DAY = 20
_NOTES = {
    "peeked": False,
    "seconds": 240,
    "vs_par": -3,
    "skill": -12.3,
    "costs": {"took_place": 15.2},
}
_LAST_DAY, _EPOCH = day_number("2026-12-01"), day_number("1970-01-01")


def stored_days(days: int) -> dict[str, str]:
    """Rated deals of every kind, and among them a daily each day."""
    chance, lists = random.Random(1), {one.name: Results(one.mode, "1") for one in CATEGORIES}
    months: dict[str, dict[str, dict[str, dict[str, object]]]] = {}
    for day in range(_LAST_DAY - days, _LAST_DAY):
        date, moment = date_of(day), (day - _EPOCH) * MS_A_DAY
        for number in range(DEALS_A_DAY):
            deal, score = chance.randrange(1, 10**12), 5 * chance.randrange(52) - 52
            result = (score, False, chance.random() < 0.5, "7H-3 " * 120, f"{deal:010x}"[-10:])
            entry = Entry(str(deal), "1", moment + number, date, *result, dict(_NOTES))
            lists[chance.choice(CATEGORIES).name].add(entry)
        played: dict[str, object] = {"on_time": True, "moment": moment, "zone": 60, "deal": deal}
        played.update(score=score, won=False, aided=False, vs_par=-3)
        months.setdefault(date[:7], {})[date] = {chance.choice(MODES).key: played}
    values: list[tuple[Key, object]] = [(one.key, lists[one.name]) for one in CATEGORIES]
    values += [(month_key(name), month) for name, month in months.items()]
    values.append((LATEST_MOMENT, (_LAST_DAY - _EPOCH) * MS_A_DAY))
    return {
        PREFIX + key.name: key.sealed(value) for key, value in [*values, (MONTHS, sorted(months))]
    }
