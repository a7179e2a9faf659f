import pytest

from solitaire import KLONDIKE, Game
from solitaire._engine.daily import daily_deal
from solitaire._engine.modes import DEFAULT_MODE
from solitaire._page.play.kept import _LIST
from tests.cases import fragment, record_named
from tests.page.device import Tab, actions_in
from tests.page.play.test_banking import WIN, playing, reported

MOVES = WIN["moves"].split()


def resumable(tab):
    tab.do("open:history")
    found = [action for action in actions_in(tab.screen["dialog"]) if action.startswith("resume")]
    tab.do("close")
    return found


@pytest.mark.parametrize("first", ["daily", "link"])
@pytest.mark.parametrize("again", ["daily", "link", "number", "deck"])
def test_naming_the_deal_in_progress_changes_nothing(first, again):
    tab = Tab(date="2027-03-01")
    daily = Game(deal=daily_deal(DEFAULT_MODE, tab.date))
    ways = {
        "daily": lambda: tab.do("daily"),
        "link": lambda: tab.send("link", fragment=f"deal={daily.deal}"),
        "number": lambda: tab.do("play-number", typed=str(daily.deal)),
        "deck": lambda: tab.send("link", fragment="deck=" + "".join(daily.deck)),
    }
    ways[first]()
    tab.play("draw draw")
    ways[again]()
    assert (tab.game.moves, tab.attempt.practice, tab.attempt.daily) == (
        ("draw",) * 2,
        False,
        tab.date,
    )
    assert (tab.reports, tab.totals().deals) == ([], 0)


@pytest.mark.parametrize("returning", ["resume", "link"])
@pytest.mark.parametrize("leaving", ["new-game", "daily", "link", "link with moves", "another tab"])
def test_a_deal_that_is_left_is_banked_and_can_be_resumed_whole(leaving, returning):
    tab = playing(WIN, 46, date="2027-03-01")
    tab.do("undo")
    seconds = tab.game.seconds
    if leaving == "another tab":
        tab.close()
        tab = tab.another_tab("#deal=5")
    elif leaving.startswith("link"):
        tab.send("link", 0, fragment="deal=5" if leaving == "link" else fragment(WIN, 9)[1:])
    else:
        tab.send("action", 0, action=leaving, typed="")
    tab.play("draw")
    assert tab.totals().total == 3
    tab = tab.reloaded()
    tab.do(*resumable(tab)) if returning == "resume" else tab.send(
        "link", fragment=fragment(WIN, 0)[1:]
    )
    assert (list(tab.game.moves), tab.game.seconds, tab.attempt.practice) == (
        MOVES[:45],
        seconds,
        False,
    )
    tab.do("redo", "undo", "undo")
    assert tab.state.statistics.has_counted(tab.game) is False
    tab.play(MOVES[44:])
    deals = tab.totals().deals + tab.totals("vegas-3-winnable").deals
    assert (tab.totals().wins, deals) == (1, 1 if "moves" in leaving else 2)


def test_the_last_ten_are_kept_and_storage_stays_bounded():
    tab = Tab()
    for deal in range(1, 31):
        tab.send("link", fragment=f"deal={deal}")
        tab.play("draw")
        tab.send("tick")
    assert (len(resumable(tab)), tab.totals().deals) == (10, 29)
    assert sum(":deal:" in key for key in tab.storage) <= 12
    tab.send("link", fragment="deal=20")
    assert (tab.game.moves, tab.attempt.practice) == (("draw",), False)
    tab.send("link", fragment="deal=19")
    assert (tab.game.moves, tab.attempt.practice) == ((), True)


def reviewing_an_older_deal():
    tab = Tab("#deal=7")
    tab.play("QC-2")
    tab.send("link", fragment="deal=8")
    tab.play("draw draw")
    tab.do("open:history")
    tab.do(next(one for one in actions_in(tab.screen["dialog"]) if one.startswith("review")))
    tab.work()
    tab.do("show-game:best")
    return tab


@pytest.mark.parametrize("leaving", ["play-on", "restart"])
@pytest.mark.slow
def test_play_on_and_restart_act_on_the_deal_shown_and_put_the_live_one_aside(leaving):
    tab = reviewing_an_older_deal()
    tab.do(leaving)
    assert (tab.game.deal, tab.attempt.practice) == (7, True)
    tab.do(resumable(tab)[0])
    assert (tab.game.deal, len(tab.game.moves), tab.attempt.practice) == (8, 2, False)


@pytest.mark.slow
def test_the_link_is_to_the_deal_shown():
    assert reviewing_an_older_deal().do("copy-link")["copy"].endswith("deal=7")


