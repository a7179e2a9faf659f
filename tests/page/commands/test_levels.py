"""Choosing a game and its level, and the deals that then come."""

import pytest

from solitaire import solve
from solitaire._coach.families import coach_for
from solitaire._engine.levels import GRADES
from solitaire._engine.modes import MODES, mode_with_key
from solitaire._engine.starters import STARTERS
from solitaire._native.core import run
from tests.page.device import Tab, actions_in, buttons_in, text_of

GRADED = [mode for mode in MODES if mode.family.grades]


def pressed(tab):
    buttons = buttons_in(tab.screen["dialog"])
    return [text_of([node]) for node in buttons if node[1].get("aria-pressed") == "true"]


def grade_of(mode, deal):
    return run(coach_for(mode.rules).grade_of_deal(mode, deal))


def test_a_first_visit_offers_habits_until_the_first_move_and_changes_no_default():
    tab = Tab()
    offers = ["switch:drag", "switch:one-tap", "offer-mode:klondike-3"]
    assert actions_in(tab.screen["notice"]) == offers
    assert (tab.state.settings.is_on("drag"), tab.attempt.level) == (False, "any")
    tab.press("Dragging")
    assert (tab.tip != "", actions_in(tab.reloaded().screen["notice"])) == (True, offers)
    tab.play("draw")
    tab.do("undo")
    assert actions_in(tab.screen["notice"]) == actions_in(tab.reloaded().screen["notice"]) == []
    assert actions_in(Tab("#deal=7").screen["notice"]) == offers[:2]


def test_the_sheet_remembers_each_games_variant_and_level():
    tab = Tab()
    tab.press("Vegas, Draw 3", "Klondike", "Draw 1", "Hard", "Spider", "4 suits")
    assert pressed(tab) == ["Spider", "4 suits", "Any deal"]
    assert [one for one in actions_in(tab.screen["dialog"]) if "level" in one] == [
        "set-level:any",
        "set-level:winnable",
    ]
    tab = tab.reloaded()
    tab.press("Vegas, Draw 3", "Klondike")
    assert pressed(tab) == ["Klondike", "Draw 1", "Hard"]
    tab.press("Vegas")
    assert pressed(tab) == ["Vegas", "Draw 3", "Any deal"]


def test_the_sheet_offers_the_way_back_to_a_game_that_was_left_for_another():
    tab = Tab("#deal=7")
    tab.play("draw")
    tab.press("Vegas, Draw 3")
    assert "Resume" not in tab.text("dialog")
    tab.press("Spider", "Play", "Spider, 1 suit", "Vegas", "Resume")
    assert (tab.game.deal, tab.game.moves, tab.state.deals.next_mode.key) == (
        7,
        ("draw",),
        "vegas-3",
    )


def test_winnable_only_of_an_earlier_release_holds_for_each_game_until_its_level_is_set():
    tab = Tab()
    tab.storage.put("settings", {"winnable": True}, 2)
    tab = tab.reloaded()
    tab.do("set-level:any")
    levels = {mode.rules.name: tab.state.settings.level(mode) for mode in MODES}
    assert levels == {
        "vegas": "any",
        "klondike": "winnable",
        "spider": "winnable",
        "freecell": "any",
    }


@pytest.mark.parametrize("mode", GRADED, ids=lambda mode: mode.key)
def test_every_starter_is_of_its_grade(mode):
    """If this fails after a refit, run `python -m tools.starters`."""
    for grade in GRADES:
        deals = [int(deal) for deal in STARTERS[mode.key, grade].split()]
        assert {grade_of(mode, deal) for deal in deals} == {grade}


def test_every_level_has_starters_and_none_is_in_two():
    lists = [STARTERS[mode.key, one].split() for mode in MODES for one in mode.family.levels[1:]]
    assert len({deal for deals in lists for deal in deals}) == 30 * len(lists)


def test_deals_come_at_once_and_never_twice_with_two_tabs_and_no_answer_from_the_worker():
    one = Tab("#game=vegas&deal=" + STARTERS["vegas-3", "expert"].split()[0])
    one.play("draw")
    one.do("set-level:expert")
    two, dealt = one.another_tab(), [one.game.deal]
    for tab in ([one, two] * 15)[:29]:
        tab.do("new-game")
        dealt.append(tab.game.deal)
        assert "Expert" in tab.text("hud")
    assert sorted(dealt) == [int(deal) for deal in STARTERS["vegas-3", "expert"].split()]
    one.do("new-game")
    assert one.text("notice") == "Finding a winnable deal…"


