"""The Settings dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.klondike.rules import DRAWS, mode_title
from solitaire._engine.modes import GAMES
from solitaire._page import settings as names
from solitaire._page.dialogs.widgets import choice, switch
from solitaire._page.markup import button, tag
from solitaire._page.table import Table

if TYPE_CHECKING:
    from solitaire._page.markup import Node

_WINNABLE = (names.WINNABLE, "Winnable deals only", "Proven by the solver, and counted apart")
_PLAYING = (
    (names.ONE_TAP, "One-tap moves", "A card with one place to go goes there"),
    (names.AUTO_HOME, "Send safe cards home", "Never from the waste in Draw 3"),
    (
        names.MEMORY_AID,
        "Draw 3 memory aid",
        "The stock cards you have seen; yellow ones will surface",
    ),
)
_LOOKS = (
    (names.FOUR_COLOURS, "Four-colour deck", "Orange diamonds and blue clubs"),
    (names.LEFT_HANDED, "Left-handed layout", "The stock and buttons change sides"),
    (names.DARK_TABLE, "Dark table", "When the system is dark"),
)


def settings(table: Table) -> list[Node]:
    chosen = table.settings

    def switches(rows: tuple[tuple[str, str, str], ...]) -> list[Node]:
        return [switch(text, more, "set:" + name, chosen.is_on(name)) for name, text, more in rows]

    games = [(game.title, "set:game:" + game.name, game is chosen.rules) for game in GAMES]
    draws = [(f"Draw {draw}", f"set:draw:{draw}", draw == chosen.draw) for draw in DRAWS]
    wanted = (chosen.rules, chosen.draw, chosen.is_on(names.WINNABLE))
    differs = wanted != (table.game.rules, table.game.draw, table.sitting.winnable)
    deal_now = button(f"Deal {mode_title(chosen.rules, chosen.draw)} now", "deal-now", ".primary")
    next_deal = tag(
        "div",
        tag("p.quiet", "These apply from the next deal."),
        tag("div.field", tag("span", "Game"), choice("Game", games)),
        tag("div.field", tag("span", "Cards per draw"), choice("Cards per draw", draws)),
        switches((_WINNABLE,))[0],
        tag("p.row", deal_now) if differs else None,
    )
    playing = tag("div", tag("h3", "Playing"), *switches(_PLAYING))
    return [next_deal, playing, tag("div", tag("h3", "Looks"), *switches(_LOOKS))]
