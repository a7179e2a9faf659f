"""The ways to come by a deal: shuffled, winnable, daily, by number, by link, or again."""

from __future__ import annotations

import json
from binascii import crc32
from typing import TYPE_CHECKING

from solitaire._engine.deals import checked_deal, daily_number
from solitaire._engine.errors import SolitaireError
from solitaire._engine.game import Game
from solitaire._engine.klondike.rules import DRAWS
from solitaire._engine.modes import GAMES
from solitaire._engine.rules import Rules
from solitaire._page import settings
from solitaire._page.sitting import Sitting
from solitaire._page.table import Table

if TYPE_CHECKING:
    from typing import Any

_WINNABLE_IN_RESERVE = 3


def new_game(table: Table) -> None:
    rules, draw = table.settings.rules, table.settings.draw
    if not table.settings.is_on(settings.WINNABLE):
        _deal_shuffled(table, table.dealer.random_deal(), False)
        return
    reserve = _reserve(table)
    numbers = reserve.get(rules.name + "-" + str(draw))
    if numbers:
        number = numbers.pop(0)
        table.shelf.save("winnable", json.dumps(reserve))
        _deal_shuffled(table, number, True)
    else:
        table.tell("Finding a winnable deal…")
        question = _winnable_question(table, rules, draw)
        table.errands.ask("deal", question, lambda number: _deal_when_found(table, number))
    stock_up(table)


def stock_up(table: Table) -> None:
    """Has winnable deals proven ahead of need, those of the chosen mode first."""
    if not table.settings.is_on(settings.WINNABLE) or table.errands.is_open("reserve"):
        return
    modes = [(table.settings.rules, table.settings.draw)]
    modes += [(rules, draw) for rules in GAMES for draw in DRAWS]
    reserve = _reserve(table)
    for rules, draw in modes:
        if len(reserve.get((rules.name + "-" + str(draw)), ())) < _WINNABLE_IN_RESERVE:
            _add_to_reserve(table, rules, draw)
            return


def daily_deal(table: Table) -> None:
    date = table.dealer.date
    number = daily_number(date)
    sitting = Sitting(Game(table.settings.rules, table.settings.draw, deal=number))
    sitting.daily = date
    now = table.sitting
    if (now.daily, now.game.rules, now.game.draw) == (date, sitting.game.rules, sitting.game.draw):
        table.dialog, table.study = [], None  # It is already on the table.
    else:
        play_chosen(table, sitting)


def restart(table: Table) -> None:
    old = table.sitting
    sitting = Sitting(Game(old.game.rules, old.game.draw, deal=old.game.deal, deck=old.game.deck))
    sitting.daily, sitting.winnable, sitting.link = old.daily, old.winnable, old.link
    play_chosen(table, sitting)


def open_link(table: Table, fragment: str, at_start: bool) -> None:
    from solitaire._engine.links import read_link

    name = f"{crc32(fragment.encode()):08x}"
    if at_start and table.sitting.link == name:
        return  # A reload resumes.
    try:
        sitting = Sitting(read_link(fragment))
    except SolitaireError as error:
        table.warn(f"That link cannot be opened: {error}.")
        return
    table.warning = ""
    sitting.link, sitting.practice = name, bool(sitting.game.moves)
    play_chosen(table, sitting)


def play_chosen(table: Table, sitting: Sitting) -> None:
    table.dealer.start_chosen(sitting)
    _dealt(table)


def _deal_shuffled(table: Table, number: int, winnable: bool) -> None:
    sitting = Sitting(Game(table.settings.rules, table.settings.draw, deal=number))
    sitting.winnable = winnable
    table.dealer.start(sitting)
    _dealt(table)


def _deal_when_found(table: Table, number: int | None) -> None:
    _deal_shuffled(table, number or table.dealer.random_deal(), bool(number))
    if not number:
        table.warn("This browser cannot run the solver, so this deal may not be winnable.")


def _dealt(table: Table) -> None:
    table.dialog, table.study = [], None
    table.position_changed()
    table.effects["deal"] = True
    table.say("Practice deal" if table.sitting.practice else "New deal")


def _add_to_reserve(table: Table, rules: Rules, draw: int) -> None:
    def keep(number: int | None) -> None:
        if number:
            reserve = _reserve(table)
            reserve.setdefault((rules.name + "-" + str(draw)), []).append(number)
            table.shelf.save("winnable", json.dumps(reserve))
            stock_up(table)

    table.errands.ask("reserve", _winnable_question(table, rules, draw), keep)


def _winnable_question(table: Table, rules: Rules, draw: int) -> dict[str, Any]:
    return {"game": rules.name, "draw": draw, "seed": table.dealer.random_deal()}


def _reserve(table: Table) -> dict[str, list[int]]:
    def parse(saved: Any) -> dict[str, list[int]]:
        return {mode: [checked_deal(number) for number in saved[mode]] for mode in saved}

    return table.shelf.load("winnable", "list of winnable deals", parse) or {}
