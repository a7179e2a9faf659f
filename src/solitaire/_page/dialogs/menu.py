"""The menu, and the two small dialogs that it leads to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.deals import LAST_DEAL, daily_number
from solitaire._engine.klondike.rules import mode_title
from solitaire._engine.links import link_to
from solitaire._engine.rules import score_text
from solitaire._page.ledger import Mode
from solitaire._page.markup import button, tag
from solitaire._page.table import Table

if TYPE_CHECKING:
    from solitaire._page.markup import Node


def menu(table: Table) -> list[Node]:
    sitting = table.sitting
    at_stake = sitting.touched and not sitting.practice and not sitting.game.won
    ends = "Your score stands" if at_stake else ""
    this_deal = [
        _item("Restart this deal", ends and "Then it is practice", "restart"),
        _item("Copy a link", "", "copy-link"),
    ]
    if sitting.game.moves:
        this_deal.append(_item("End and review" if at_stake else "Review", ends, "review"))
    return [
        tag(
            "div.tiles",
            _item("Settings", _next_mode(table), "open:settings"),
            _item("Statistics", "", "open:statistics"),
            _item("How to play", "", "open:help"),
            _item("Keys", "", "open:keys"),
        ),
        _group(
            "Another deal",
            _item("Daily deal", _daily_result(table), "daily"),
            _item("Recent deals", "", "open:history"),
            _item("Play a deal number", "", "open:number"),
        ),
        _group("This deal: " + mode_title(sitting.game.rules, sitting.game.draw), *this_deal),
    ]


def deal_number(table: Table) -> list[Node]:
    box = tag(
        "input", id="typed", inputmode="numeric", autocomplete="off", maxlength=40, autofocus=True
    )
    return [
        tag("label", f"A number from 1 to {LAST_DEAL:,}", **{"for": "typed"}),
        tag("p.row", box, button("Play", "play-number", ".primary")),
        tag(
            "p.quiet", f"It is dealt as {_next_mode(table)}. A number always gives the same cards."
        ),
    ]


def link(table: Table) -> list[Node]:
    address = table.address + link_to(table.game)
    return [
        tag("label", "Anyone who opens this gets the same cards", **{"for": "typed"}),
        tag("p.row", tag("input", id="typed", readonly=True, value=address, autofocus=True)),
    ]


def _daily_result(table: Table) -> str:
    date, rules = table.dealer.date, table.settings.rules
    book = table.dealer.ledger.book(Mode(rules, table.settings.draw, False))
    entry = book.entry_for(str(daily_number(date)))
    return f"Played: {score_text(rules, entry.score)}" if entry else date


def _next_mode(table: Table) -> str:
    return mode_title(table.settings.rules, table.settings.draw)


def _group(title: str, *items: Node) -> Node:
    return tag("div", tag("h3", title), tag("div.tiles", *items))


def _item(text: str, detail: str, action: str) -> Node:
    detail_line = tag("small", detail) if detail else None
    return tag("button", tag("b", text), detail_line, type="button", data_do=action)
