import datetime
import json

import pytest

from solitaire import solve
from solitaire._engine.daily import daily_deal
from solitaire._engine.deals import daily_number
from solitaire._engine.game import mode_of
from solitaire._engine.modes import DEFAULT_MODE
from solitaire._native.daily import deal_of_the_day
from solitaire._page.saved.streaks import Visit, streaks
from tests.cases import DATA
from tests.page.device import Storage, Tab, actions_in
from tests.page.saved.test_statistics import enter, exported, import_into


def at(tab, local_time, hours_ahead=0):
    """Sets the tab's wall clock, in a time zone so many hours ahead of UTC."""
    zone = datetime.timezone(datetime.timedelta(hours=hours_ahead))
    time = datetime.datetime.fromisoformat(local_time).replace(tzinfo=zone)
    tab.epoch, tab.date, tab.zone = (
        int(1000 * time.timestamp()) - tab.now,
        local_time[:10],
        60 * hours_ahead,
    )
    return tab


def play_daily(tab, local_time, hours_ahead=0):
    at(tab, local_time, hours_ahead).do("daily")
    tab.play("draw")
    return tab


def streak(tab):
    today = datetime.date.fromisoformat(tab.date).toordinal()
    return streaks(tab.state.calendar, Visit(today, tab.epoch + tab.now, tab.zone))[0]


def test_the_daily_is_one_tap_away_and_shows_when_it_is_waiting():
    tab = at(Tab(), "2027-03-01 09:00")
    tab.send("tick")
    assert "waiting" in json.dumps(tab.screen["controls"])
    tab.do("daily")
    tab.play("draw")
    assert tab.game.deal == daily_deal(DEFAULT_MODE, "2027-03-01")
    assert "waiting" not in json.dumps(tab.screen["controls"])
    assert "calendar" in actions_in(tab.screen["controls"])
    at(tab, "2027-03-02 00:01").send("visibility", in_view=True)
    assert "waiting" in json.dumps(tab.screen["controls"])


def test_a_streak_runs_across_midnight_and_ends_after_a_whole_day_missed():
    tab = play_daily(Tab(), "2027-03-01 12:00")
    at(tab, "2027-03-02 23:59").do("daily")
    at(tab, "2027-03-03 00:02").play("draw")
    tab.do("new-game")
    assert streak(tab) == 2
    assert streak(play_daily(tab, "2027-03-03 20:00")) == 3
    assert [streak(at(tab, time)) for time in ("2027-03-04 23:59", "2027-03-05 00:01")] == [3, 0]


def test_travel_in_either_direction_keeps_a_streak_and_staying_away_does_not():
    def after_flight(origin, landing, destination):
        tab = play_daily(Tab(), "2027-03-01 21:00", origin)
        before_playing = streak(at(tab, landing, destination))
        return before_playing, streak(play_daily(tab, landing, destination))

    assert after_flight(-8, "2027-03-03 07:00", 13) == (1, 2)  # The 2nd was skipped in the air.
    assert after_flight(13, "2027-02-28 23:30", -10) == (1, 2)  # It is the day before again.
    assert after_flight(0, "2027-03-03 07:00", 1) == (0, 1)


@pytest.mark.slow
def test_a_missed_day_can_be_played_and_is_marked_late():
    tab = play_daily(Tab(), "2027-03-03 12:00")
    tab.do("calendar", "daily:vegas-3:2027-03-02")
    tab.play("draw")
    tab.do("new-game")
    tab.send("tick", 2000)
    tab.work()
    tab.do("calendar")
    assert streak(tab) == 1
    assert "2 March 2027. −52 credits. " in tab.text("dialog")
    assert "par. Played late" in tab.text("dialog")
    assert "daily:vegas-3:2027-03-04" not in actions_in(tab.screen["dialog"])


