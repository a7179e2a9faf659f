"""The Statistics dialog. Its options are a mode's name, and "unaided" or "all"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.klondike.rules import DRAWS
from solitaire._engine.modes import GAMES
from solitaire._engine.rules import Rules, score_text
from solitaire._page.book import Entry, Totals
from solitaire._page.dialogs.widgets import Chart, choice, figures, switch
from solitaire._page.ledger import MAX_IMPORT_BYTES, Mode, mode_named
from solitaire._page.markup import button, tag
from solitaire._page.table import Table
from solitaire._text.numbers import signed

if TYPE_CHECKING:
    from solitaire._page.markup import Node


def statistics(table: Table, mode_name: str = "", which: str = "all") -> list[Node]:
    now = Mode(table.game.rules, table.game.draw, table.sitting.winnable)
    mode, unaided = mode_named(mode_name) if mode_name else now, which == "unaided"
    rules, draw, winnable = mode.rules, mode.draw, mode.winnable

    def showing(other: Mode, deals: str = which) -> str:
        return f"open:statistics:{other.name}:{deals}"

    book = table.dealer.ledger.book(mode)
    totals = book.totals(unaided)
    games = [(g.title, showing(Mode(g, draw, winnable)), g is rules) for g in GAMES]
    draws = [(f"Draw {n}", showing(Mode(rules, n, winnable)), n == draw) for n in DRAWS]
    results = [figures(_figures(rules, totals))]
    if not totals.deals:
        results = [tag("p.empty", "No deals here yet. A deal counts when you win it or leave it.")]
    elif rules.stake:
        results.append(_running_total(book.entries(unaided), totals))
    file_box = tag(
        "input", type="file", accept=".json,application/json", data_limit=MAX_IMPORT_BYTES
    )
    return [
        tag("div.row", choice("Game", games), choice("Cards per draw", draws)),
        tag("div", *results),
        switch("Without Undo or Hint", "", showing(mode, "all" if unaided else "unaided"), unaided),
        switch("Winnable deals", "", showing(Mode(rules, draw, not winnable)), winnable),
        tag(
            "p.row",
            button("Export", "export"),
            tag("label.button", "Import", file_box),
            button("Reset", "open:reset"),
        ),
        tag("p.quiet", "Kept on this device only. Export them now and then: browsers do forget."),
    ]


def confirm_reset(table: Table) -> list[Node]:
    return [
        tag("p", "This erases the statistics and recent deals of every mode on this device."),
        tag("p.row", button("Keep them", "open:statistics"), button("Erase", "reset", ".danger")),
    ]


def _figures(rules: Rules, totals: Totals) -> list[tuple[str, str]]:
    deals = max(1, totals.deals)

    def rounded(amount: int) -> int:
        return (2 * amount + deals) // (2 * deals)

    shown = [
        ("Deals", f"{totals.deals:,}"),
        (f"Wins ({rounded(100 * totals.wins)}%)", f"{totals.wins:,}"),
        ("Streak", f"{totals.streak:,}"),
        ("Best streak", f"{totals.best_streak:,}"),
        ("Best score", score_text(rules, totals.best)),
        ("Mean score", score_text(rules, rounded(totals.total))),
    ]
    if rules.stake:
        shown += [
            ("In profit", f"{rounded(100 * totals.in_profit)}%"),
            ("Total", signed(totals.total)),
        ]
    return shown


def _running_total(entries: list[Entry], totals: Totals) -> Node:
    running = [totals.total - sum(entry.score for entry in entries)]
    for entry in entries:
        running.append(running[-1] + entry.score)
    low, high = min(running), max(running)
    chart = Chart(len(entries), low, high)
    levels = [low, high] + [0] * (low + (high - low) // 7 < 0 < high - (high - low) // 7)
    parts = [chart.level(level, signed(level)) for level in levels]
    parts.append(chart.line("series", enumerate(running)))
    description = f"Running total of credits, from {signed(running[0])} to {signed(running[-1])}"
    return chart.svg(description, "Running total", f"deal {totals.deals:,}", parts)
