"""The credits of a game's counted deals, added up. Nothing is stored but the deals themselves."""

from solitaire._engine.rules import Rules
from solitaire._page.play.memo import memoized
from solitaire._page.saved.entries import Entry
from solitaire._page.saved.results import RECENT_DEALS
from solitaire._page.saved.statistics import Statistics


def total_on(statistics: Statistics, rules: Rules, date: str) -> int | None:
    """None until a deal has counted on that date, and in a game with no stake."""
    return _total_on(statistics, statistics.revision, rules, date) if rules.stake else None


@memoized
def _total_on(statistics: Statistics, revision: int, rules: Rules, date: str) -> int | None:
    scores = [entry.score for entry in statistics.entries_on(rules, date)]
    return sum(scores) if scores else None


def latest_deals(statistics: Statistics, rules: Rules) -> tuple[int, list[Entry]]:
    """The total of all the deals before them, and the latest, in order."""
    lists = statistics.results_in(rules)
    recent = [entry for results in lists for entry in results.recent]
    latest = sorted(recent, key=lambda entry: entry.moment)[-RECENT_DEALS:]
    total = sum(results.totals(False).total for results in lists)
    return total - sum(entry.score for entry in latest), latest