def test_a_daily_that_is_not_todays_shows_its_date():
    tab = at(Tab(), "2027-03-01 23:58")
    scene = tab.do("daily")
    assert ("Daily" in tab.text("hud"), scene["tick_in"] <= 120_000) == (True, True)
    at(tab, "2027-03-02 09:00").send("tick")
    assert ("2027-03-01" in tab.text("hud"), "Daily" in tab.text("hud")) == (True, False)


def test_a_page_left_open_offers_the_new_daily_at_midnight():
    tab = play_daily(Tab(), "2027-03-01 23:58", 9)
    tab.send("tick", 2000)
    wait = tab.screen["tick_in"]
    assert (tab.epoch + tab.now + wait + 9 * 3_600_000) % 86_400_000 == 0
    tab.date = "2027-03-02"
    assert "waiting" in json.dumps(tab.send("tick", wait)["controls"])


def test_a_daily_begun_early_and_played_on_its_day_is_on_time():
    tab = play_daily(Tab(), "2027-03-01 12:00")
    tab.send("link", fragment="daily=2027-03-03")
    tab.play("draw")
    play_daily(tab, "2027-03-02 12:00")
    assert streak(play_daily(tab, "2027-03-03 12:00")) == 3


# Of each date, the deal that a hash gives cannot be won.
UNPROVEN = [("vegas-3", "2026-12-30"), ("klondike-1", "2026-12-24"), ("vegas-1", "2040-01-01")]


@pytest.mark.parametrize(("key", "date"), [*UNPROVEN, ("spider-1", "2029-01-01")])
def test_outside_the_table_the_daily_is_proven_and_is_the_same_for_a_friend(key, date):
    tab = at(Tab(), date + " 12:00")
    tab.do("daily:" + key)
    tab.work()
    daily = tab.game.copy()
    assert (tab.attempt.daily, solve(daily).winnable) == (date, True)
    assert (daily.deal != daily_number(date)) == ((key, date) in UNPROVEN)
    tab.play("draw")
    friend = Tab(tab.do("copy-link")["copy"].partition("#")[2], seed="friend")
    assert (friend.game.deal, friend.attempt.daily) == (daily.deal, date)
    tab.do("new-game", "daily")
    assert (tab.game.deal, tab.game.moves, streak(tab)) == (daily.deal, ("draw",), 1)


def test_a_searched_daily_is_the_daily_by_its_number_too():
    tab, friend = at(Tab(), "2026-12-30 12:00"), at(Tab(seed="friend"), "2026-12-30 12:00")
    tab.do("daily")
    tab.work()
    friend.do("play-number", typed=str(tab.game.deal))
    assert friend.attempt.daily == "2026-12-30"


def test_a_daily_that_is_found_late_does_not_replace_a_deal_asked_for_since():
    tab = Tab("#deal=7", date="2026-12-30")
    tab.do("daily", "play-number", typed="7")
    tab.work()
    assert (tab.game.deal, "Finding" in tab.text("notice")) == (7, False)


def test_a_date_past_the_table_names_the_same_deal_in_a_link_and_in_the_command():
    tab = Tab("#daily=2040-01-01&draw=1")
    tab.work()
    assert tab.game.deal == deal_of_the_day(mode_of(tab.game), "2040-01-01")
    assert (tab.game.draw, tab.game.deal != daily_number("2040-01-01")) == (1, True)


def test_a_link_or_a_result_of_a_day_gone_by_keeps_its_deal():
    tab = Tab("#daily=2026-12-30", date="2027-03-01")
    assert (tab.game.deal, tab.attempt.daily) == (daily_number("2026-12-30"), "2026-12-30")
    tab.play("draw")
    tab.do("new-game", "daily:vegas-3:2026-12-30")
    assert (tab.game.deal, tab.game.moves) == (daily_number("2026-12-30"), ("draw",))


