"""A deal counts once, when it is left: through tabs, imports and the way back."""

import ast

import pytest

from builder import PACKAGE
from solitaire._engine.game import mode_of
from tests.cases import fragment
from tests.page.commands.test_daily import at
from tests.page.device import Tab, actions_in
from tests.page.play.test_backup import put_aside
from tests.page.play.test_banking import WIN, playing, reported


def idle(tab):
    """Lets it hear of the other tabs, and do what waits for a pause."""
    tab.send("storage")
    tab.send("tick", 2000)
    return tab


def test_only_the_steps_change_a_status():
    callers = {
        path.name
        for path in (PACKAGE / "_page").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("become", "enter", "withdraw")
    }
    assert callers == {"status.py", "attempt.py"}  # The second only to read a stored one.


def test_each_step_and_the_stored_status_after_it():
    tab = Tab(fragment(WIN, 0))
    name, seen = tab.attempt.id, []
    steps = (
        lambda: None,
        lambda: tab.play(WIN["moves"].split()[:1]),
        lambda: tab.do("new-game"),
        lambda: tab.do("take-back"),
        lambda: tab.play(WIN["moves"].split()[1:]),
        lambda: tab.do("review"),
    )
    for step in steps:
        step()
        seen.append((tab.reloaded().state.deals.attempt_named(name).status, tab.totals().deals))
    assert seen == [
        ("new", 0),
        ("playing", 0),
        ("aside", 1),
        ("playing", 0),
        ("won", 1),
        ("fixed", 1),
    ]


def test_a_link_in_a_second_tab_leaves_the_first_tabs_deal_in_play():
    first = playing(WIN, 45)
    second = first.another_tab("#deal=5")
    second.play("draw")
    assert (idle(second).totals().deals, idle(first).attempt.status) == (0, "playing")
    first.do("new-game")
    assert (first.totals().total, reported(first), second.reports) == (3, [(3, False)], [])


def test_a_deal_whose_tab_is_closed_is_counted_by_the_next_that_plays_another():
    first = playing(WIN, 45)
    second = first.another_tab("#deal=5")
    second.play("draw")
    second.close()
    assert (idle(first).totals().total, reported(idle(first))) == (-52, [(-52, False)])
    first.send("link", fragment="deal=5")
    assert (first.game.moves, first.totals().total) == (("draw",), 3)


def test_closing_the_only_tab_leaves_no_deal():
    tab = playing(WIN, 45)
    tab.close()
    tab = idle(tab.another_tab())
    assert (tab.totals().deals, idle(tab.another_tab("#deal=5")).totals().deals) == (0, 0)


def test_a_deal_that_is_still_on_another_table_is_not_left_when_one_tab_closes():
    first = playing(WIN, 45)
    first.another_tab().close()
    idle(first)
    assert idle(first.another_tab("#deal=5")).totals().deals == 0


def test_a_tab_that_ended_without_a_word_is_given_an_hour():
    second = playing(WIN, 45).another_tab("#deal=5")
    second.epoch += 3_700_000
    second.do("new-game")
    assert idle(second).totals().total == 3


def test_an_imported_deal_that_is_resumed_is_the_deal_in_progress():
    there, here = Tab(seed="there"), Tab(seed="here")
    put_aside(there, [7])
    backup = there.export()
    here.import_(backup)
    here.send("link", fragment="deal=7")
    here.play("draw")
    for _ in range(2):
        here.do("open:history")
        assert ("Replay" in here.text("dialog"), here.totals().deals) == (False, 0)
        assert here.import_(backup) == "Imported 0 new deals."
    here.do("close", "new-game")
    assert (here.totals().deals, len(reported(here))) == (1, 1)


def test_a_better_result_from_another_device_stays_but_is_not_listed_as_over():
    there, here = playing(WIN, 45, seed="there"), playing(WIN, 1, seed="here")
    there.do("new-game")
    there.storage.pop("solitaire:deal:" + here.attempt.id)
    here.import_(there.export())
    here.do("open:history")
    assert "Replay" not in here.text("dialog")
    here.do("new-game")
    assert (here.totals().deals, here.totals().total) == (1, 3)


def test_a_win_from_another_device_makes_the_go_here_practice_and_is_listed():
    here, there = playing(WIN, 10, seed="here"), playing(WIN, seed="there")
    here.import_(there.export())
    here.do("close")
    assert "Practice" in here.text("hud")
    here.play(WIN["moves"].split()[10])
    here.do("new-game", "open:history")
    assert ("Played +208" in here.text("dialog"), here.totals().deals, here.reports) == (
        True,
        1,
        [],
    )


@pytest.mark.parametrize("pause", ["open:menu", "close the tab"])
def test_the_time_spent_thinking_is_kept(pause):
    tab = Tab("#game=klondike&deal=7")
    tab.play("draw")
    tab.send("tick", 60_000)
    tab.do(pause) if pause == "open:menu" else tab.close()
    assert tab.reloaded().game.seconds == 60


