"""Extends the table of daily deals to the end of a date's week. Its dates never change.

python -m tools.daily 2031-12-31
"""

import argparse
import functools
import itertools
import string
import tempfile
import textwrap
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from solitaire._engine import daily_table
from solitaire._engine.daily import CHOICE_DIGITS, chosen_days, daily_deal
from solitaire._engine.dates import date_of, day_number, read_date, weekday
from solitaire._engine.modes import MODES, Mode, modes_of, rules_named
from tools.daily import winnable
from tools.daily.choosing import choose_week, has_ramp
from tools.daily.playouts import Playouts

_BASE_36 = string.digits + string.ascii_lowercase
_DAYS_A_LINE = 28
_HEAD = '''"""Written by `python -m tools.daily` for daily.py. A released date never changes."""

CHOICES = {
'''


def choices(playouts: Playouts, mode: Mode, days: range) -> Iterator[int]:
    taken = {daily_deal(mode, date_of(day)) for day in chosen_days(mode)}
    choose: Callable[[Mode, str, set[int]], dict[int, int]] = (
        functools.partial(choose_week, playouts)
        if has_ramp(mode)
        else functools.partial(winnable.choose_week, taken=taken)
    )
    for monday, week in itertools.groupby(days, lambda day: day - weekday(day)):
        chosen = choose(mode, date_of(monday), {weekday(day) for day in week})
        yield from (chosen[day] for day in sorted(chosen))


def spelt(choice: int) -> str:
    return "".join(_BASE_36[choice // 36**place % 36] for place in reversed(range(CHOICE_DIGITS)))


def module_text(table: dict[str, str]) -> str:
    text = _HEAD
    for key, digits in table.items():
        lines = textwrap.wrap(digits, CHOICE_DIGITS * _DAYS_A_LINE)
        text += f'    "{key}": (\n' + "".join(f'        "{line}"\n' for line in lines) + "    ),\n"
    return text + "}\n"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.daily", description=__doc__)
    parser.add_argument("last_date", type=read_date)
    parser.add_argument("--game", type=rules_named, help="default: every game")
    arguments = parser.parse_args()
    last_day = day_number(arguments.last_date)
    last_day += 6 - weekday(last_day)
    table = dict(daily_table.CHOICES)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        playouts = Playouts(Path(folder))
        for mode in modes_of(arguments.game) if arguments.game else MODES:
            days, started = range(chosen_days(mode).stop, last_day + 1), time.process_time()
            added = "".join(map(spelt, choices(playouts, mode, days)))
            table[mode.key] = table.get(mode.key, "") + added
            Path(daily_table.__file__).write_text(module_text(table), "utf-8")
            print(f"{mode.key}: {len(days):,} days in {time.process_time() - started:.0f} s")


if __name__ == "__main__":
    main()
