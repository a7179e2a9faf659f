"""A tab of version 1.0 sets aside what it cannot read, and a later visit takes it back."""

import json

import pytest

from solitaire._page.saved.results import Results
from solitaire._page.saved.storage import NOT_OPENED
from tests.page.device import Storage, Tab
from tests.page.play.test_backup import put_aside
from tests.page.releases import FIRST, SECOND, EarlierTab
from tests.page.saved.test_statistics import enter


def beside_an_old_tab():
    """Eight deals and a setting, and then the old tab leaves a ninth, and is reloaded."""
    old = EarlierTab(FIRST, Storage(), "#deal=99")
    tab = Tab(storage=old.storage)
    put_aside(tab, range(1, 9))
    tab.do("switch:sound", "review-previous", "close")
    old.draw()
    old.do("new-game", "review-previous")
    old = EarlierTab(FIRST, old.storage)
    assert {key.split(":")[2] for key in tab.storage.keys_set_aside()} >= {"statistics", "settings"}
    return old, tab


def test_the_next_visit_merges_it_back_once():
    _, tab = beside_an_old_tab()
    for _ in range(2):
        tab = tab.reloaded()
        assert (tab.totals().deals, tab.storage.keys_set_aside()) == (9, [])
        assert tab.state.settings.is_on("sound")
        assert tab.state.notices.warning == ""
    tab.send("link", fragment="deal=8")
    assert tab.attempt.practice


def test_an_open_tab_merges_it_back_as_often_as_it_happens():
    old, tab = beside_an_old_tab()
    for deals in (9, 10, 11):
        tab.send("storage", set_aside=tab.storage.keys_set_aside())
        assert tab.totals().deals == deals
        old.draw()
        old.do("new-game")


def test_a_setting_changed_in_the_old_tab_does_not_erase_the_others():
    old = EarlierTab(FIRST, Storage())
    tab = Tab(storage=old.storage)
    tab.do("switch:sound")
    old.do("set:one-tap")
    tab.send("storage")
    settings = tab.reloaded().state.settings
    assert (settings.is_on("sound"), settings.is_on("one-tap")) == (True, True)


def test_what_the_last_release_played_on_top_of_it_is_kept_and_no_deal_counts_twice():
    _, tab = beside_an_old_tab()
    later = EarlierTab(SECOND, tab.storage)
    for deal in (3, 50):
        later.send("link", fragment=f"deal={deal}")
        later.draw()
    later.do("new-game")
    assert tab.reloaded().totals().deals == 10


def test_a_deal_that_has_been_resumed_since_stays_withdrawn():
    _, tab = beside_an_old_tab()
    tab.send("link", fragment="deal=3")
    tab = tab.reloaded()
    assert (tab.game.deal, tab.totals().deals) == (3, 8)


def test_a_list_begun_afresh_under_the_same_name_does_not_swallow_the_old_one():
    tab = Tab()
    enter(tab, [3] * 300)
    key = "solitaire:statistics:vegas-3"
    tab.storage["solitaire:set-aside:statistics:vegas-3:0000abcd"] = tab.storage.pop(key)
    tab.send("tick")
    enter(tab, [8] * 300, first=1000)
    assert tab.reloaded().totals().total == 11 * 300


def test_a_failed_write_leaves_the_copy_for_the_next_visit():
    _, tab = beside_an_old_tab()
    tab.storage.is_full = True
    tab.reloaded()
    tab.storage.is_full = False
    assert tab.reloaded().totals().deals == 9


def test_what_is_damaged_or_newer_stays_set_aside():
    storage = Storage({"solitaire:set-aside:settings:00000001": "{"})
    storage.put("set-aside:statistics:vegas-3:00000002", {}, 99)
    storage.put("set-aside:something-later:00000003", {}, 1)
    tab = Tab(storage=storage)
    assert (len(storage.keys_set_aside()), tab.state.notices.warning) == (3, "")


def test_a_whole_deal_month_and_set_of_puzzles_come_back_too():
    tab = Tab(date="2027-03-01")
    tab.do("daily")
    tab.play("draw draw")
    daily = tab.attempt.id
    tab.do("new-game", "puzzle", "show-answer", "end-review")
    for name in ("deal:" + daily, "calendar:2027-03", "puzzles"):
        tab.storage[f"solitaire:set-aside:{name}:0000abcd"] = tab.storage.pop("solitaire:" + name)
    tab = tab.reloaded()
    assert tab.state.calendar.day("vegas-3", tab.date)["on_time"]
    assert (len(tab.state.puzzles.all()), tab.storage.keys_set_aside()) == (1, [])
    tab.do("daily")
    assert tab.game.moves == ("draw", "draw")


@pytest.mark.parametrize("error", [AttributeError, TypeError, KeyError, MemoryError])
def test_a_whole_value_that_our_code_fails_on_stays_where_it_is(monkeypatch, error):
    tab = Tab()
    enter(tab, [3, 8])
    stored = tab.storage["solitaire:statistics:vegas-3"]

    def fail(*arguments):
        raise error

    with monkeypatch.context() as patch:
        patch.setattr(Results, "_take", fail)
        tab.play("draw")
        tab.do("new-game")
        assert tab.state.notices.warning == NOT_OPENED
        assert "The file lacks" in tab.do("export")["say"]
    assert (tab.storage["solitaire:statistics:vegas-3"], tab.storage.keys_set_aside()) == (
        stored,
        [],
    )
    assert tab.reloaded().totals().total == 11


def test_an_old_tabs_game_that_went_another_way_is_kept_beside_this_one():
    old = EarlierTab(FIRST, Storage(), "#deal=7")
    tab = Tab(storage=old.storage)
    tab.play("QS-2")
    old.draw()
    old.draw()
    tab = tab.reloaded()
    assert tab.game.moves == ("QS-2",)
    assert [one.game.moves for one in tab.state.deals.unfinished()] == [("draw", "draw")]
    assert json.loads(tab.export())["deals"][0]["record"]["moves"] == "QS-2"
