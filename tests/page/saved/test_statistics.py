import json

import pytest

from solitaire._page.saved.entries import Entry, fingerprint_of
from solitaire._page.saved.results import RECENT_DEALS
from solitaire._page.saved.statistics import category_named
from tests.cases import DATA
from tests.page.device import Tab, actions_in


def enter(tab, scores, first=1, mode="vegas-3", notes=None):
    category = category_named(mode)
    results = tab.state.statistics.results(category)
    for number, score in enumerate(scores, first):
        cards = fingerprint_of(category.mode, str(number))
        result = (score, score == 208, False, "draw " * 200)
        results.add(
            Entry(
                str(number), results.origin, number, "2026-01-01", *result, cards, {**(notes or {})}
            )
        )
    tab.storage["solitaire:" + category.key.name] = category.key.sealed(results)
    tab.send("tick")


def import_into(tab, text):
    return tab.import_(text)


def exported(tab):
    return tab.export()


def test_the_figures_shown():
    tab = Tab()
    enter(tab, [208, 208, 208, -52, 3, 208])
    tab.do("open:statistics")
    assert "Deals 6 Wins (67%) 4 Streak 1 Best streak 3" in tab.text("dialog")
    assert "Best score +208 Mean score +131 In profit 83% Total +783" in tab.text("dialog")


@pytest.mark.slow
def test_10000_deals_are_all_counted_in_bounded_storage():
    tab, scores = Tab(), [208 if number % 100 < 7 else -27 for number in range(10_000)]
    enter(tab, scores)
    totals = tab.totals()
    assert (totals.deals, totals.total, totals.best_streak) == (10_000, sum(scores), 7)
    assert sum(map(len, tab.storage.values())) < 110_000


@pytest.mark.parametrize("deals", [5, 2 * RECENT_DEALS])
def test_import_merges_without_double_counts(deals):
    phone, desk = Tab(seed="phone"), Tab(seed="desk")
    enter(phone, [3] * deals)
    enter(desk, [8] * deals, first=5000)
    early = exported(phone)
    assert import_into(desk, early) == f"Imported {deals} new deals."
    enter(phone, [3] * deals, first=1000)
    for _ in range(2):
        import_into(desk, exported(phone))
        import_into(phone, exported(desk))
        assert import_into(desk, early) == "Imported 0 new deals."
    for tab in (phone, desk):
        assert (tab.totals().deals, tab.totals().total) == (3 * deals, 14 * deals)


def test_a_deal_played_on_two_devices_keeps_its_better_score():
    phone, desk = Tab(seed="phone"), Tab(seed="desk")
    enter(phone, [-52, 208])
    enter(desk, [208, -52])
    import_into(desk, exported(phone))
    assert (desk.totals().deals, desk.totals().wins) == (2, 2)


def test_reset_forgets_all_and_an_export_brings_it_back():
    tab = Tab()
    enter(tab, [3] * 300)
    backup = exported(tab)
    tab.do("reset")
    assert tab.totals().deals == 0
    enter(tab, [8] * 300, first=1000)
    import_into(tab, backup)
    assert tab.totals().total == 3300


def test_an_export_of_format_1_still_imports():
    tab = Tab()
    import_into(tab, (DATA / "stored" / "statistics-1.json").read_text("utf-8"))
    assert (tab.totals().deals, tab.totals().total) == (260, -13260)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-20], "not a whole JSON file"),
        (lambda text: "{}", "not an export"),
        (lambda text: json.dumps(json.loads(text) | {"format": 99}), "newer version"),
        (lambda text: text.replace('"2026-01-01", 3', '"2026-01-01", "3"'), "deal 1 of a mode"),
        (lambda text: text.replace("2026-01-01", "01/01/2026"), "deal 1 of a mode"),
        (lambda text: json.dumps(json.loads(text) | {"format": None}), '"format"'),
        (lambda text: json.dumps(json.loads(text) | {"format": True}), '"format"'),
        (lambda text: text + " " * 20_000_000, "larger than 20 MB"),
    ],
)
def test_a_bad_import_names_its_cause_and_changes_nothing(spoil, cause):
    source, tab = Tab(seed="other"), Tab()
    enter(source, [3, 3])
    before = dict(tab.storage)
    assert cause in import_into(tab, spoil(exported(source)))
    assert tab.storage == before


