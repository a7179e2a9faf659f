"""Spider in a real browser: whole games by touch and by keys, and its tallest columns."""

import pytest

from solitaire import Game
from solitaire._page.families.spider.piles import SpiderPiles
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, SMALLEST
from tests.browser.test_pointer import Pointer
from tests.page.commands.test_spider import link, record_named
from tests.page.commands.test_spreading import FOLDED

_STRIP = """([pile, index]) => {
    const column = document.querySelector(`[data-pile='${pile}']`);
    const { left, top } = column.getBoundingClientRect();
    return [left + 12, top + (column.querySelectorAll(".card")[index]?.offsetTop ?? 0) + 1];
}"""
_BOXES = """(selector) => [...document.querySelectorAll(selector)].map((one) => {
    const { left, top, right, bottom } = one.getBoundingClientRect();
    return [left, top, right, bottom];
})"""


def steps_of(record):
    """Each move's source, its target, and how many cards lie on the one that moves."""
    game = Game.from_record(record | {"moves": ""})
    for move in record["moves"].split():
        source = None if move == "draw" else SpiderPiles().source(game.position, move)
        size = source and sum(map(len, SpiderPiles().contents(game.position, source.pile)))
        yield (
            source,
            source and SpiderPiles().target(game.position, move),
            source and size - 1 - source.index,
        )
        game.play(move)


def assert_won(player, record):
    assert "You won" in player.text("#win")
    assert player.reports[0]["record"]["moves"] == record["moves"]


def test_a_whole_game_is_won_by_taps(open_game):
    record = record_named("win", 1)
    player = open_game(link(record, 0), PHONE, reduced_motion="reduce")
    cards = player.frame.locator("[data-card][data-column]")
    assert (cards.count(), player.frame.locator("[data-pile]").count()) == (10, 11)
    for source, target, _ in steps_of(record):
        for place in [(source.pile, source.index), (target, 999)] if source else [("stock", 999)]:
            player.tap_at(*player.frame.evaluate(_STRIP, place))
    assert_won(player, record)


def test_a_whole_game_is_won_by_keys(open_game):
    record = record_named("win", 2)
    player = open_game(link(record, 0), DESKTOP, has_touch=False, reduced_motion="reduce")
    for source, target, above in steps_of(record):
        along = ["ArrowUp"] * above + ["Enter"] if above else []
        for key in [source.pile[-1], *along, target[-1]] if source else ["d"]:
            player.page.keyboard.press(key)
    assert_won(player, record)


@pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
def test_a_folded_column_stays_spread_to_be_picked_from(open_game, touch):
    player = open_game(FOLDED, (667, 331), has_touch=touch, reduced_motion="reduce")
    pointer = Pointer(player)
    pointer.down("3")
    player.frame.wait_for_selector(".spread")
    pointer.up()
    player.tap("JS")
    player.tap("9")
    assert player.saved_game().moves[-1] == "JS@3-9"


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_tallest_column_stays_clear_of_the_controls_and_the_corner(open_game, suits):
    player = open_game(link(record_named("tall column", suits)), reduced_motion="reduce")
    for width, height in (SMALLEST, PHONE, SIDEWAYS, (600, 280), DESKTOP):
        player.resize((width, height))
        taken = player.frame.evaluate(_BOXES, "[data-controls] button, #notice p")
        taken.append([width - 56, height - 56, width, height])
        cards = player.frame.evaluate(_BOXES, "#board .card")
        assert len(cards) == 104
        for left, top, right, bottom in cards:
            assert (left >= 0, right <= width, bottom <= height) == (True, True, True)
            assert not [
                b for b in taken if left < b[2] and b[0] < right and top < b[3] and b[1] < bottom
            ]
