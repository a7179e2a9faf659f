"""A column that is shown in full, to pick from, and the numbers that go with a hint."""

from itertools import pairwise

import pytest

from solitaire._page.layout.column import FOLD
from tests.page.commands.test_spider import link, record_named
from tests.page.device import Tab, text_of

# Column 3 ends in a run of spades from queen to ace, whose jack fits column 5. Column 9 is empty.
_MOVES = """
3S@10-3 2S@9-3 6S@4-6 AH@5-1 QH@4-5 3S@10-7 5H@10-6 JH@10-5 TH@9-5 9H@9-5 2H@2-7 9S@9-2 AH@9-7
2S@3-9 2H@7-3 2S@9-7 3S@7-9 4H@7-6 3S@9-6 2S@6-9 2H@3-6 2S@9-3 6S@4-7 7S@7-9 AS@7-3 3S@7-4 QH@7-10
2H@1-4 9H@5-7 9S@2-5 9H@7-2 TH@2-7 5H@2-9 TH@7-2 9S@5-7 9H@2-5 9S@7-2 2S@3-7 2H@4-3 2S@7-4 3S@4-7
4H@4-9 3S@7-9 9H@5-7 9S@2-5 9H@7-2 TH@2-7 JS@2-10 TH@7-10 7S@4-7 draw 8H@8-10 7H@8-10 6H@5-10
8H@10-6 draw QS@8-5 2S@10-2 8S@4-10 AS@4-2 4S@6-4 5S@9-1 4H@9-1 3S@9-4 5H@9-6 5S@4-9 2S@2-4 3H@2-6
2S@4-2 7S@9-10 QS@8-3 9S@10-8 TH@10-4 JS@10-3 8H@6-4 TS@8-3
"""
FOLDED = "#game=spider&suits=2&deal=4&moves=" + ",".join(_MOVES.split())


@pytest.fixture
def tab():
    return Tab(FOLDED, size=(667, 331))


def face_up(tab, pile="3"):
    return [card for card in tab.piles[pile]["cards"] if card[3]]


def is_folded(tab):
    return FOLD in [after[2] - before[2] for before, after in pairwise(face_up(tab))]


def point_of(tab, row, pile="3"):
    left, top = tab.piles[pile]["box"][:2]
    _, x, y = face_up(tab, pile)[row][:3]
    return {"x": left + x + 9, "y": top + y + 1}


def hold(tab, pile="3"):
    point = point_of(tab, -1, pile)
    tab.send("press", **point)
    tab.send("hold", **point)
    tab.send("release", travel=0, corner=None)


@pytest.mark.parametrize("switch", ["sound", "drag", "left-handed"])
def test_a_spread_stays_open_and_each_card_of_its_run_can_be_picked(tab, switch):
    tab.do("switch:" + switch)
    for row in range(-12, 0):
        assert is_folded(tab)
        hold(tab)
        card = face_up(tab)[row][3]
        for point in (point_of(tab, row), tab.point("9")):
            assert not is_folded(tab)
            tab.send("press", **point)
            tab.send("release", travel=0, corner=None)
        assert tab.game.moves[-1] == f"{card}@3-9"
        tab.do("undo")


def test_a_card_of_a_spread_can_be_double_tapped_or_dragged(tab):
    hold(tab)
    jack = point_of(tab, -11)
    tab.send("press", **jack)
    tab.send("press", 100, **jack)
    assert tab.game.moves[-1] == "JS@3-5"
    tab.do("undo", "switch:drag")
    hold(tab)
    tab.send("press", **point_of(tab, -5))
    tab.send("drag")
    assert not is_folded(tab)
    tab.send("release", travel=100, corner=tab.piles["9"]["box"][:2])
    assert tab.game.moves[-1] == "5S@3-9"


@pytest.mark.parametrize("way", ["felt", "another column", "escape", "c", "arrowleft", "button"])
def test_whatever_is_done_elsewhere_closes_it(tab, way):
    hold(tab)
    if way in ("felt", "another column"):
        tab.send("press", **{"x": 1, "y": 200} if way == "felt" else point_of(tab, -1, "8"))
    elif way == "button":
        tab.send("action", action="redo", typed="", x=640, y=120)
    else:
        tab.keys(way)
    assert (is_folded(tab), tab.held) == (True, "8H" if way == "another column" else None)


def test_it_opens_when_the_keys_reach_a_folded_card(tab):
    tab.keys("3", "escape")
    assert is_folded(tab)
    tab.keys("arrowup", "arrowup", "enter")
    assert (is_folded(tab), tab.held) == (False, "3S")


def test_it_opens_to_show_which_folded_card_a_tap_has_picked(tab):
    tab.send("press", **point_of(tab, -5))
    assert (is_folded(tab), tab.held) == (False, "5S")


def test_it_opens_for_a_hint_that_starts_inside_the_fold(tab):
    tab.do("hint")
    tab.work()
    assert (tab.state.notices.hinted, is_folded(tab)) == ("JS@3-5", False)


def test_a_column_under_a_long_spread_still_takes_the_held_card():
    tab = Tab(link(record_named("tall column", 4)), size=(600, 280))
    pile = max(tab.state.board.shape.columns, key=lambda name: len(face_up(tab, name)))
    hold(tab, pile)
    aside = next(row for row, card in enumerate(face_up(tab, pile)) if card[1] and card[2] > 0)
    tab.send("press", **point_of(tab, -1, pile))
    before = tab.game.moves
    scene = tab.send("press", **point_of(tab, aside, pile))
    assert tab.game.moves != before or scene["refused"] != pile


def test_spiders_hint_numbers_the_columns_and_moves_no_card():
    tab = Tab("#game=spider&suits=2&deal=7")
    layout = tab.state.layout
    tab.do("hint")
    tab.work()
    assert (text_of(tab.screen["numbers"]), tab.state.layout) == ("1 2 3 4 5 6 7 8 9 10", layout)
    tab.tap("stock")
    assert tab.screen["numbers"] == []
