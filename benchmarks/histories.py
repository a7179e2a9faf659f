"""Storage as it is after many deals."""

from solitaire._engine.modes import Mode
from solitaire._page.saved.entries import Entry, fingerprint_of
from solitaire._page.saved.results import Results
from solitaire._page.saved.statistics import Category
from solitaire._page.saved.storage import PREFIX


def stored_results(mode: Mode, deals: int) -> dict[str, str]:
    results, key = Results(mode, "1"), Category(mode, False).key
    for number in range(deals):
        deal, result = str(10**11 + number), (-7, False, True, "7H-3 " * 120)
        cards = fingerprint_of(mode, deal)
        results.add(Entry(deal, "1", 10**12 + number, "2026-01-01", *result, cards, {}))
    return {PREFIX + key.name: key.sealed(results)}
