import calendar
import datetime
from typing import Annotated

import typer

from solitaire._cli.options import DEFAULT_GAME, Draw, GameName, Json, Suits
from solitaire._cli.output import print_board, print_json
from solitaire._engine.daily import daily_deal
from solitaire._engine.dates import date_of, day_number, read_date, weekday
from solitaire._engine.game import new_game
from solitaire._inputs import chosen_mode


def daily(
    date: Annotated[
        str | None, typer.Argument(metavar="[DATE]", help="Such as 2027-03-01. Default: today.")
    ] = None,
    days: Annotated[int, typer.Option(min=1, help="How many days, from that one on.")] = 1,
    game: GameName = DEFAULT_GAME,
    draw: Draw = None,
    suits: Suits = None,
    as_json: Json = False,
) -> None:
    """Show the daily deal, or list those of several days."""
    mode = chosen_mode(game, draw, suits)
    first = datetime.date.today().toordinal() if date is None else day_number(read_date(date))
    date_of(first + days - 1)  # Refuses at once a run past the calendar's end.
    for day in range(first, first + days):
        dealt = new_game(mode, daily_deal(mode, date_of(day)))
        heading = f"{calendar.day_abbr[weekday(day)]} {date_of(day)}"
        if as_json:
            print_json(dealt.record() | {"date": date_of(day)})
        elif days == 1:
            print(heading)
            print_board(dealt)
        else:
            print(f"{heading}  Deal {dealt.deal}")
