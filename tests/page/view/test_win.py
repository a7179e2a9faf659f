"""What the sheet of a win says was special, and the month's goal."""

import json

import pytest

from solitaire import Game, solve
from solitaire._engine.modes import DEFAULT_MODE
from solitaire._page.saved.entries import Entry
from solitaire._page.saved.results import RECENT_DEALS, Results
from solitaire._page.saved.statistics import Category
from tests.page.device import Tab, actions_in, nodes_in


def feats(tab):
    (row,) = [node for node in nodes_in(tab.screen["win"]) if node[1].get("class") == "feats"]
    return [badge[2] for badge in row[2:]]


def with_history(*wins, losses=0):
    """Each win is its notes. The losses come after them."""
    results, tab = Results(DEFAULT_MODE, "1"), Tab()
    for at, notes in enumerate([*wins, *[None] * losses]):
        won, cards = notes is not None, f"{at:010}"
        results.add(Entry("1", "1", at + 1, "2026-01-01", 0, won, False, "", cards, notes or {}))
    tab.state.statistics.merge(Category(DEFAULT_MODE, True), results)
    tab.do("set-level:expert", "new-game")
    return tab


def win(tab):
    tab.play(solve(Game(deal=tab.game.deal)).moves)
    return feats(tab)


SLOW = {"seconds": 9000, "move_count": 900, "level": "easy"}
QUICK = {"seconds": 1, "move_count": 1, "level": "expert"}


def test_a_first_win_beats_nothing_and_a_replay_is_not_special():
    tab = with_history()
    assert win(tab) == feats(tab.reloaded()) == ["First Expert win"]
    tab.do("restart")
    assert win(tab) == []


def test_bests_and_a_streak():
    tab = with_history(SLOW, SLOW)
    assert win(tab) == ["First Expert win", "Best time", "Fewest moves", "3 wins in a row"]


@pytest.mark.parametrize(("accuracy", "is_best"), [(79, True), (80, False)])
def test_the_best_accuracy_is_told_when_the_rating_comes(accuracy, is_best):
    tab = with_history(QUICK | {"accuracy": accuracy}, losses=1)
    assert win(tab) == []
    tab.state.statistics.annotate_deal(tab.game, {"accuracy": 80})
    tab.send("painted")
    assert feats(tab) == ["Best accuracy"] * is_best


def test_a_best_outlasts_the_list_of_recent_deals_and_travels_in_a_backup():
    tab, elsewhere = with_history(QUICK, SLOW, losses=RECENT_DEALS), Tab(seed="other")
    backup = tab.export()
    elsewhere.import_(backup)
    elsewhere.do("open:statistics:vegas-3-winnable")
    assert "Best time 0:01 Fewest moves 1" in elsewhere.text("dialog")
    tab.do("close")
    assert win(tab) == []
    for damage in ([{"time": "1"}, {}], [{}], 7):
        damaged = json.loads(backup)
        damaged["modes"]["vegas-3-winnable"]["older_marks"] = damage
        assert "the totals of a mode are damaged" in Tab().import_(json.dumps(damaged))


def test_a_month_meets_its_goal_with_wins_on_ten_days_in_any_modes():
    tab, won = Tab(), {"score": 208, "won": True, "aided": False}
    for month, days in (("2026-10", 10), ("2026-12", 9)):
        wins = {f"{month}-{day + 10}": {"vegas-3": won, "spider-1": won} for day in range(days)}
        tab.state.calendar.merge(month, wins | {f"{month}-01": {"vegas-1": won | {"won": False}}})
    tab.do("calendar")
    assert "Win on 10 days 9/10" in tab.text("dialog")
    (trophies,) = [n for n in nodes_in(tab.screen["dialog"]) if n[1].get("class") == "trophies"]
    assert actions_in([trophies]) == ["open:calendar:vegas-3:2026-10"]


def test_a_daily_that_is_won_tells_how_the_months_goal_stands():
    assert win(Tab("#daily=2027-03-01", date="2027-03-01")) == ["Month's goal: 1/10"]