def test_two_devices_make_one_streak_in_either_order():
    phone, desk = Tab(seed="phone"), Tab(seed="desk")
    for day in range(1, 6):
        play_daily(phone if day % 2 else desk, f"2027-03-0{day} 12:00").do("new-game")
    files = exported(phone), exported(desk)
    for order in (files, files[::-1]):
        tab = at(Tab(seed="new"), "2027-03-05 13:00")
        for text in order * 2:
            import_into(tab, text)
        assert (streak(tab), tab.totals("vegas-3-winnable").deals) == (5, 5)


@pytest.mark.parametrize("left_on", ["2026-12-25", "2026-12-26"])
def test_a_daily_in_released_statistics_appears_in_the_calendar(left_on):
    storage = Storage()
    row = ["888594855420", "1", 1, left_on, 33, False, False, ""]
    storage.put("statistics:vegas-3", {"origin": "1", "older": {}, "recent": [row]}, 1)
    tab = Tab(storage=storage, date="2026-12-26")
    tab.do("calendar")
    assert ("25 December 2026. +33 credits" in tab.text("dialog"), streak(tab)) == (True, 1)


def test_a_start_and_a_tap_read_no_more_with_ten_years_of_dailies():
    def characters_read(storage):
        read, total = storage.read, []
        storage.read = lambda *given: total.append(len(read(*given))) or read(*given)
        Tab(storage=storage).play("draw")
        return sum(total)

    tab = Tab()
    for year in range(2016, 2026):
        for month in range(1, 13):
            days = {
                f"{year}-{month:02}-{day:02}": {
                    "vegas-3": {"on_time": True, "moment": 1, "zone": 0}
                }
                for day in range(1, 29)
            }
            tab.state.calendar.merge(f"{year}-{month:02}", days)
    tab.send("tick")
    assert len(tab.storage) > 120
    assert characters_read(Storage(tab.storage)) == characters_read(Storage(Tab().storage))


def full_device():
    tab = Tab(seed="old")
    enter(tab, [3, 8])
    play_daily(tab, "2027-03-01 12:00").do("review", "close")
    tab.do("switch:one-tap", "puzzle", "show-answer", "next-deal")
    tab.send("link", fragment="deal=77")
    tab.play("draw draw")
    tab.storage["solitaire:site:1:best:vegas-3"] = '{"best":33,"today":33,"day":"2027-03-01"}'
    return tab


@pytest.mark.parametrize("source", ["today's", "backup-2.json"])
def test_one_file_moves_everything(source):
    is_sample = source.endswith(".json")
    text = (DATA / "stored" / source).read_text("utf-8") if is_sample else exported(full_device())
    tab = at(Tab(seed="new"), "2027-03-01 13:00")
    import_into(tab, text)
    once = dict(tab.storage)
    import_into(tab, text)
    assert {key for key in once if once[key] != tab.storage[key]} <= {"solitaire:latest-result"}
    deals = (tab.totals().deals, tab.totals("vegas-3-winnable").deals)
    assert deals == ((3, 0) if is_sample else (2, 1))  # Version 1.1 counted dailies with the rest.
    assert (streak(tab), tab.state.settings.is_on("one-tap")) == (1, True)
    assert json.loads(tab.storage["solitaire:site:1:best:vegas-3"])["best"] == 33
    assert [one["due"] for one in tab.state.puzzles.all().values()] == ["2027-03-02"]
    tab.send("link", fragment="deal=77")
    tab.do("undo")
    assert (tab.game.moves, tab.attempt.practice) == (("draw",), False)


def test_the_later_choice_of_a_setting_wins_whichever_is_imported_first():
    earlier, later = at(Tab(), "2027-01-01 12:00"), at(Tab(), "2027-02-01 12:00")
    earlier.do("set-mode:vegas-1", "switch:sound")
    later.do("set-mode:klondike-1")
    for order in ((earlier, later), (later, earlier)):
        tab = at(Tab(), "2027-02-02 12:00")
        for source in order:
            import_into(tab, exported(source))
        assert (tab.state.settings.mode.key, tab.state.settings.is_on("sound")) == (
            "klondike-1",
            True,
        )
