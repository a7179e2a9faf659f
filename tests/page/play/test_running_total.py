"""Today's total is what Recent deals adds up to, whatever has happened."""

import random
import re

import pytest

from solitaire._page.saved.results import Results
from tests.page.device import Tab, nodes_in, text_of


def total(tab):
    shown = [
        node[1]["data-total"] for node in nodes_in(tab.screen["hud"]) if "data-total" in node[1]
    ]
    return int(shown[0]) if shown else None


def listed_for_today(tab):
    rows = [
        text_of([node]) for node in nodes_in(tab.do("open:history")["dialog"]) if node[0] == "li"
    ]
    tab.do("close")
    todays = [row for row in rows if "Vegas" in row and "Today" in row]
    scores = [int(re.match(r"\S+", row)[0].replace("−", "-")) for row in todays]
    return sum(scores) if scores else None


def left_after(tab, moves="draw"):
    tab.play(moves)
    tab.do("new-game")


def test_it_follows_leaving_undo_resuming_and_midnight():
    tab = Tab()
    tab.play("draw")
    assert total(tab) is None
    tab.do("new-game")
    assert total(tab) == -52
    tab.do("set-mode:vegas-1", "set-level:easy", "deal-now")
    left_after(tab)
    assert (total(tab), total(tab.reloaded())) == (-104, -104)
    tab.do("undo")
    assert total(tab) == -52
    tab.date = "2026-12-26"
    tab.send("tick")
    assert total(tab) is None
    tab.do("new-game", "open:statistics")
    assert (total(tab), "Today −52" in tab.text("dialog")) == (-52, True)


@pytest.mark.parametrize("hiding", ["switch:total", "switch:hide-score", "review-previous"])
def test_it_can_be_hidden(hiding):
    tab = Tab()
    left_after(tab)
    tab.do(hiding)
    assert total(tab) is None


def test_recent_deals_lists_all_of_a_long_day():
    tab = Tab()
    for _ in range(45):
        left_after(tab)
    tab.send("tick")
    assert total(tab) == listed_for_today(tab) == -52 * 45


@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_with_recent_deals_in_two_tabs_through_anything(seed):
    chance, first, elsewhere = random.Random(seed), Tab(), Tab(seed="elsewhere")
    tabs, totals = [first, first.another_tab()], set()
    for step in range(60):
        tab = chance.choice(tabs)
        for _ in range(chance.randrange(6)):
            tab.play(tab.game.legal_moves[:1])
        aside = [f"resume:{attempt.id}" for attempt in tab.state.deals.unfinished()]
        ways = ["new-game", "new-game", "undo", "restart", "daily", "set-level:easy", *aside[:2]]
        tab.do(chance.choice(ways))
        tab.send("tick")
        if step == 20:
            left_after(elsewhere)
            tab.import_(elsewhere.export())
            tab.do("close")
        for one in tabs:
            one.date = "2026-12-26" if step > 40 else one.date
            one.send("storage")
            assert total(one) == listed_for_today(one), step
            totals.add(total(one))
    assert len(totals) > 5


def test_a_deal_that_another_tab_has_left_is_listed_with_the_warning_that_a_review_ends_it():
    one = Tab("#deal=7")
    one.play("draw")
    two = one.another_tab()
    one.do("new-game")
    two.do("open:history")
    assert ("ends it" in two.text("dialog"), "Replay" in two.text("dialog")) == (True, False)


def test_a_start_opens_no_list_that_has_nothing_of_today(monkeypatch):
    tab = Tab()
    left_after(tab)
    opened = []
    monkeypatch.setattr(Results, "_take", lambda results, saved: opened.append(saved))
    Tab(storage=tab.storage, date="2026-12-26")
    assert opened == []
    tab.reloaded()
    assert len(opened) == 1