def test_undo_returns_to_a_daily_that_was_not_begun_and_then_to_the_deal_before():
    tab = Tab("#deal=7", date="2027-03-01")
    tab.play("draw")
    tab.do("daily", "new-game", "new-game", "undo", "undo")
    assert tab.attempt.daily == tab.date
    tab.do("undo")
    assert (tab.game.deal, tab.totals().deals) == (7, 0)


def test_a_tab_catches_up_and_the_tap_aimed_at_the_old_cards_does_nothing():
    first = playing(WIN, 1)
    second = first.another_tab()
    second.play(MOVES[1:13])
    first.tap("stock")
    assert (list(first.game.moves), first.piles) == (MOVES[:13], second.piles)
    first.play(MOVES[13])
    second.send("storage")
    assert list(second.game.moves) == MOVES[:14]


def test_each_tab_keeps_its_own_deal_through_a_reload():
    first = Tab("#deal=7")
    first.play("draw")
    second = first.another_tab("#deal=8")
    second.play("draw draw")
    first.play("draw draw")
    assert [
        (tab.game.deal, len(tab.game.moves)) for tab in (first.reloaded(), second.reloaded())
    ] == [(7, 3), (8, 2)]
    assert first.totals().deals == 0


def test_a_review_in_one_tab_fixes_the_result_in_the_other():
    first = playing(WIN, 45)
    first.another_tab().do("review")
    first.play(MOVES[45:])
    assert (first.totals().total, first.reports) == (3, [])
    assert "as practice" in first.text("win")


def test_a_banked_win_is_neither_lowered_nor_relabelled():
    tab = playing(record_named("win", KLONDIKE, 1))
    score = tab.game.score
    tab.do("undo")
    tab.send("action", 6000, action="redo", typed="")
    tab.do("review", "close")
    assert (tab.totals("klondike-1", unaided=True).total, tab.game.score) == (score, score)
    assert (reported(tab), "practice" in tab.text("win")) == ([(score, True)], False)


def test_deals_after_a_clock_that_was_a_year_ahead_are_listed_first():
    tab = Tab()
    for deal in range(1, 33):
        tab.epoch += {1: 366, 2: -366}.get(deal, 0) * 86_400_000
        tab.send("link", fragment=f"draw={1 if deal == 32 else 3}&deal={deal}&moves=")
        tab.play("draw")
        tab.do("review", "close")
    tab.do("open:history")
    assert tab.text("dialog").partition("Played")[2].startswith(" −52 Vegas, Draw 1 #32")


def test_the_clock_stops_under_a_dialog():
    tab = Tab()
    tab.play("draw")
    tab.send("action", 1000, action="open:menu", typed="")
    tab.send("action", 60_000, action="close", typed="")
    tab.send("tick", 1000)
    assert tab.game.seconds == 2


def test_a_winnable_deal_that_arrives_late_is_not_dealt_in_another_mode():
    tab = Tab()
    tab.use_up_starters()
    tab.do("set-level:winnable", "deal-now")
    asked = next(request for request in tab.requests if request["kind"] == "deal")
    tab.do("set-mode:vegas-1")
    tab.send("answer", kind="deal", ticket=asked["ticket"], answer=7)
    assert (tab.game.deal != 7, tab.requests[-1]["question"]["mode"]) == (True, "vegas-1")


def test_a_winnable_deal_that_arrives_late_leaves_an_answer_on_show():
    tab = Tab("#deal=7")
    tab.play("draw")
    tab.use_up_starters()
    tab.do("set-level:winnable", "deal-now", "can-i-win", "find-out")
    tab.work()
    assert (tab.game.deal, "Yes." in tab.text("dialog")) == (7, True)


def test_a_link_opens_its_own_deal_after_a_replay_of_another():
    tab = Tab("#deal=9")
    tab.play("draw")
    tab.do("review", "close")
    tab.send("link", fragment="deal=5")
    tab.do("open:history")
    tab.do(actions_in(tab.screen["dialog"])[-1])
    assert (tab.game.deal, tab.another_tab("#deal=5").game.deal) == (9, 5)


def test_a_deal_is_not_removed_while_the_stored_list_still_has_it():
    """The list is changed first, but that write may be held back."""
    tab = Tab()
    for deal in range(1, 14):
        tab.send("link", fragment=f"deal={deal}")
        tab.play("draw")
    kept, rows = tab.state.deals._kept, tab.storage.data("deals")["rows"]
    tab.state.storage.withhold(_LIST)
    kept.discard(rows[-2][0], False)
    tab.state.storage.flush()
    assert "solitaire:deal:" + rows[-2][0] in tab.storage
