"""Each sample is described in tests/data/stored/README.md."""

import json

from solitaire._engine.modes import MODES
from tests.cases import DATA
from tests.page.device import Storage, Tab, actions_in


def opened(sample, date="2026-12-25"):
    """Opened twice, so that what is tested has also been stored in today's formats."""
    storage = Storage(json.loads((DATA / "stored" / f"{sample}.json").read_text("utf-8")))
    first = Tab(storage=storage, date=date)
    assert first.state.notices.warning == ""
    assert not {"solitaire:game", "solitaire:previous"} & set(storage)
    return first.another_tab()


def test_what_format_1_stored_still_opens_whole():
    tab = opened("page-1")
    assert (tab.game.deal, tab.state.settings.mode.variant, tab.state.notices.warning) == (
        99,
        1,
        "",
    )
    assert tab.state.settings.is_on("four-colours")
    assert (tab.totals().deals, tab.totals().wins, tab.totals().total) == (260, 1, -13260)
    tab.do("undo")
    assert (tab.game.deal, tab.game.moves, tab.game.seconds) == (1234, ("draw", "JC-1"), 3)
    assert tab.totals().deals == 259
    tab.do("redo", "undo", "undo", "undo", "new-game")
    assert (tab.attempt.level, tab.state.deals.previous.game.moves) == ("winnable", ())
    tab.do("play-number", typed="vegas-1-5")
    assert tab.attempt.practice


def test_the_previous_deal_is_put_aside_with_its_redo():
    tab = opened("page-1-previous")
    assert (tab.game.deal, tab.totals().total) == (290109007857, -52)
    tab.send("link", fragment="deal=7")
    tab.do("redo")
    assert (tab.game.moves, tab.attempt.aided) == (("QS-2", "draw", "draw"), True)
    assert (tab.attempt.practice, tab.totals().deals) == (False, 0)


def test_a_daily_in_progress_goes_on():
    tab = opened("page-1-daily")
    tab.do("daily")
    assert (tab.game.moves, tab.attempt.daily) == (("draw", "draw"), "2026-12-25")


def test_a_win_stands_and_is_not_counted_again():
    tab = opened("page-1-won")
    tab.do("undo", "redo", "new-game")
    totals = tab.totals("klondike-1")
    assert (totals.deals, totals.total, tab.reports) == (1, 2785, [])


def test_decks_are_known_by_their_deal_numbers():
    tab = opened("page-1-deck")
    tab.send("link", fragment="draw=1&deal=1234")
    assert (len(tab.game.moves), tab.totals("vegas-1").total) == (3, -47)


def test_a_reviewed_deal_stays_practice():
    tab = opened("page-1-reviewed")
    tab.do("reset", "close")
    tab.do("play-number", typed="1234")
    assert (tab.attempt.practice, tab.state.statistics.is_fixed(tab.game)) == (True, True)


def test_winnable_deals_and_their_reserve():
    tab = opened("page-1-winnable")
    assert (tab.game.deal, tab.attempt.level) == (242940089792, "winnable")
    assert [len(tab.state.spare_deals.deals(mode, "winnable")) for mode in MODES[:4]] == [3] * 4
    assert tab.totals("klondike-1-winnable").deals == 1


def test_statistics_are_stored_migrated_at_the_first_idle_moment():
    tab = opened("page-1")
    tab.send("tick", tab.screen["tick_in"])
    assert json.loads(tab.storage["solitaire:statistics:vegas-3"])["format"] == 2
    assert (tab.totals().deals, tab.totals().total) == (260, -13260)


def test_settings():
    settings = opened("page-1-settings").state.settings
    on = ("memory-aid", "one-tap", "auto-home", "four-colours", "left-handed")
    assert [settings.is_on(name) for name in (*on, "dark-table", "winnable")] == [True] * 5 + [
        False
    ] * 2
    assert settings.mode.key == "klondike-1"


def test_the_second_releases_own_puzzle_comes_back_and_keeps_its_answer():
    tab = opened("page-2", "2027-03-03")
    tab.do("switch:drag", "set-mode:vegas-1", "deal-now", "puzzle")
    assert tab.text("notice").startswith("From one of your games.")
    tab.play("7S-5")
    assert tab.text("notice").startswith("That is the best move.")
    assert tab.state.puzzles.all()["vegas-1:5:23"]["due"] == ""


def test_the_second_releases_results_calendar_puzzles_and_settings():
    """The figures are those that it showed."""
    tab = opened("page-2", "2027-03-02")
    modes = ("vegas-1", "vegas-3", "klondike-3", "spider-1", "spider-2")
    totals = [(one.deals, one.wins, one.total) for one in map(tab.totals, modes)]
    assert totals == [(1, 0, -22), (262, 52, 7176), (1, 1, 3907), (1, 0, 499), (1, 0, 499)]
    tab.do("open:calendar:vegas-3")
    assert "Day streak 2 Longest 2" in tab.text("dialog")
    assert "2 March 2027. −52 credits. 45 credits below par" in tab.text("dialog")
    tab.do("open:puzzles")
    assert "Solved 0 Back tomorrow 1" in tab.text("dialog")
    tab.do("open:statistics:vegas-1")
    assert "1 is rated" in tab.text("dialog")
    state = tab.state
    assert (state.settings.is_on("drag"), state.settings.choice("table")) == (True, "wine")
    assert (state.unrated.waiting(), state.bests.all()) == (
        [["klondike-3", "1fb2c6a2dd"]],
        {"vegas-3": 33},
    )
    assert (state.settings.mode.key, state.deals.next_mode.key) == ("klondike-1", "vegas-3")
    tab.do("set-mode:klondike-1", "deal-now")
    assert (tab.game.deal, tab.attempt.category.name) == (200988978795, "klondike-1-winnable")


def test_the_second_releases_deals_keep_their_status():
    tab = opened("page-2", "2027-03-02")
    assert (tab.game.deal, tab.attempt.status, "Beat −52" in tab.text("hud")) == (
        7,
        "playing",
        True,
    )
    tab.send("tick")
    assert tab.totals().deals == 262
    statuses = [(one.game.deal, one.status) for one in tab.state.deals.unfinished()]
    assert statuses[:3] == [(9, "fixed"), (7, "aside"), (4, "aside")]
    tab.send("link", fragment="suits=2&deal=4")
    tab.do("redo")
    assert (tab.game.moves, tab.totals("spider-2").deals) == (("draw", "draw"), 0)
    tab.send("link", fragment="daily=2027-03-02")
    assert tab.attempt.practice
    tab.do("open:history")
    assert "review-past:vegas-1:fe4aba8212" in actions_in(tab.screen["dialog"])


def test_what_the_first_release_set_aside_of_the_seconds():
    tab = opened("page-2-set-aside")
    assert (tab.totals().deals, tab.storage.keys_set_aside()) == (9, [])
    assert (tab.state.settings.is_on("sound"), tab.state.settings.choice("table")) == (True, "blue")
    tab.send("link", fragment="deal=8")
    assert tab.attempt.practice
