from solitaire._coach.families import coach_for
from solitaire._engine.daily import daily_deal, is_past_the_table
from solitaire._engine.modes import Mode


def deal_of_the_day(mode: Mode, date: str) -> int:
    """What a link with that date opens in the page, which past the table takes a search."""
    first = daily_deal(mode, date)
    if not is_past_the_table(mode, date):
        return first
    from solitaire._native.core import run  # Loading wasmtime would slow every command's start.

    return run(coach_for(mode.rules).winnable_deal(mode, first))
