import calendar
import datetime
from typing import Annotated

import typer

from solitaire._cli.options import DEFAULT_GAME, Draw, GameName, Json, Suits
from solitaire._cli.output import print_board, print_json
from solitaire._engine.dates import date_of, day_number, weekday
from solitaire._engine.game import new_game
from solitaire._inputs import mode_of_options
from solitaire._inputs.figures import date_in
from solitaire._native.daily import deal_of_the_day


def daily(
    date: Annotated[
        str | None, typer.Argument(metavar="DATE", help="Such as 2027-03-01. Default: today.")
    ] = None,
    days: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many days, from that one on.")
    ] = 1,
    game: GameName = DEFAULT_GAME,
    draw: Draw = None,
    suits: Suits = None,
    as_json: Json = False,
) -> None:
    """Show the daily deal, or list those of several days."""
    mode = mode_of_options(game, draw, suits)
    first = datetime.date.today().toordinal() if date is None else day_number(date_in(date))
    date_of(first + days - 1)  # Refuses at once a run past the calendar's end.
    for day in range(first, first + days):
        dealt = new_game(mode, deal_of_the_day(mode, date_of(day)))
        heading = f"{calendar.day_abbr[weekday(day)]} {date_of(day)}"
        if as_json:
            print_json(dealt.record() | {"date": date_of(day)})
        elif days == 1:
            print(heading)
            print_board(dealt)
        else:
            print(f"{heading}  Deal {dealt.deal}")
