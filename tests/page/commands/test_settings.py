import pytest

from solitaire._engine.modes import MODES
from tests.cases import fragment, record_named
from tests.page.device import Tab, actions_in


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.key)
def test_the_modes_name_opens_a_chooser_that_deals_each_mode(mode):
    tab = Tab("#deal=7")
    tab.play("draw")
    tab.do(*actions_in(tab.screen["hud"]))
    tab.press(*mode.title.split(", "), "Play")
    assert (tab.screen["dialog"], tab.screen["frame"]["mode"]) == ([], mode.fields())
    assert (tab.state.settings.mode, tab.state.deals.unfinished()[0].game.deal) == (mode, 7)


def test_a_table_and_a_back_are_kept_and_an_unknown_one_is_the_default():
    tab = Tab()
    tab.do("set-look:table:wine", "set-look:back:rays", "set-look:table:marble")
    assert {"table-wine", "back-rays"} <= set(tab.reloaded().screen["frame"]["look"].split())
    tab.storage.put("settings", {"table": "marble"}, 2)
    assert "table-green" in tab.reloaded().screen["frame"]["look"].split()


def test_a_hidden_score_and_clock_come_back_at_the_end():
    record = record_named("win")
    tab = Tab(fragment(record, -1))
    tab.do("switch:hide-score")
    assert "203" not in tab.text("hud")
    tab.play(record["moves"].split()[-1])
    assert "+208" in tab.text("hud")
    tab.do("set-mode:klondike-3", "deal-now")
    assert ":" not in tab.text("hud")
    tab.do("switch:hide-score")
    assert "0:00" in tab.text("hud")


def test_a_hidden_score_is_not_spoken():
    tab = Tab(fragment(record_named("fresh deal")))
    tab.do("switch:hide-score")
    tab.play("AD-F")
    assert "credits" not in tab.screen["say"] + tab.do("undo")["say"]


def test_the_score_bar_writes_numbers_as_elsewhere_and_leaves_a_long_deal_number_to_the_menu():
    tab = Tab("#deal=888888888888")
    assert (tab.text("hud").split()[0], "8888" in tab.text("hud")) == ("−52", False)
    assert tab.screen["hud"][0][2][1]["data-score"] == "-52"
    tab.do("open:menu")
    assert "#888888888888" in tab.text("dialog")


def test_the_daily_shows_that_it_is_waiting_until_it_is_played():
    tab = Tab(date="2027-03-01")
    assert "waiting" in tab.screen["controls"][3][1]["class"]
    tab.do(actions_in(tab.screen["controls"])[3])
    tab.play("draw")
    assert "waiting" not in tab.screen["controls"][3][1]["class"]