def test_a_deal_left_before_any_move_can_be_taken_back():
    tab = Tab()
    deal = tab.game.deal
    tab.do("new-game", "take-back")
    assert (tab.game.deal, Tab("#deal=7").state.deals.previous) == (deal, None)


def test_the_deal_that_was_played_is_still_a_few_steps_back_after_many_new_games():
    tab = playing(WIN, 45)
    for _ in range(12):
        idle(tab).do("new-game")
    idle(tab).do(*["undo"] * 4)
    assert len(tab.game.moves) == 45


def test_nothing_beside_take_back_ends_a_deal():
    tab = playing(WIN, 45)
    tab.do("new-game")
    assert actions_in(tab.screen["notice"]) == ["take-back"]
    tab.do("take-back")
    tab.play(WIN["moves"].split()[45:])
    tab.do("new-game")
    assert actions_in(tab.screen["notice"]) == ["take-back", "review-previous"]


def test_a_hidden_score_is_not_in_the_notice():
    tab = playing(WIN, 45)
    tab.do("switch:hide-score", "new-game")
    assert tab.text("notice") == "The last deal is put aside. Take back"


SPIDER_LINK = "game=spider&suits=2&deal=7"


def by_link(tab):
    tab.send("link", fragment=SPIDER_LINK)


def by_resuming(tab):
    by_link(tab)
    tab.play("draw")
    name = tab.attempt.id
    tab.do("set-mode:vegas-3", "deal-now", "resume:" + name)


def by_taking_back(tab):
    by_link(tab)
    tab.do("set-mode:klondike-1", "deal-now", "take-back")


@pytest.mark.parametrize("arrive", [by_link, by_resuming, by_taking_back])
@pytest.mark.parametrize("actions", ["new-game", "daily", "play-number", "review next-deal"])
def test_the_next_deal_is_of_the_game_on_the_table(arrive, actions):
    tab = at(Tab(), "2027-03-01 12:00")
    tab.do("set-mode:vegas-1")
    arrive(tab)
    tab = tab.reloaded()
    tab.do(*actions.split(), typed="12")
    assert (mode_of(tab.game).key, tab.game.deal != 7) == ("spider-2", True)


def test_a_game_chosen_since_comes_next_even_if_it_was_chosen_before_too():
    tab = Tab()
    tab.do("set-mode:vegas-1")
    by_link(tab)
    tab.play("draw")
    tab.do("set-mode:vegas-1", "restart")
    tab = tab.reloaded()
    tab.do("new-game")
    assert mode_of(tab.game).key == "vegas-1"


def test_a_link_in_one_tab_does_not_change_the_next_deal_of_another():
    first = Tab()
    first.another_tab("#" + SPIDER_LINK).do("new-game")
    idle(first).do("new-game")
    assert mode_of(first.game).key == "vegas-3"


def test_a_game_chosen_on_another_device_does_not_displace_the_one_on_the_table():
    there, here, fresh = Tab(seed="there"), Tab("#" + SPIDER_LINK), Tab(seed="fresh")
    there.do("set-mode:klondike-1")
    for tab in (here, fresh):
        tab.import_(there.export())
        tab.do("new-game")
    assert [mode_of(tab.game).key for tab in (here, fresh)] == ["spider-2", "klondike-1"]


def test_a_game_can_be_chosen_under_a_clock_before_1970():
    tab = at(Tab(), "1969-06-01 12:00")
    for key in ("klondike-1", "spider-1", "vegas-1"):
        tab.do("set-mode:" + key, "deal-now")
        assert mode_of(tab.game).key == key


def test_a_slow_reload_beside_another_tab_leaves_the_deal_in_play():
    first = playing(WIN, 45)
    second = first.another_tab("#deal=5")
    first.close()
    assert idle(second).totals().deals == 1
    assert (first.reloaded().attempt.status, second.totals().deals) == ("playing", 0)


def test_a_tab_that_wakes_to_find_its_deal_counted_and_removed_goes_on_with_it():
    first = playing(WIN, 45)
    second = first.another_tab("#deal=5")
    second.epoch += 3_700_000
    for _ in range(13):
        second.play("draw")
        idle(second).do("new-game")
    assert idle(second).totals().deals == 14
    first.send("visibility", in_view=True)
    assert (first.totals().deals, len(first.reloaded().game.moves)) == (13, 45)


def test_a_link_that_takes_a_search_leaves_the_first_tabs_deal_in_play():
    first = playing(WIN, 45)
    second = first.another_tab("#daily=2040-01-01")
    second.work()
    assert (second.attempt.daily, second.totals().deals) == ("2040-01-01", 0)
