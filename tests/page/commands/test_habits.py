"""Dragging, right-clicking and sounds."""

import random

import pytest

from solitaire._engine.spider.moves import move_parts
from tests.cases import MODES, fragment, random_game, record_named
from tests.page.device import Tab, actions_in

FRESH = record_named("fresh deal")  # Face up: 9C 5C AD 4H 6D 2H 2D.
TALL = record_named("tallest columns", draw=1)


def dragging_tab(record=FRESH, played=None, **options):
    tab = Tab(fragment(record, played), **options)
    tab.do("switch:drag")
    return tab


def lift(tab, card):
    assert tab.tap(card)["draggable"]
    tab.send("drag", 30)


def drop(tab, pile, across=0.0, travel=100):
    """`across` is how many card widths to the right of the pile the card is let go."""
    left, top = tab.piles[{"F": "FC"}.get(pile, pile)]["box"][:2]
    corner = [left + across * tab.state.layout.card_width, top]
    tab.send("release", travel=travel, corner=corner)


def tap_and_lift(tab, target, wait=400):
    tab.tap(target, wait)
    tab.send("release", 30, travel=0, corner=None)


def dragged(tab):
    return [card[3] for pile in tab.piles.values() for card in pile["cards"] if "drag" in card[4]]


@pytest.mark.parametrize("mode", MODES, ids=str)
@pytest.mark.slow
def test_every_legal_move_can_be_dragged_or_still_tapped(mode):
    played = random_game(*mode, 3, 100)
    by_drag, by_taps = dragging_tab(played.record(), 0), dragging_tab(played.record(), 0)
    for move in played.moves:
        card, _, pile = move.partition("-")
        if pile:
            lift(by_drag, card)
            drop(by_drag, pile)
        else:
            by_drag.tap("stock")
        for target in (card, pile) if pile else ("stock",):
            tap_and_lift(by_taps, target)
    assert by_drag.game.moves == by_taps.game.moves == played.moves


@pytest.mark.parametrize(
    ("card", "pile", "across", "moves"),
    [
        ("4H", "2", 0.9, ("4H-2",)),  # Mostly over a pile that does not take it.
        ("4H", "2", 1.05, ()),
        ("5C", "5", -0.5, ("5C-5",)),
        ("AD", "FS", 0.2, ("AD-F",)),
        ("AD", "stock", 0, ()),
    ],
)
def test_a_card_lands_on_a_legal_pile_that_it_overlaps(card, pile, across, moves):
    tab = dragging_tab()
    lift(tab, card)
    drop(tab, pile, across)
    assert (tab.game.moves, tab.held, dragged(tab)) == (moves, None, [])


def test_spiders_moves_can_be_dragged_too():
    tab, chance = Tab("#game=spider&suits=1&deal=1"), random.Random(1)
    tab.do("switch:drag")
    for _ in range(40):
        move = chance.choice(tab.game.legal_moves)
        if move == "draw":
            tab.tap("stock")
        else:
            place = tab.state.board.family.piles.source(tab.game.position, move)
            left, top = tab.piles[place.pile]["box"][:2]
            tab.send("press", x=left, y=top + tab.piles[place.pile]["cards"][place.index][2] + 1)
            tab.send("drag")
            drop(tab, str(move_parts(move)[2] + 1))
        assert tab.game.moves[-1] == move


def test_of_two_legal_piles_it_lands_on_the_one_that_it_overlaps_more():
    record = record_named("win")
    moves = record["moves"].split()
    tab = dragging_tab(record, len(moves) - 1)
    king, columns = moves[-1][:2], "1234567"
    empty = [pile for pile in columns if not tab.piles[pile]["cards"]]
    left = next(pile for pile in empty if str(int(pile) + 1) in empty)
    for across, pile in ((0.3, left), (0.9, str(int(left) + 1))):
        lift(tab, king)
        drop(tab, left, across)
        assert tab.game.moves[-1] == f"{king}-{pile}"
        tab.do("undo")


def test_a_drag_moves_only_the_run_that_is_carried():
    tab = dragging_tab(TALL)
    before = tab.game.moves
    lift(tab, "KH")
    assert len(dragged(tab)) == 13
    drop(tab, "5")  # A tap here would move 8S.
    assert tab.game.moves == before


def test_the_card_under_a_dragged_run_shows_in_full():
    tab = dragging_tab(TALL)
    lift(tab, "8S")
    in_full = [card[3] for card in tab.piles["1"]["cards"] if "covered" not in card[4]]
    assert in_full == ["9H", "AH"]


def test_a_tap_that_slides_a_little_is_still_a_tap():
    tab = dragging_tab()
    lift(tab, "4H")
    drop(tab, "4", travel=15)
    assert (tab.held, dragged(tab)) == ("4H", [])


@pytest.mark.parametrize("first", ["4H", "one-tap"])
def test_starting_a_drag_plays_no_tap(first):
    tab = dragging_tab()
    tab.do("switch:one-tap") if first == "one-tap" else tap_and_lift(tab, first)
    lift(tab, "5C")
    assert (tab.game.moves, dragged(tab)) == ((), ["5C"])


