"""The list of recent deals, across all modes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.deals import daily_number
from solitaire._engine.klondike.rules import mode_title
from solitaire._engine.rules import score_text
from solitaire._page.book import Entry
from solitaire._page.ledger import MODES, Mode
from solitaire._page.markup import button, tag
from solitaire._page.table import Table

if TYPE_CHECKING:
    from solitaire._page.markup import Node

_LISTED = 30


def history(table: Table) -> list[Node]:
    ledger = table.dealer.ledger
    deals = [(entry, mode) for mode in MODES for entry in ledger.book(mode).recent[-_LISTED:]]
    deals.sort(key=lambda deal: (-deal[0].moment, deal[1].name))
    if not deals:
        return [tag("p.empty", "Deals that you win or leave will be listed here.")]
    return [
        tag("ol.deals", *[_row(entry, mode, table.dealer.date) for entry, mode in deals[:_LISTED]]),
        tag("p.quiet", "The steps open a review. A deal counts once, so a replay is practice."),
    ]


def _row(entry: Entry, mode: Mode, today: str) -> Node:
    name = f"#{entry.deal}" if entry.deal.isdigit() else "a set deck"
    notes = ["Today" if entry.date == today else entry.date]
    notes += ["won"] * entry.won + ["with help"] * entry.aided
    daily = entry.deal == str(daily_number(entry.date))
    which = f"{mode.name}:{entry.deal.replace(':', '')}"
    review = button(
        "", "review-past:" + which, ".icon.review", aria_label="Review " + name, title="Review"
    )
    return tag(
        "li",
        tag("b.won" if entry.won else "b", score_text(mode.rules, entry.score)),
        tag(
            "span",
            mode_title(mode.rules, mode.draw),
            tag("small", name + (", winnable" if mode.winnable else ", daily" if daily else "")),
            tag("small", ", ".join(notes)),
        ),
        review if entry.moves else None,
        button("Replay", "play-again:" + which, aria_label="Replay " + name),
    )
