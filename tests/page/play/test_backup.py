"""Where an import meets deals that are under way."""

import json

from tests.page.commands.test_daily import at, play_daily, streak
from tests.page.device import Tab
from tests.page.saved.test_statistics import exported, import_into


def put_aside(tab, deals):
    for deal in deals:
        tab.send("link", fragment=f"deal={deal}")
        tab.play("draw")
    tab.do("new-game")
    tab.send("tick")


def test_the_ten_last_played_are_kept_whichever_device_they_came_from():
    tab = Tab()
    put_aside(tab, range(100, 110))
    earlier = exported(tab)
    put_aside(tab, range(200, 210))
    import_into(tab, earlier)
    tab.send("tick")
    assert [one.game.deal for one in tab.state.deals.unfinished()] == [*range(209, 199, -1), 109]


def test_a_deal_reviewed_on_another_device_stays_counted_and_is_practice_here():
    there, here = Tab("#deal=7", seed="a"), Tab("#deal=7", seed="b")
    there.play("draw")
    there.do("review", "close")
    here.play("draw draw")
    here.do("new-game")
    import_into(here, exported(there))
    here.send("link", fragment="deal=7")
    assert here.attempt.practice
    here.do("new-game")
    assert here.totals().deals == 1


def test_an_older_copy_of_the_deal_in_progress_changes_nothing_and_a_later_one_goes_on():
    tab = Tab("#deal=7")
    tab.play("draw " * 4)
    older = exported(tab)
    tab.do("undo", "undo", "hint")
    import_into(tab, older)
    assert (len(tab.game.moves), tab.attempt.aided) == (2, True)
    other = at(Tab("#deal=7", seed="other"), "2030-01-01 12:00")
    other.play("draw " * 3)
    import_into(tab, exported(other))
    assert (len(tab.game.moves), tab.attempt.aided, tab.attempt.labels["peeked"]) == (3, True, True)


def test_statistics_of_a_later_version_are_refused():
    text = json.dumps(json.loads(exported(Tab())) | {"modes_version": 99})
    assert "newer version" in import_into(Tab(), text)


def test_a_reset_during_todays_daily_leaves_it_on_time():
    tab = play_daily(Tab(), "2027-03-01 12:00")
    tab.do("reset", "close", "new-game")
    assert streak(tab) == 1


def test_a_streak_cannot_be_filled_in_advance():
    tab = at(Tab(), "2027-03-01 12:00")
    for day in (2, 3):
        tab.send("link", fragment=f"daily=2027-03-0{day}")
        tab.play("draw")
    assert streak(at(tab, "2027-03-03 12:00")) == 1