def test_a_double_tap_still_sends_a_card_home():
    tab = dragging_tab()
    tap_and_lift(tab, "AD")
    tap_and_lift(tab, "AD", 100)
    assert tab.game.moves == ("AD-F",)


@pytest.mark.parametrize("ending", ["lost-pointer", "undo", "new-game", "open:menu"])
def test_a_drag_that_is_cut_short_moves_nothing(ending):
    tab = dragging_tab()
    tab.play("draw")
    lift(tab, "4H")
    tab.send(ending) if ending == "lost-pointer" else tab.do(ending)
    before = tab.game.moves
    assert dragged(tab) == []
    drop(tab, "2")
    assert (tab.game.moves, tab.held) == (before, None)


def test_a_drag_outlasts_a_rotation_and_a_long_press():
    tab = dragging_tab(TALL, size=(333, 420))
    tab.tap("8S")
    tab.send("hold", **tab.point("8S"))
    tab.send("drag")
    tab.send("resize", width=667, height=320)
    tab.send("tick")
    drop(tab, "5")
    assert tab.game.moves[-1] == "8S-5"


def test_every_try_at_dragging_is_told_how_cards_move_and_offered_the_setting():
    def offers_after_a_press(tab, target, travel):
        assert "draggable" not in tab.tap(target)
        tab.send("release", travel=travel, corner=None)
        return actions_in(tab.screen["notice"])

    tab = Tab(fragment(FRESH))
    tab.do("switch:habits")  # A first visit's line offers the setting anyway.
    assert offers_after_a_press(tab, "9C", 15) == offers_after_a_press(tab, "stock", 100) == []
    assert offers_after_a_press(tab, "4H", 100) == ["switch:drag"]
    assert (tab.held, tab.game.moves) == ("4H", ("draw",))
    assert offers_after_a_press(tab.reloaded(), "4H", 100) == ["switch:drag"]
    tab.do("switch:drag")
    assert actions_in(tab.screen["notice"]) == []
    assert tab.tap("9C")["draggable"]


def try_to_drag(tab, card):
    tab.tap(card)
    tab.send("release", travel=100, corner=None)


@pytest.mark.parametrize("card", ["4H", "5C"])
def test_a_second_try_at_dragging_moves_nothing_and_holds_the_card_that_was_tried(card):
    tab = Tab(fragment(FRESH))
    try_to_drag(tab, "4H")
    try_to_drag(tab, card)
    assert (tab.game.moves, tab.held) == ((), card)


def test_a_try_at_dragging_a_card_that_is_in_hand_is_explained_too():
    tab = Tab(fragment(FRESH))
    tab.tap("4H")
    try_to_drag(tab, "4H")
    assert (tab.held, actions_in(tab.screen["notice"])) == ("4H", ["switch:drag"])


@pytest.mark.parametrize("taps", [["5C"], ["4H", "5C"]])
def test_after_a_try_at_dragging_the_move_can_be_finished_or_begun_again(taps):
    tab = Tab(fragment(FRESH))
    try_to_drag(tab, "4H")
    for card in taps:
        if "awaits_release" in tab.tap(card):
            tab.send("release", travel=0, corner=None)
    assert tab.game.moves == ("4H-2",)


def test_in_a_puzzle_a_try_at_dragging_is_explained_and_the_question_stays():
    tab = Tab()
    tab.do("puzzle")
    try_to_drag(tab, tab.state.shown_game.position.face_up[6][-1])
    assert "tap where it goes. One move is clearly best" in tab.text("notice")


def test_a_right_click_sends_a_card_home_or_is_refused():
    tab = Tab(fragment(FRESH))
    assert tab.send("right-click", **tab.point("2D"))["refused"] == "FD"
    point = tab.point("AD")
    tab.send("right-click", **point)
    assert "refused" not in tab.send("right-click", 100, **point)
    assert (tab.game.moves, tab.held) == (("AD-F",), None)


@pytest.mark.parametrize(
    ("where", "moves"),
    [("felt", ("AD-F", "2D-F")), ("under a column", ("AD-F", "2D-F")), ("stock", ()), ("7", ())],
)
def test_a_right_click_on_the_felt_sends_the_safe_cards_home_as_one_step(where, moves):
    tab = Tab(fragment(FRESH))
    left, top, _, height = tab.piles["1"]["box"]
    points = {"felt": {"x": 1, "y": 1}, "under a column": {"x": left, "y": top + height}}
    scene = tab.send("right-click", **points.get(where) or tab.point(where))
    assert (tab.game.moves, scene.get("in_turn", [])) == (moves, ["FD"] * len(moves))
    tab.do("undo")
    assert tab.game.moves == ()


def test_sounds_are_named_only_once_they_are_chosen():
    record = record_named("Finish with cards in the stock")
    tab = Tab(fragment(record, 0))
    tab.play(record["moves"])
    assert not any("sound" in scene for _, scene in tab.log)
    tab.do("switch:sound")
    assert [tab.do(action)["sound"] for action in ("finish", "undo")] == ["win", "card"]
    tab.do("new-game")
    assert tab.tap("stock")["sound"] == "draw"