@pytest.mark.parametrize("grade", GRADES)
def test_the_worker_keeps_twenty_fresh_deals_ready_which_are_counted_apart(grade):
    tab, mode = Tab(), mode_with_key("klondike-1")
    tab.use_up_starters()
    tab.do("set-mode:klondike-1", "set-level:" + grade)
    tab.work()
    tab, dealt = tab.reloaded(), set()
    for _ in range(20):
        tab.do("new-game")
        dealt.add(tab.game.deal)
    assert (len(dealt), grade_of(mode, tab.game.deal)) == (20, grade)
    assert solve(tab.game).winnable
    tab.play("draw")
    tab.do("set-level:any", "new-game", "open:history")
    assert f"Klondike, Draw 1 {grade.title()}, #" in tab.text("dialog")
    assert (tab.totals("klondike-1").deals, tab.totals("klondike-1-winnable").deals) == (0, 1)
    tab.do("open:statistics")
    assert f"Recent wins by level {grade.title()} 0/1" in tab.text("dialog")


def test_a_restart_and_a_backup_keep_the_level():
    tab, elsewhere = Tab(), Tab(seed="other")
    tab.do("set-level:hard", "new-game")
    tab.play("draw")
    elsewhere.import_(tab.export())
    assert [attempt.level for attempt in elsewhere.state.deals.unfinished()] == ["hard"]
    assert elsewhere.state.settings.level(mode_with_key("vegas-1")) == "hard"
    tab.do("restart")
    assert tab.attempt.level == "hard"


@pytest.mark.parametrize("date", ["2026-12-25", "2027-03-07"])
def test_the_daily_names_its_level_unless_the_player_has_gone_on(date):
    tab = Tab(date=date)
    tab.do("daily")
    tab.work()
    grade = grade_of(mode_with_key("vegas-3"), tab.game.deal)
    assert (grade in GRADES, grade.title() in tab.reloaded().text("hud")) == (True, True)
    tab.do("daily:vegas-3:2027-03-08", "new-game")
    tab.work()
    assert tab.attempt.level == "any"


def test_a_deal_put_aside_and_then_opened_as_a_daily_counts_once():
    deal = Tab("#daily=2027-03-01").game.deal
    tab = Tab(f"#deal={deal}")
    tab.play("draw")
    tab.do("new-game", "daily:vegas-3:2027-03-01")
    tab.play("draw")
    tab.do("new-game")
    assert (tab.totals("vegas-3").deals, tab.totals("vegas-3-winnable").deals) == (0, 1)


@pytest.mark.parametrize("then", [[], ["undo"], ["review"]])
def test_the_menu_has_at_most_eight_entries_and_none_twice(then):
    tab = Tab("#deal=7")
    tab.play("draw")
    tab.do(*then, "open:menu")
    entries = actions_in(tab.screen["dialog"][2:])
    assert 7 <= len(set(entries)) == len(entries) <= 8


@pytest.mark.parametrize("is_won_here", [False, True])
def test_a_deal_chosen_here_and_named_elsewhere_counts_once_after_an_import(is_won_here):
    here = Tab()
    here.do("set-level:easy", "new-game")
    there, way = Tab(f"#deal={here.game.deal}", seed="there"), solve(here.game).moves
    for tab in (here, there):
        tab.play(way if (tab is here) == is_won_here else way[:1])
        tab.do("new-game")
    for tab, backup in ((here, there.export()), (there, here.export())):
        assert tab.import_(backup) == "Imported 0 new deals."
        totals = [tab.totals(name).total for name in ("vegas-3", "vegas-3-winnable")]
        assert totals == ([0, 208] if is_won_here else [208, 0])


def test_a_daily_that_cannot_be_won_has_no_level_even_in_a_replay():
    tab = Tab("#game=vegas&draw=1&daily=2026-12-01")
    tab.work()
    tab.play("draw")
    tab.do("review", "open:history")
    tab.do(next(one for one in actions_in(tab.screen["dialog"]) if one.startswith("play-again")))
    assert (solve(tab.game).winnable, tab.attempt.level) == (False, "any")


def test_a_backup_brings_no_first_visits_offers():
    tab = Tab()
    tab.play("draw")
    newcomer = Tab(seed="new")
    newcomer.epoch += 10**6
    newcomer.do("switch:habits", "switch:habits")
    tab.import_(newcomer.export())
    assert not tab.state.settings.is_on("habits")
