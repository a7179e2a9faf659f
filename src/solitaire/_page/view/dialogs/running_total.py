"""The graph of a game's credits over time, with today's stretch picked out."""

from solitaire._engine.rules import Rules
from solitaire._page.play.running_total import latest_deals, total_on
from solitaire._page.play.state import State
from solitaire._page.view.dialogs.chart import Chart
from solitaire._page.view.markup import Node, tag
from solitaire._text import tr
from solitaire._text.dates import day_in_figures
from solitaire._text.numbers import signed


def running_total(state: State, rules: Rules) -> list[Node]:
    before, entries = latest_deals(state.statistics, rules) if rules.stake else (0, [])
    if not entries:
        return []
    running, today = [before], state.window.date
    for entry in entries:
        running.append(running[-1] + entry.score)
    low, high, points = min(running), max(running), list(enumerate(running))
    chart = Chart(len(entries), low, high)
    levels = [low, high] + [0] * (low + (high - low) // 7 < 0 < high - (high - low) // 7)
    parts = [chart.level(level, signed(level)) for level in levels] + [chart.line("series", points)]
    total, last = total_on(state.statistics, rules, today), day_in_figures(entries[-1].date)
    if total is not None:
        todays = len([entry for entry in entries if entry.date == today])
        parts.append(chart.line("series.today", points[-todays - 1 :]))
        last = tr("Today") + " " + signed(total)
    description = tr(
        "Running total of credits, from {first} to {last}",
        first=signed(running[0]),
        last=signed(running[-1]),
    )
    # Translators: {game} is Vegas.
    title = tr("Running total of all {game} deals", game=tr(rules.title))
    return [tag("h3", title), chart.svg(description, day_in_figures(entries[0].date), last, parts)]
