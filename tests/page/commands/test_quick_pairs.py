"""What the second tap of a quick pair may do, and the keys that stand in for taps."""

import pytest

from tests.cases import fragment, record_named
from tests.page.device import Tab, actions_in

FRESH = record_named("fresh deal")  # Face up: 9C 5C AD 4H 6D 2H 2D.
SPOT = {"x": 200, "y": 630}


def click(tab, action, wait=400, **spot):
    return tab.send("action", wait, action=action, typed="", **SPOT | spot)


def double_tap(tab, target):
    point = tab.point(target)
    tab.send("press", **point)
    return tab.send("press", 120, **point)


def key(tab, typed, code):
    return tab.send("key", key=typed, code=code, repeats=False, on_a_button=False)


def test_a_refused_double_tap_leaves_nothing_in_hand():
    tab = Tab("#game=vegas&draw=3&deal=7")
    assert double_tap(tab, "QS")["refused"] == "FS"
    assert tab.held is None
    double_tap(tab, "KD")
    assert (tab.game.moves, tab.held) == ((), None)


def test_with_one_tap_moves_a_double_tap_plays_only_the_card_that_was_seen():
    tab = Tab("#game=vegas&draw=3&deal=1")
    tab.do("switch:one-tap")
    point = tab.point("AH")
    double_tap(tab, "AH")
    assert (tab.game.moves, tab.held) == (("AH-F",), None)
    tab.send("press", 120, **point)
    assert (tab.game.moves, tab.held) == (("AH-F",), "4C")
    tab.send("press", 400, **point)
    assert tab.game.moves[1].startswith("4C")


def test_a_card_that_was_just_put_down_can_be_picked_straight_up_but_is_not_sent_on():
    for one_tap in (False, True):
        tab = Tab(fragment(FRESH))
        tab.tap("4H")
        if one_tap:
            tab.do("switch:one-tap")
        point = tab.point("5C")
        point["y"] += 50
        tab.send("press", **point)
        tab.send("press", 120, **point)
        assert (tab.game.moves, tab.held) == (("4H-2",), "4H")


@pytest.mark.parametrize(
    ("before", "first", "second", "dialog"),
    [
        ("close", "open:menu", "close", "menu"),
        ("open:menu", "close", "open:menu", ""),
        ("open:menu", "close", "new-game", ""),
        ("open:menu", "open:statistics", "open:reset", "statistics"),
        ("open:reset", "open:statistics", "open:menu", "statistics"),
        ("open:menu", "open:statistics", "", "statistics"),
        ("close", "review", "close", "review"),
    ],
)
def test_a_double_tap_does_not_act_on_what_it_opened_or_closed(before, first, second, dialog):
    tab = Tab(fragment(FRESH))
    tab.play("draw")
    tab.do(before)
    click(tab, first)
    assert click(tab, second, 120)["stray"]
    assert (tab.state.dialog.name, tab.game.moves) == (dialog, ("draw",))


@pytest.mark.parametrize(
    ("wait", "second", "counts"),
    [
        (600, {"x": 224}, False),
        (601, {}, True),
        (120, {"x": 225}, True),
        (120, {"x": 207, "by_mouse": True}, True),
    ],
)
def test_a_slower_tap_or_one_elsewhere_counts(wait, second, counts):
    tab = Tab()
    click(tab, "open:menu")
    click(tab, "close", wait, **second)
    assert tab.state.dialog.name == ("" if counts else "menu")


def test_a_flurry_of_taps_counts_again_once_there_was_time_to_see():
    tab = Tab()
    click(tab, "open:menu")
    assert ["stray" in click(tab, "close", 250) for _ in range(3)] == [True, True, False]


def test_a_slow_double_tap_on_finish_does_not_deal_the_daily():
    tab = Tab(fragment(record_named("Finish with cards in the stock")))
    click(tab, "finish")
    click(tab, actions_in(tab.screen["controls"])[3], 450)
    assert (tab.game.won, tab.attempt.daily) == (True, None)


def test_a_double_tap_on_next_puzzle_skips_none_unseen():
    tab = Tab()
    tab.do("puzzle")
    click(tab, "puzzle")
    quiz = tab.state.review.quiz
    click(tab, "puzzle", 200)
    assert (tab.state.review.quiz, len(tab.state.puzzles.all())) == (quiz, 1)


def test_a_near_miss_of_a_button_can_be_put_right_at_once():
    tab = Tab(fragment(FRESH))
    tab.play("draw")
    tab.tap("1")
    click(tab, "undo", 200, **tab.point("1"))
    tab.do("open:menu")
    click(tab, "")
    click(tab, "close", 200)
    assert (tab.game.moves, tab.state.dialog.name) == ((), "")


def test_a_double_tap_on_the_backdrop_spares_the_stock_under_it():
    tab = Tab()
    tab.do("open:menu")
    click(tab, "close", **tab.point("stock"))
    tab.tap("stock", 120)
    assert tab.game.moves == ()


def test_the_winning_tap_does_not_also_press_what_it_brought_up():
    record = record_named("win")
    moves = record["moves"].split()
    tab = Tab(fragment(record, len(moves) - 1))
    tab.play(moves[-1])
    click(tab, "new-game", 120, **tab.point("F"))
    assert tab.game.won


def test_fast_taps_on_undo_and_redo_each_count():
    tab = Tab(fragment(FRESH))
    tab.play("draw " * 6)
    for _ in range(5):
        click(tab, "undo", 80)
    for _ in range(3):
        click(tab, "redo", 80, x=300)
    assert len(tab.game.moves) == 4


@pytest.mark.parametrize(("draw", "undo"), [("в", "я"), ("δ", "ζ"), ("ג", "ז")])
def test_keys_work_on_a_layout_that_is_not_latin(draw, undo):
    tab = Tab(fragment(FRESH))
    key(tab, draw, "KeyD")
    assert tab.game.moves == ("draw",)
    assert key(tab, "ctrl+" + undo, "KeyZ")["used_key"]
    assert tab.game.moves == ()


def test_a_latin_layout_goes_by_its_letters_and_a_french_one_needs_no_shift_for_digits():
    tab = Tab(fragment(FRESH))
    key(tab, "d", "KeyH")
    key(tab, "é", "Digit2")
    assert (tab.game.moves, tab.held) == (("draw",), "5C")
    assert not key(tab, "ctrl+-", "Digit6")["used_key"]


def test_enter_after_a_win_deals_the_next():
    tab = Tab(fragment(record_named("win")))
    tab.keys("enter")
    assert tab.game.moves == ()
