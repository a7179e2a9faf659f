"""Where an import meets deals that are under way."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solitaire._engine.game import new_game
from solitaire._engine.links import link_to
from solitaire._engine.modes import MODES
from solitaire._engine.records import MAX_MOVES
from tests.page.commands.test_daily import at, play_daily, streak
from tests.page.device import Tab
from tests.page.saved.test_statistics import enter, exported, import_into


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


def test_settings_from_a_clock_a_year_ahead_do_not_win_from_then_on():
    wrong, tab = at(Tab(seed="wrong"), "2028-03-01 12:00"), at(Tab(), "2027-03-01 12:00")
    wrong.do("switch:sound", "set-look:table:blue")
    backup = wrong.export()
    tab.import_(backup)
    assert tab.state.settings.choice("table") == "blue"
    tab.do("set-look:table:wine")
    other = at(Tab(seed="other"), "2027-03-02 12:00")
    other.do("switch:sound", "switch:sound")
    for text in (other.export(), backup):
        at(tab, "2027-03-03 12:00").import_(text)
    assert (tab.state.settings.choice("table"), tab.state.settings.is_on("sound")) == (
        "wine",
        False,
    )


def test_a_puzzle_missed_under_a_clock_a_year_ahead_is_due_now():
    wrong, tab = at(Tab(seed="wrong"), "2028-03-01 12:00"), at(Tab(), "2027-03-01 12:00")
    wrong.do("puzzle", "show-answer")
    missed = wrong.state.review.quiz.puzzle
    tab.import_(wrong.export())
    tab.do("puzzle", "show-answer")
    assert tab.state.review.quiz.puzzle == missed
    tab.import_(wrong.export())
    assert tab.state.puzzles.all()[missed]["due"] == "2027-03-02"


def test_a_long_export_comes_in_steps_and_a_second_press_does_not_start_another():
    tab = Tab()
    enter(tab, [3] * 4000)
    first = tab.do("open:statistics", "export")
    assert ("transfer" in first, "name" in first["download"]) == (True, False)
    assert "download" not in tab.do("export")
    assert tab.text("dialog") == "Statistics One moment…"
    last = tab.send("transfer", piece=None)
    assert json.loads(first["download"]["text"] + last["download"]["text"])["format"] == 2
    assert "Deals 4,000" in tab.text("dialog")


# The wall clock's moment, and the date that the browser makes of it.
CLOCKS = [
    (-86_400_000, "1969-12-31"),
    (0, "1970-01-01"),
    (1_803_902_400_000, "2027-03-01"),
    (1_835_524_800_000, "2028-03-01"),
    (253_402_214_400_000, "9999-12-31"),
    (8_000_000_000_000_000, "+255479-11"),
    (-8_000_000_000_000_000, "-251540-02"),
]
STEPS = st.one_of(
    st.tuples(st.just("clock"), st.sampled_from(CLOCKS)),
    st.tuples(st.just("deal"), st.sampled_from(MODES), st.integers(1, 5)),
    st.tuples(st.just("moves"), st.sampled_from([1, 3, 40])),
    st.tuples(st.just("do"), st.sampled_from(["new-game", "daily", "undo", "restart", "hint"])),
    st.tuples(st.just("do"), st.sampled_from(["switch:sound", "puzzle show-answer end-review"])),
    st.tuples(st.just("do"), st.sampled_from(["review close", "open-share share end-review"])),
)
# In Klondike, the stock can be tapped for ever.
LONGEST = [step for deal in (1, 2, 3) for step in (("deal", MODES[2], deal), ("moves", MAX_MOVES))]


def take(tab, kind, *values):
    if kind == "clock":
        tab.epoch, tab.date = values[0]
    elif kind == "deal":
        tab.send("link", fragment=link_to(new_game(*values))[1:])
    elif kind == "do":
        tab.do(*values[0].split(), typed="Zoë")
    else:
        for _ in range(values[0]):
            legal = ["draw"] if values[0] == MAX_MOVES else tab.game.legal_moves
            if legal:
                tab.attempt.play(["draw" if "draw" in legal else legal[0]])
        tab.state.deals.save()
        tab.send("tick")


def contents(backup):
    """What the player would miss. Each device has its own name, and its own tips and newness."""
    saved = json.loads(backup)
    records = sorted(json.dumps(deal["record"]) for deal in saved["deals"])
    results = {name: (mode["recent"], mode["older"]) for name, mode in saved["modes"].items()}
    return records, results, saved["calendar"], saved["puzzles"], sorted(saved["reviewed"])


@pytest.mark.slow
@settings(max_examples=25)
@given(st.lists(STEPS, min_size=5, max_size=25), st.sampled_from(CLOCKS))
@example(LONGEST, CLOCKS[2])
@example([("clock", CLOCKS[0]), ("do", "daily"), ("moves", 1), ("do", "new-game")], CLOCKS[4])
def test_whatever_is_exported_is_imported_whole_and_twice_changes_nothing(steps, clock):
    source, target = Tab(seed="source"), Tab(seed="target")
    source.send("no_worker")
    for step in steps:
        take(source, *step)
    source.do("open:statistics")
    backup = source.export()
    take(target, "clock", clock)
    assert target.import_(backup).startswith("Imported")
    assert contents(target.export()) == contents(backup)
    for tab in (target, source):
        before = tab.export()
        assert tab.import_(backup) == "Imported 0 new deals."
        assert json.loads(tab.export()) == json.loads(before)


def test_only_looking_at_a_deal_again_does_not_keep_out_the_moves_made_elsewhere():
    here, there = at(Tab("#deal=7"), "2027-03-01 12:00"), at(Tab(seed="b"), "2027-03-01 13:00")
    here.play("draw")
    there.import_(here.export())
    there.send("link", fragment="deal=7")
    there.play("draw draw")
    at(here, "2027-03-01 14:00").do("new-game", "take-back")
    here.import_(there.export())
    assert len(here.game.moves) == 3


def test_what_each_device_has_noted_of_one_result_is_kept():
    here, there = Tab("#deal=7"), Tab(seed="b")
    here.play("draw")
    here.do("review", "close")
    there.import_(here.export())
    here.state.statistics.annotate_deal(here.game, {"vs_par": 1, "shared": "a"})
    there.state.statistics.annotate_deal(here.game, {"rival": "b"})
    there.import_(here.export())
    assert {"vs_par", "shared", "rival"} <= set(there.state.statistics.entry_of(here.game).notes)


def test_a_reset_forgets_a_daily_that_is_over_and_not_one_that_another_tab_is_playing():
    tab = play_daily(Tab(), "2027-03-01 12:00")
    tab.another_tab("#deal=5").do("reset")
    tab.play("draw")
    tab.do("review", "close")
    assert streak(tab) == 1
    tab.do("reset")
    assert streak(tab) == 0
