"""The list of recent deals, across all modes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.deals import daily_number
from solitaire._engine.rules import score_text
from solitaire._page.play.state import State
from solitaire._page.saved.entries import Entry
from solitaire._page.saved.statistics import CATEGORIES, Category
from solitaire._page.view.markup import button, tag
from solitaire._page.view.score_bar import deal_name
from solitaire._text import tr

if TYPE_CHECKING:
    from solitaire._page.view.markup import Node

_LISTED = 30


def history(state: State) -> list[Node]:
    deals = [
        (entry, category)
        for category in CATEGORIES
        for entry in state.statistics.results(category).recent[-_LISTED:]
    ]
    deals.sort(key=lambda deal: (-deal[0].moment, deal[1].name))
    if not deals:
        return [tag("p.empty", tr("Deals that you win or leave will be listed here."))]
    rows = [_row(entry, category, state.window.date) for entry, category in deals[:_LISTED]]
    return [
        tag("ol.deals", *rows),
        tag("p.quiet", tr("The steps open a review. A deal counts once, so a replay is practice.")),
    ]


def _row(entry: Entry, category: Category, today: str) -> Node:
    name = deal_name(entry.deal)
    daily = entry.deal == str(daily_number(entry.date))
    kinds = [name] + ([tr("winnable")] if category.winnable else [tr("daily")] if daily else [])
    notes = [tr("Today") if entry.date == today else entry.date]
    notes += [tr("won")] * entry.won + [tr("with help")] * entry.aided
    which = f"{category.name}:{entry.cards}"
    review = button(
        "",
        "review-past:" + which,
        ".icon.review",
        aria_label=tr("Review {deal}", deal=name),
        title=tr("Review"),
    )
    return tag(
        "li",
        tag("b.won" if entry.won else "b", score_text(category.mode.rules, entry.score)),
        tag(
            "span",
            category.mode.title,
            tag("small", ", ".join(kinds)),
            tag("small", ", ".join(notes)),
        ),
        review if entry.moves else None,
        button(tr("Replay"), "play-again:" + which, aria_label=tr("Replay {deal}", deal=name)),
    )