def test_an_old_deal_played_on_two_devices_counts_once_at_its_better_score():
    phone, desk = Tab(seed="phone"), Tab(seed="desk")
    enter(phone, [208], first=7)
    enter(desk, [-52], first=7)
    enter(phone, [3] * 300, first=1000)
    enter(desk, [8] * 300, first=2000)
    for _ in range(2):
        import_into(desk, exported(phone))
        import_into(phone, exported(desk))
    for tab in (phone, desk):
        assert (tab.totals().deals, tab.totals().total) == (601, 208 + 11 * 300)


def test_nothing_is_exported_while_the_storage_cannot_be_read():
    tab = Tab()
    enter(tab, [3])
    tab.storage.is_unreadable = True
    assert "download" not in tab.do("open:statistics", "export")
    assert "cannot be read" in tab.text("dialog")


def best_in_spider(tab):
    tab.do("open:statistics:spider-1")
    return tab.text("dialog").partition("Best score ")[2].split()[0]


def test_spiders_best_is_by_runs_and_then_by_score_even_among_older_deals():
    tab = Tab("#game=spider&deal=7")
    tab.play("draw")
    tab.do("new-game")
    assert (tab.totals("spider-1").total, best_in_spider(tab)) == (499, "–")
    enter(tab, [450], first=100, mode="spider-1", notes={"cards_home": 26})
    enter(tab, [580] * 300, first=200, mode="spider-1", notes={"cards_home": 13})
    other = Tab(seed="other")
    other.import_(tab.export())
    assert (best_in_spider(tab), best_in_spider(other)) == ("450", "450")


@pytest.mark.parametrize(
    ("score", "moves", "best"), [(499, 1, "–"), (400, 200, "400"), (620, 0, "620")]
)
def test_a_spider_result_stored_without_its_runs_has_those_that_its_score_shows(score, moves, best):
    tab = Tab()
    row = ["7", "1", 1, "2026-12-25", score, False, False, "draw " * moves, "0123456789", {}]
    tab.storage.put("statistics:spider-1", {"origin": "1", "older": {}, "recent": [row]}, 2)
    assert best_in_spider(tab) == best


def test_reset_names_all_that_it_erases():
    tab = Tab(date="2027-03-01")
    tab.do("daily")
    tab.play("draw")
    tab.do("new-game", "puzzle", "show-answer", "end-review", "open:reset")
    warning, before = tab.text("dialog"), set(tab.storage)
    tab.do("reset")
    erased = {key.split(":")[1] for key in before - set(tab.storage)}
    assert erased == {"statistics", "calendar", "puzzles", "deal"}
    assert [kind for kind in erased if kind not in warning] == []


def test_the_rating_says_how_many_deals_it_left_out():
    tab = Tab()
    enter(tab, [3] * 3, notes={"peeked": False})
    tab.play("draw")
    tab.do("new-game", "open:statistics")
    assert "3 deals have no rating" in tab.text("dialog")


@pytest.mark.parametrize(
    ("apple", "is_told", "where"),
    [
        ({"ios": False, "installed": False}, True, "Export keeps a copy"),
        ({"ios": True, "installed": False}, True, "add the game to your Home Screen"),
        ({"ios": True, "installed": True}, False, "On an iPhone or iPad"),
        (None, False, "Kept on this device only"),
    ],
)
def test_a_player_in_safari_is_told_once_that_it_erases_saves(apple, is_told, where):
    tab, told = Tab(apple=apple), []
    for _ in range(4):
        tab.send("tick", 5000)
        tab.play("draw")
        told.append("Safari" in tab.text("notice") and "export" in actions_in(tab.screen["notice"]))
        tab.send("tick", 5000)
        tab.do("new-game")
    assert (told[0], sum(told)) == (False, is_told)
    tab.do("open:statistics")
    assert where in tab.text("dialog")
